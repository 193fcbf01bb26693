"""The second listening itself, on the caller's thread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tabletale import downloads
from tabletale.second_listening.corrections import with_corrections
from tabletale.second_listening.dereverberation import dereverberated
from tabletale.second_listening.job import Final, Job
from tabletale.second_listening.wording import doubtful_words, final_text
from tabletale.understanding.noise import cleaned
from voice.audio.sound import RATE, Samples
from voice.backends.whisper.recogniser import Whisper
from voice.expectation import Expectation
from voice.language import words
from voice.recognition.passes import recognise
from voice.recognition.recogniser import LONGEST_SECONDS, TextScorer, Transcript

_LEAST_CONFIDENCE = 0.3
_HEAD_START = 4.0  # the log-probability by which the second text must beat the first. Chosen on the fit split
_PAUSE = RATE // 5  # samples


class _ForgetfulWhisper(Whisper):
    def forget(self) -> None:
        """Whisper holds on to the last sound, in case it is asked about again."""
        self._sound, self._prompts = None, {}


class WhisperListener:
    def __init__(self, model: str) -> None:
        self._model = model

    @cached_property
    def _whisper(self) -> _ForgetfulWhisper:
        return _ForgetfulWhisper(downloads.ensure(self._model), arena=False)

    def prepare(self) -> None:
        self._whisper.forget()

    def hear(self, job: Job) -> Final:
        try:
            return hear_again(self._whisper, job)
        finally:
            self._whisper.forget()

    def close(self) -> None:
        """It holds nothing that needs closing."""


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
    expected, parts = (
        Expectation(0, "reading", job.wake_word, job.names),
        list(map(dereverberated, _parts(job.samples))),
    )
    texts: list[str] = []
    doubts: set[str] = set()
    for part in parts:
        found = next(recognise(recogniser, part, expected, story=True))
        best, *rivals = (cleaned(one.text) for one in found.hypotheses)
        unsure, other = found.confidence is not None and found.confidence < _LEAST_CONFIDENCE, job.heard
        if len(parts) == 1 and (unsure or _first_holds(recogniser, part, job.heard, best)):
            best, other, rivals = job.heard, best, [best]
        elif unsure:
            return Final(job.kept)
        doubts |= {_plain(best.split()[at]) for at in doubtful_words(best, other, rivals)}
        texts.append(with_corrections(recogniser, part, best, job.corrections, job.names))
    second = " ".join(texts)
    text = job.kept if second == job.heard else final_text(job.heard, job.kept, second, job.wake_word)
    doubts -= {"", *(word for name in (*job.names, *dict(job.corrections).values()) for word in words(name))}
    return Final(text, tuple(at for at, word in enumerate(text.split()) if _plain(word) in doubts))


def _first_holds(recogniser: TextScorer, samples: Samples, first: str, second: str) -> bool:
    """The quick model's opinion counts too: the strong one has to find its own text a good deal likelier."""
    if words(first) == words(second) or not second:
        return True
    as_first, as_second = recogniser.weigh(samples, [first, second])
    return as_second - as_first < _HEAD_START


def _plain(word: str) -> str:
    return "".join(words(word))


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
