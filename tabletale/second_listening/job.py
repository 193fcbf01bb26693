"""The requests, the result and the interface of a second listening."""

from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass(frozen=True, eq=False)
class Job:
    samples: Any = field(repr=False)  # 16 kHz mono
    heard: str = field(repr=False)  # all that the first listening wrote
    kept: str = field(repr=False)  # the part of that which is story
    wake_word: str = ""
    names: tuple[str, ...] = ()
    corrections: tuple[tuple[str, str], ...] = field(default=(), repr=False)  # as heard, and as the table put it right
    story: str = field(default="", repr=False)  # the words that came before


@dataclass(frozen=True)
class Final:
    text: str = field(repr=False)  # to stand in place of `kept`
    doubtful: tuple[int, ...] = ()  # places among its words


@dataclass(frozen=True, eq=False)
class Doubt:
    """A short sound that may have been a command."""

    samples: Any = field(repr=False)
    texts: tuple[str, ...] = field(repr=False)  # what the first listening thinks it may have been
    hints: tuple[str, ...] = ()


class Listener(Protocol):
    def prepare(self) -> None:
        """Downloads and loads the model, or raises `TabletaleError` or `VoiceError`."""

    def hear(self, job: Job) -> Final: ...

    def opinion(self, doubt: Doubt) -> dict[str, float]:
        """The log-probability of each of its texts, and of those that this listener would write."""

    def close(self) -> None:
        """Ends the listener. Safe from any thread."""
