"""What the application tells the listener. It is plain data, so the listener never calls the application."""

from dataclasses import dataclass
from typing import Literal

from voice.speakers.voices import Voices

Mode = Literal["waiting", "answer", "reading", "scene"]


@dataclass(frozen=True)
class Expectation:
    """What to listen for while one question is open."""

    tag: int  # comes back with the speech that answers it
    mode: Mode  # decides how much quiet ends a turn
    wake_word: str = ""
    names: tuple[str, ...] = ()  # proper names to spell right
    prompt: tuple[str, ...] = ()  # a few lines that show the recogniser how this table talks to the host
    phrases: tuple[str, ...] = ()  # those that sound nearest are scored against the speech
    answers: tuple[str, ...] = ()  # short ones among them, which are scored whatever was written for short speech
    endings: tuple[str, ...] = ()  # may close a story in the same breath, and are spelt right too
    or_an_answer: bool = False  # the host has asked something in a story's turn, so either may come
    calls: tuple[str, ...] = ()  # what people call out when they are ready, even over a later line of the host's
    invitations: tuple[str, ...] = ()  # the host's sentences from which an answer may come, such as "Right?"
    voices: Voices | None = None  # with none, no voice is measured

    @property
    def is_story(self) -> bool:
        return self.mode in ("reading", "scene")


@dataclass(frozen=True)
class Claim:
    """An utterance was meant for the host. Its turn is kept whole, and the host does not talk over it."""

    quiet: float | None = None  # if set, nothing more need be heard, and this many seconds of quiet end the turn
    remarks: tuple[str, ...] = ()  # instead of a claim on the turn: sentences of a reading that look like table talk
