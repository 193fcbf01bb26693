"""The inputs to the conversation: words, keys, taps, timers and the results of its requests."""

from dataclasses import dataclass, field
from typing import Any

from grammars.matching.matcher import Understanding
from tabletale.conversation.books import Book
from tabletale.conversation.dialogue import Outcome, Overheard
from tabletale.conversation.game import Match
from tabletale.conversation.photos import Photo
from tabletale.conversation.voices import Voice


@dataclass(frozen=True)
class Start:
    unfinished: tuple[str, str, tuple[str, ...]] | None = None  # a game to offer: its id, kind and players
    last_game: Outcome | None = None


@dataclass(frozen=True)
class Words:
    text: str
    asked: int | None  # the `Listen` that was open when they began, or None if the host had the floor
    typed: bool = False
    recording: object = None
    during: tuple[int, int] | None = None  # the mark of the recap line that was playing
    understood: Understanding | None = None  # the resolver's verdict. Words that come without one are certain
    unclear: bool = False  # the recogniser had little confidence in them
    doubtful: bool = False  # its command is to be asked about first
    missed_answer: bool = False  # they sounded like an answer, and like none well enough
    alternatives: tuple[tuple[str, float], ...] = ()  # what story words may have been, each with its probability
    whole: Overheard | None = None  # where a reader goes on: their words before the pause and these, heard as one
    possible_ending: str | None = None  # how they read if they closed on a misheard "end scene"
    voice: Voice = field(default_factory=Voice)


@dataclass(frozen=True)
class Press:
    """A key that stands for a command."""

    command: str
    during: tuple[int, int] | None = None


@dataclass(frozen=True)
class Tap:
    """A control of a page was used."""

    id: int
    phone: str | None  # None is the table screen
    control: str
    stamp: str  # the question that the page took to be open
    text: str = ""
    picks: tuple[int, ...] = ()
    book: Book | None = None
    during: tuple[int, int] | None = None
    photo: Photo | None = None


@dataclass(frozen=True)
class Photographed:
    """`/photo`: a picture that comes through no page."""

    seat: int | None  # None is the cards that everyone shares
    photo: Photo


@dataclass(frozen=True)
class BookGrew:
    """Another page of a scanned book has been read."""

    scan: str
    passages: tuple[str, ...]


@dataclass(frozen=True)
class Notice:
    """A driver has something to tell the table, by the key of its line."""

    line: str
    deaf: bool | None = None  # the microphone has gone, or is back


@dataclass(frozen=True)
class LongQuiet:
    asked: int


@dataclass(frozen=True)
class Alarm:
    """The game's clock ran out, or is about to."""

    id: int


@dataclass(frozen=True)
class Result:
    """The answer to a `Request`."""

    id: int


@dataclass(frozen=True)
class Dealt(Result):
    game_id: str
    deck: Any  # shuffled, in the game's own shape
    seed: int


@dataclass(frozen=True)
class Reopened(Result):
    match: Match[Any]


@dataclass(frozen=True)
class Rewound(Result):
    state: Any  # None when there was no further to go
    step: str  # what was taken back, or done again
    forward: bool


@dataclass(frozen=True)
class Grouped(Result):
    groups: tuple[tuple[int, ...], ...] | None  # None when there is no referee after all


@dataclass(frozen=True)
class Reheard(Result):
    """What came of `HearAgain`. Its id is the passage's."""

    game: str
    first: str
    text: str
    doubtful: tuple[int, ...] = ()  # places among the words of `text`


Input = Start | Words | Press | Tap | Photographed | BookGrew | Notice | LongQuiet | Alarm | Result
