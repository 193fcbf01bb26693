"""The second listening itself: from a passage's sound and first text to its final one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tabletale.second_listening.combining import combined
from tabletale.second_listening.corrections import with_corrections
from tabletale.second_listening.job import Final, Job
from tabletale.second_listening.wording import doubtful_words, final_text, letters
from tabletale.understanding.noise import cleaned
from voice.audio.sound import RATE, Samples
from voice.expectation import Expectation
from voice.language import words
from voice.recognition.passes import recognise
from voice.recognition.recogniser import LONGEST_SECONDS, TextScorer, Transcript

_LEAST_CONFIDENCE = 0.3
_SURE = 0.7  # from this confidence a text is believed, however unlike the first it is
_PAUSE = RATE // 5  # samples


@dataclass(frozen=True)
class _AfterTheStory:
    """A sentence is likely to use the names and things of those before it."""

    recogniser: TextScorer
    story: str

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return self.recogniser.transcribe(samples, hints=(self.story, *hints), careful=careful)

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        return self.recogniser.weigh(samples, texts, hints=(self.story, *hints))


def hear_again(recogniser: TextScorer, job: Job) -> Final:
    recogniser = _AfterTheStory(recogniser, job.story) if job.story else recogniser
    expected, parts = Expectation(0, "reading", job.wake_word, job.names), list(_parts(job.samples))
    passes = [next(recognise(recogniser, part, expected, story=True)) for part in parts]
    confidence = min(found.confidence or 0.0 for found in passes)
    texts: list[str] = []
    doubts: set[str] = set()
    for part, found in zip(parts, passes, strict=True):
        own, *rivals = (cleaned(one.text) for one in found.hypotheses)
        unsure = confidence < _LEAST_CONFIDENCE or not own
        if unsure and len(parts) > 1:
            return Final(job.kept)
        best = job.heard if unsure else own if len(parts) > 1 else combined(recogniser, part, job.heard, own)
        doubtful = *doubtful_words(best, job.heard, rivals), *doubtful_words(best, own, [own])
        doubts |= {letters(best.split()[at]) for at in doubtful}
        texts.append(with_corrections(recogniser, part, best, job.corrections, job.names))
    second, sure = " ".join(texts), confidence >= _SURE
    text = job.kept if second == job.heard else final_text(job.heard, job.kept, second, job.wake_word, sure=sure)
    doubts -= {"", *(word for name in (*job.names, *dict(job.corrections).values()) for word in words(name))}
    return Final(text, tuple(at for at, word in enumerate(text.split()) if letters(word) in doubts))


def _parts(samples: Samples) -> Iterator[Samples]:
    """Cuts the sound into parts that a recogniser can take, each at the quietest moment of its second half."""
    longest = int(LONGEST_SECONDS * RATE)
    while len(samples) > longest:
        first, last = longest // 2, min(longest, len(samples) - 4 * RATE)
        energy = np.cumsum(np.square(samples[first:last], dtype=np.float64))
        cut = first + _PAUSE // 2 + int((energy[_PAUSE:] - energy[:-_PAUSE]).argmin())
        yield samples[:cut]
        samples = samples[cut:]
    yield samples
