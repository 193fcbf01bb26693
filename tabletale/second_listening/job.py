"""The request, the result and the interface of a second listening."""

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


class Listener(Protocol):
    def prepare(self) -> None:
        """Downloads and loads the model, or raises `TabletaleError` or `VoiceError`."""

    def hear(self, job: Job) -> Final: ...

    def close(self) -> None:
        """Ends the listener. Safe from any thread."""
