"""The interface that a speech recogniser must offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from voice.audio.sound import Samples

LONGEST_SECONDS = 24.0


@dataclass(frozen=True)
class Transcript:
    """A recogniser that measures none of the figures leaves the defaults, which say that they are unknown."""

    text: str
    confidence: float | None = None  # 0 to 1: the geometric mean of the tokens' probabilities
    no_speech: float = 0.0  # 0 to 1: how likely it is that nobody spoke
    score: float | None = None  # the log-probability of the text as a whole
    others: tuple["Transcript", ...] = ()  # what else it may have been
    finished: float | None = None  # log-odds that the speaker is at the end of a sentence, given `careful` and no hints


class Recogniser(Protocol):
    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        """Write down at most LONGEST_SECONDS of 16 kHz speech. Called from one thread at a time.

        `hints` are words to lean towards. `careful` trades time for accuracy. Either may be ignored.
        """


@runtime_checkable
class TextScorer(Recogniser, Protocol):
    """A recogniser that can also judge texts that it is given."""

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        """The log-probability that each text is all that was said, whatever mark it ends on."""


class Thorough(TextScorer, Protocol):
    """A recogniser for the second listening, which has time."""

    def alternatives(self, samples: Samples, *, hints: Sequence[str] = ()) -> list[str]:
        """What it may have been, likeliest first, from a wider search than `transcribe` makes."""

    def forget(self) -> None:
        """Lets go of the last sound, which is kept in case it is asked about again."""


@runtime_checkable
class Consulting(TextScorer, Protocol):
    """A recogniser that can ask a stronger and slower one for a second opinion."""

    def can_consult(self) -> bool: ...

    def consult(self, samples: Samples, texts: Sequence[str], hints: Sequence[str]) -> Mapping[str, float]:
        """The other's log-probability for each text, and for those that it would write. Empty if it is too late."""


@runtime_checkable
class StreamingRecogniser(Protocol):
    """A recogniser that can also work while someone is still speaking."""

    def follow(self, samples: Samples, names: Sequence[str] = ()) -> None:
        """Take the utterance so far, which `transcribe` is likely to be given later with more at its end.

        `names` are the proper names that it may hold. Called on the thread that calls `transcribe`.
        """
