"""The second listening itself: from a passage's sound and first text to its final one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np
from rapidfuzz.distance import Levenshtein

from tabletale.second_listening.corrections import with_corrections
from tabletale.second_listening.job import Final, Job
from tabletale.second_listening.rescoring import rescored
from tabletale.second_listening.wording import final_text, letters
from tabletale.understanding.noise import cleaned
from voice.audio.sound import RATE, Samples
from voice.expectation import Expectation
from voice.language import words
from voice.recognition.passes import recognise
from voice.recognition.recogniser import LONGEST_SECONDS, Thorough, Transcript

_LEAST_CONFIDENCE = 0.3
_SURE = 0.7  # from this confidence a text is believed, however unlike the first it is
_PAUSE = RATE // 5  # samples
_CONTEXT_WORDS = 40  # that the language model reads before a part


class Language(Protocol):
    def weigh(self, before: str, texts: Sequence[str]) -> list[float]:
        """The log-probability of each text after `before`."""


@dataclass(frozen=True)
class _AfterTheStory:
    """A sentence is likely to use the names and things of those before it."""

    recogniser: Thorough
    story: tuple[str, ...]  # as one hint, or none

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return self.recogniser.transcribe(samples, hints=(*self.story, *hints), careful=careful)

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        return self.recogniser.weigh(samples, texts, hints=(*self.story, *hints))


def hear_again(recogniser: Thorough, language: Language, job: Job) -> Final:
    hinted, parts = _AfterTheStory(recogniser, (job.story,) if job.story else ()), list(_parts(job.samples))
    expected, unused = Expectation(0, "reading", job.wake_word, job.names), job.heard.split()
    known = {word for name in (*job.names, *dict(job.corrections).values()) for word in words(name)}
    texts: list[str] = []
    doubts: set[str] = set()
    sure = True
    for part in parts:
        found = next(recognise(hinted, part, expected, story=True))
        own, confidence = cleaned(found.hypotheses[0].text), found.confidence or 0.0
        size = len(unused) if part is parts[-1] else _most_like(own, unused)
        first, unused = " ".join(unused[:size]), unused[size:]
        if own and confidence >= _LEAST_CONFIDENCE:
            before = " ".join(" ".join([job.story, *texts]).split()[-_CONTEXT_WORDS:])
            rivals = [cleaned(text) for text in recogniser.alternatives(part, hints=hinted.story)]
            scorers = partial(hinted.weigh, part), partial(language.weigh, before)
            best, doubtful = rescored(own, first, rivals, *scorers, known=known)
        elif part is not parts[-1]:
            return Final(job.kept)  # there is no telling where its share of the first text ends
        else:
            best, doubtful = first, set(words(first)) - set(words(own))
        texts.append(with_corrections(hinted, part, best, job.corrections, job.names))
        doubts, sure = doubts | doubtful, sure and confidence >= _SURE
    second = " ".join(filter(None, texts))
    text = job.kept if second == job.heard else final_text(job.heard, job.kept, second, job.wake_word, sure=sure)
    doubts -= {"", *known}
    return Final(text, tuple(at for at, word in enumerate(text.split()) if letters(word) in doubts))


def _most_like(text: str, parts: Sequence[str]) -> int:
    """How many of the words, from the first on, are spelt most like the text."""
    wanted = letters(text)
    return min(range(len(parts) + 1), key=lambda size: Levenshtein.distance(wanted, letters(" ".join(parts[:size]))))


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
