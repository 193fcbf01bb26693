"""`Game` describes a kind of game to the conversation. `Match` is one such game in progress."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from types import NoneType
from typing import Any, Generic, TypeAlias

from engine.readings import Readings
from engine.rules import Outcome, Rules
from engine.table import Latest, Passages, T
from grammars.data import read
from grammars.grammar import Grammar, grammar_of
from grammars.intent import Intent
from grammars.matching.catalogue import Catalogue
from grammars.text.rewording import joined
from grammars.text.topics import Quotes
from tabletale.conversation.chapters import Chapter
from tabletale.conversation.photos import Photo, Subject
from tabletale.conversation.script import Script

Told = tuple[int | None, Passages]  # who said it, and what
# These types import `Match`, so importing them here would be circular.
_Reply: TypeAlias = Any
_Panel: TypeAlias = Any
_Dealt: TypeAlias = Any


@dataclass(frozen=True)
class Question:
    name: str
    seat: int | None = None  # who is to answer
    about: Hashable = None  # when this changes, the question is a new one, and is asked again


@dataclass(frozen=True)
class Arrangements:
    """Saved with a game, and untouched by undo: taking back a move must not take back a "don't record me"."""

    referee: bool = True
    record: bool = False
    unrecorded: tuple[int, ...] = ()
    # Passages that became the latest when newer ones were erased, so they are not erased without asking.
    spared: Passages = ()
    doubts: tuple[tuple[int, int], ...] = ()  # (a passage, the place of a word in it that may have been misheard)
    stand_ins: tuple[tuple[int, int], ...] = ()  # (a seat, who reads for it), of which each seat's latest holds


@dataclass(frozen=True)
class Match(Generic[T]):
    """One game being played."""

    id: str
    game: Game[T]
    state: T
    passages: tuple[str | None, ...]  # by id, and None once erased
    arrangements: Arrangements
    box: Any = None  # what the game needs of its deck besides passages, in its `box_type`

    def text(self, passages: Passages) -> str:
        return joined(self.passages[self.corrected(passage)] or "" for passage in passages)

    def doubtful(self, passages: Passages) -> tuple[int, ...]:
        """The places, among the words of `text`, of those that may have been misheard."""
        places, before = list[int](), 0
        for passage in map(self.corrected, passages):
            places += [before + at for doubted, at in self.arrangements.doubts if doubted == passage]
            before += len((self.passages[passage] or "").split())
        return tuple(places)

    def corrected(self, passage: int) -> int:
        return dict(self.state.wordings).get(passage, passage)

    def credited(self, told: Iterable[Told]) -> list[Told]:
        """Puts the new name on each line that was later given to another player."""
        credits, found = dict(self.state.credits), list[Told]()
        for by, passages in told:
            runs = groupby(zip((credits.get(one, by) for one in passages), passages, strict=True), itemgetter(0))
            found += [(seat, tuple(passage for _, passage in run)) for seat, run in runs] or [(by, passages)]
        return found

    @property
    def story(self) -> list[Told]:
        return self.credited(self.game.story(self.state))

    def name(self, seat: int) -> str:
        return self.state.seats[seat].name

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(map(self.name, self.state.present))


@dataclass(frozen=True, eq=False)
class Game(Generic[T]):
    key: str
    state_type: type[T]
    rules: Rules[T]
    script: Script
    parts: tuple[str, ...]  # of the grammar
    begin: Callable[[_Reply, Sequence[str], _Dealt], Outcome[T]]
    question: Callable[[Match[T]], Question]
    view: Callable[[Match[T]], Mapping[str, Any]]  # `phase`, and the game's own fields
    winners: Callable[[T], Sequence[int]]
    story: Callable[[T], Sequence[Told]]
    passages: Callable[[T], Iterable[Told]]  # all that was told, oldest first
    deck: Callable[[T], Passages]  # words that are still to come: cards, and sealed readings
    latest: Callable[[T], Latest]  # what Change Story erases
    recall: Callable[[_Reply, T | None], None]  # says where things stand, or what changed since that state
    chapters: Callable[[Match[T]], Iterable[Chapter]]  # of its recap
    panel: Callable[[_Panel], None] = lambda panel: None  # adds its sections and controls to a page
    photographs: Subject | None = None  # what a player's camera reads for them
    take_photo: Callable[[_Reply, int | None, Photo], str] = lambda reply, seat, photo: ""  # gives what to tell them
    box_type: type = NoneType
    resume: Callable[[_Reply], None] = lambda reply: None  # applies the command line's choices to a saved game
    skip: str = "pass"  # the command that leaves a reader out of the round
    narrow: Callable[[_Reply, Intent], Intent] = lambda reply, intent: intent  # drops meanings that cannot be
    clock: Callable[[T], tuple[Hashable, float] | None] = lambda state: None  # what is being timed, and its seconds
    last_readings: Callable[[T], Readings] = lambda state: ()
    prepare: Callable[[_Reply], None] = lambda reply: None  # runs before each question is asked
    spellings: Callable[[Match[T]], Sequence[str]] = lambda match: ()  # proper names that its stories use
    usual: Callable[[Match[T]], Sequence[str]] = lambda match: ()  # likely moves that the grammar's examples lack
    quotes: Callable[[Match[T]], Quotes | None] = lambda match: None  # what is being chosen among
    catalogues: Callable[[Match[T]], Sequence[Catalogue]] = lambda match: ()

    @property
    def grammar(self) -> Grammar:
        return grammar_of(*self.parts)

    @property
    def naming(self) -> Mapping[str, Any]:
        """Its own lines, which say what it is called. The start does not wait for the grammars of other games."""
        return read(f"lines/{self.key}")

    @property
    def title(self) -> str:
        return str(self.naming["title"])
