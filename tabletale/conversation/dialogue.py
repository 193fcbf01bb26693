"""Everything the conversation remembers between inputs."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from engine.rules import Move
from grammars.intent import Intent
from grammars.scope import Encoder
from grammars.text.names import same_name
from tabletale.conversation.books import Book, Browsing
from tabletale.conversation.game import Game, Match, Question
from tabletale.conversation.lines import Say
from tabletale.conversation.phones import Claim, Invitation, Phone, Unsealed
from tabletale.conversation.voices import KnownVoices

_POLL_SECONDS = 8.0  # for the answers to "Everyone done?"


@dataclass(frozen=True)
class Options:
    """What the command line settled. None is still open."""

    games: Mapping[str, Game[Any]]
    wake_word: str
    game: str | None = None
    players: tuple[str, ...] = ()
    resume: str | None = None
    appliance: bool = False  # idle before and between games, and never quit
    recap: bool = False  # only tell the resumed game, and then quit
    narrator_only: bool = False  # recaps leave the recordings unplayed
    rate: float | None = None
    referee: bool | None = None
    record: bool | None = None
    can_record: bool = False  # there is sound worth asking about
    voices: bool = True  # the players' voices are learnt and told apart
    deck_seats: Mapping[str, int] = field(default_factory=dict)  # by game, where the table's own deck is small
    choices: Mapping[str, Any] = field(default_factory=dict)  # a game's own flags, such as "opening"
    encoder: Encoder | None = field(default=None, compare=False)  # for understanding, where the model is at hand
    invitation: Invitation | None = None  # how phones join, where they may


@dataclass(frozen=True)
class Preferences:
    """Remembered from one evening to the next."""

    pace: float = 1.0
    volume: float = 1.0
    detail: Literal["brief", "normal", "full"] = "normal"
    text_size: int = 0  # of the table screen, in steps from the usual
    high_contrast: bool = False
    pronunciations: tuple[tuple[str, str], ...] = ()  # (a name as written, a spelling of its sound)


@dataclass(frozen=True)
class Outcome:
    """How an earlier game ended."""

    game: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    ending: str = field(repr=False)  # the story's last words


@dataclass(frozen=True)
class Lobby:
    """The spoken start, before there is a game."""

    game: str | None = None
    players: tuple[str, ...] = ()
    seated: bool = False  # the table confirmed the names
    unfinished: tuple[str, str, tuple[str, ...]] | None = None
    before: Lobby | None = None
    sequel_to: str = field(default="", repr=False)  # the last words of the story that is to go on
    beginners: bool = False  # somebody has said that they never played, so the game opens with its rules
    idle: bool = False  # waiting for "let's play"


@dataclass(frozen=True)
class Aside:
    """A question of the host's own that interrupts the game's. Any move cancels it."""

    question: Question
    prompt: Say | None
    answers: Mapping[str, Intent] = field(default_factory=dict)  # "yes" stands for this command
    doubt: Intent | None = None  # waits to hear which name was meant
    said_by: str | None = None  # whose words those were, if known


@dataclass(frozen=True)
class Unanswered:
    """The latest words, which the host comes back to if the table stays quiet."""

    may_be: Literal["reading", "ending", "question", "proposal"]
    intent: Intent = field(repr=False)  # what they then come to
    text: str = field(default="", repr=False)


@dataclass(frozen=True)
class Poll:
    """One player's "Everyone done?" or "Are you ready, Sam?"."""

    at: float
    of_everyone: bool
    by: int | None


@dataclass(frozen=True)
class Asked:
    question: Question
    id: int
    since: float
    main: Question | None  # the game's own question when it was last the open one
    reminded: bool = False
    offered: bool = False  # the host has said once that it missed an answer
    unanswered: Unanswered | None = None
    poll: Poll | None = None
    played_back: int | None = None  # the seat whose reading was last read back alone
    earlier: tuple[int, ...] = ()  # ids under which the game's question was open, with asides in between

    def open_poll(self, now: float) -> Poll | None:
        return self.poll if self.poll and now - self.poll.at <= _POLL_SECONDS else None


