"""The effects that the conversation asks the host to carry out, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from engine.rules import Move
from grammars.grammar import Mode
from tabletale.conversation.dialogue import Preferences
from tabletale.conversation.game import Match
from tabletale.conversation.lines import Effect


@dataclass(frozen=True)
class Heard(Effect):
    text: str
    by: str | None = None  # whose story they are
    voice: str | None = None  # who said them, where that is sure


@dataclass(frozen=True)
class Jingle(Effect):
    which: Literal["opening", "closing"]


@dataclass(frozen=True)
class Rest(Effect):
    seconds: float


@dataclass(frozen=True)
class Refused(Effect):
    reason: str


@dataclass(frozen=True)
class Answered(Effect):
    """What came of a tap, for its sender alone."""

    tap: int
    text: str = ""
    refused: bool = False


@dataclass(frozen=True)
class Show(Effect):
    view: Mapping[str, Any]


@dataclass(frozen=True)
class Lull(Effect):
    """Let the laughter die down before going on."""


@dataclass(frozen=True)
class Hush(Effect):
    pass


@dataclass(frozen=True)
class Listen(Effect):
    id: int
    mode: Mode
    question: str | None
    chime: bool = False
    unbroken: bool = False  # a pause does not end the reading
    patience: float | None = None  # seconds of quiet before `LongQuiet`
    behind: Mode | None = None  # how a reader or a teller is heard who goes on without answering this question


@dataclass(frozen=True)
class SetAlarm(Effect):
    """Replaces the alarm before it. With no seconds, none is set."""

    id: int
    seconds: float | None


@dataclass(frozen=True)
class Recording:
    samples: object
    lead: str = ""  # words in it before the passage's own, such as "the title is"
    tail: str = ""  # and after them, such as "end scene"


@dataclass(frozen=True)
class Save(Effect):
    """Saves one step of undo. It comes before any line that announces the step."""

    match: Match[Any]
    moves: tuple[Move, ...]
    step: str | None  # how undo will name it, or None to make it part of the step before
    recordings: Mapping[int, Recording]
    erased: frozenset[int] = frozenset()  # passages that go for good, with their recordings


@dataclass(frozen=True)
class SaveArrangements(Effect):
    match: Match[Any]
    keep_recordings: frozenset[int] | None  # all others go, unless this is None


@dataclass(frozen=True)
class HearAgain(Effect):
    """A passage was spoken, so a second listening may do better."""

    passage: int
    text: str
    heard: str  # all the words in the sound, of which `text` is part
    samples: object


@dataclass(frozen=True)
class SaveText(Effect):
    """A passage's words changed where they stand. It is no step of undo."""

    match: Match[Any]
    passage: int


@dataclass(frozen=True)
class Recaption(Effect):
    """Words that were shown as `first` have been heard better."""

    first: str
    text: str
    doubtful: tuple[int, ...] = ()
    shared: bool = False  # another passage holds the first words too, so a line that quotes them may mean that one


@dataclass(frozen=True)
class Remember(Effect):
    preferences: Preferences


@dataclass(frozen=True)
class Consider(Effect):
    """The sentences so far, so that the referee can work while the next is read."""

    story: tuple[str, ...]
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class Wipe(Effect):
    """Words were erased, so take them off the screen too."""


@dataclass(frozen=True)
class Quit(Effect):
    pass


@dataclass(frozen=True)
class Request(Effect):
    """Answered by a `Result` with the same id."""

    id: int


@dataclass(frozen=True)
class Deal(Request):
    game: str


@dataclass(frozen=True)
class Reopen(Request):
    game_id: str


@dataclass(frozen=True)
class Rewind(Request):
    forward: bool


@dataclass(frozen=True)
class Group(Request):
    story: tuple[str, ...]
    sentences: tuple[str, ...]