@dataclass(frozen=True)
class Overheard:
    """Words that are table talk, unless what follows shows that they began a scene."""

    text: str = field(repr=False)
    recording: object = field(repr=False, compare=False)
    seat: int | None = None  # whose voice they were in


@dataclass(frozen=True)
class Clock:
    about: Hashable  # when this changes, the clock starts again
    id: int
    seconds: float
    used: float = 0.0  # up to `since`
    since: float | None = None  # None while it is frozen


@dataclass(frozen=True)
class Dialogue:
    options: Options
    preferences: Preferences = field(default_factory=Preferences)
    lobby: Lobby = field(default_factory=Lobby)
    match: Match[Any] | None = None
    aside: Aside | None = None
    asked: Asked | None = None
    phones: tuple[Phone, ...] = ()
    away: frozenset[str] = frozenset()  # the keys of phones that are not connected
    claims: tuple[Claim, ...] = ()
    presses: Mapping[tuple[str | None, str], int] = field(default_factory=dict)  # by phone and control
    unsealed: Mapping[int, Unsealed] = field(default_factory=dict)  # by seat
    last_erased: Mapping[int | None, int] = field(default_factory=dict)  # by teller, the newest passage that went
    books: Mapping[str, Book] = field(default_factory=dict)  # given on the command line, by player
    browsing: Mapping[int, Browsing] = field(default_factory=dict)  # by seat
    microphone_off: bool = False
    bookmark: tuple[int, int] | None = None  # where a recap was paused
    interrupted: tuple[int, int] | None = None  # where it goes on by itself, once the table has its answer
    evening: tuple[Outcome, ...] = ()  # the games that were finished since the host started
    last_game: Outcome | None = None  # tonight's or not
    clock: Clock | None = None
    warns: bool = False  # the table has asked to be told shortly before a clock runs out
    spoke_last: bool = False  # no player has said anything since the host did
    last_move: Move | None = field(default=None, repr=False)  # the one that undo would take back, where that is known
    last_move_at: float = 0.0
    just_consented: bool = False  # somebody has agreed to recording, and the game has not gone on since
    paused: bool = False
    deaf: bool = False  # the microphone has gone, so clocks and reminders wait
    summoned: bool = False  # the wake word came alone, so the next utterance is the command
    overheard: tuple[Overheard, ...] = ()  # since this question was asked, and never saved as it is
    read_early: Mapping[int, Overheard] = field(default_factory=dict)  # by seat, until the round's readings are over
    voices: KnownVoices = field(default_factory=KnownVoices)
    # By such a word as "mum" and who said it, if known: who that is. "Dad" is not the same to all.
    relatives: Mapping[tuple[str, str | None], str] = field(default_factory=dict)
    explained: frozenset[str] = frozenset()
    announcement: tuple[Say, ...] = ()  # for "repeat"
    awaiting: int | None = None  # the request whose result is due
    serial: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names by seat, including those who have left."""
        return tuple(player.name for player in self.match.state.seats) if self.match else self.lobby.players

    def is_here(self, phone: Phone) -> bool:
        return phone.only_in in (None, self.match.id if self.match else None)

    def phone_of(self, name: str) -> Phone | None:
        return next(
            (phone for phone in self.phones if phone.name == name and self.is_here(phone) and not phone.freed), None
        )

    def seat_of(self, key: str | None) -> int | None:
        held = (self.phone_of(name) for name in self.names)
        return next((seat for seat, phone in enumerate(held) if phone and phone.key == key), None)

    @property
    def phone_seats(self) -> frozenset[int]:
        return frozenset(seat for seat, name in enumerate(self.names) if self.phone_of(name))

    @property
    def private_seats(self) -> frozenset[int]:
        """Whose hands are not read aloud: seats with a phone, and freed ones until the table asks."""
        names = {phone.name for phone in self.phones if self.is_here(phone) and phone.freed != "aloud"}
        return frozenset(seat for seat, name in enumerate(self.names) if name in names)

    def book_of(self, seat: int) -> Book | None:
        own = (phone.book for phone in self.phones if phone.book and self.seat_of(phone.key) == seat)
        return next(own, next((book for name, book in self.books.items() if same_name(name, self.names[seat])), None))
