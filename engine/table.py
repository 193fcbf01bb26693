"""What every game has: seats, scores, a title, and the moves that concern only those."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, TypeVar

from engine.rules import Event, Move, Outcome, Rules, require

Passages = tuple[int, ...]  # the pieces of one reading, in order

LONGEST_NAME = 40


@dataclass(frozen=True)
class Seat:
    name: str
    score: int = 0
    present: bool = True
    staying: bool = True  # will be present next round
    patient: bool = False  # was given more time ("give Ana time")
    aliases: tuple[str, ...] = ()  # how the name was heard before it was respelled
    newcomer: bool = False  # has asked to join, and has not yet been seated


@dataclass(frozen=True)
class Latest:
    """The words that Change Story would erase, and which part of the game they are."""

    kind: Literal["title", "opening", "reading", "round", "card", "prompt", "scene"]
    passages: Passages
    seats: tuple[int, ...] = ()  # who told them


@dataclass(frozen=True, kw_only=True)
class Table:
    """The part of a game's state that is the same in every game."""

    fewest: ClassVar[int]
    most: ClassVar[int]

    seats: tuple[Seat, ...]
    round: int = 1
    last_round: bool = False
    rounds: int | None = None  # how many the table agreed to play at most
    over: bool = False  # the winners are known
    title: Passages = ()
    untitled: bool = False  # the winners passed on the title
    retitling: bool = False  # another title is awaited, and this one stands until it comes
    wordings: tuple[tuple[int, int], ...] = ()  # (a passage as heard, the passage that corrects it)
    credits: tuple[tuple[int, int], ...] = ()  # (a passage, the seat that it was given to afterwards)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player.present)

    @property
    def is_last_round(self) -> bool:
        return self.last_round or (self.rounds is not None and self.round >= self.rounds)

    @property
    def titling(self) -> bool:
        return self.over and (self.retitling or not (self.title or self.untitled))


T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Overrule(Move):
    seat: int
    points: int


@dataclass(frozen=True)
class Rename(Move):
    seat: int
    name: str
    respelled: bool = False


@dataclass(frozen=True)
class GiveTime(Move):
    seat: int
    patient: bool = True


@dataclass(frozen=True)
class CallLastRound(Move):
    last: bool = True


@dataclass(frozen=True)
class SetRounds(Move):
    rounds: int


@dataclass(frozen=True)
class EndGame(Move):
    pass


@dataclass(frozen=True)
class PlayOn(Move):
    """A game that is over gets one more round."""


@dataclass(frozen=True)
class GiveTitle(Move):
    title: Passages | None  # None leaves the title as it is, and () asks for the title again


@dataclass(frozen=True)
class Reword(Move):
    passage: int
    corrected: int


@dataclass(frozen=True)
class Credit(Move):
    """These words were this seat's. It changes whose name they carry, and no score."""

    passages: Passages
    seat: int


@dataclass(frozen=True)
class Erase(Move):
    """Legal in every state, because undo applies it to older states too."""

    passages: Passages
    retell: bool = False

    def touches(self, passages: Iterable[int]) -> bool:
        return any(passage in self.passages for passage in passages)


@dataclass(frozen=True)
class ScoreChanged(Event):
    seat: int


@dataclass(frozen=True)
class GameEnded(Event):
    pass


def seated(names: Sequence[str], kind: type[Table]) -> tuple[Seat, ...]:
    require(len(names) >= kind.fewest, "too_few_players", count=kind.fewest)
    require(len(names) <= kind.most, "too_many_players", count=kind.most)
    for at, name in enumerate(names):
        check_name(name, names[:at])
    return tuple(map(Seat, names))


def check_name(name: str, taken: Iterable[str]) -> None:
    require(0 < len(name) <= LONGEST_NAME, "name_too_long", count=LONGEST_NAME)
    require(name.casefold() not in map(str.casefold, taken), "name_taken", name=name)


def require_present(state: Table, seat: int) -> None:
    require(seat in state.present, "not_playing")


def with_seat(state: T, seat: int, **changes: Any) -> T:
    seats = tuple(replace(player, **changes) if at == seat else player for at, player in enumerate(state.seats))
    return replace(state, seats=seats)


def with_points(state: T, seats: Iterable[int], points: int) -> T:
    for seat in seats:
        state = with_seat(state, seat, score=max(state.seats[seat].score + points, 0))
    return state


def clockwise(seats: Iterable[int], after: int) -> tuple[int, ...]:
    """The seats from the left of `after`, which comes last if it is among them."""
    return tuple(sorted(seats, key=lambda seat: (seat <= after, seat)))


def leaders(state: Table, among: Sequence[int]) -> tuple[int, ...]:
    best = max((state.seats[seat].score for seat in among), default=0)
    return tuple(seat for seat in among if state.seats[seat].score == best)


def erased(state: T, move: Erase) -> T:
    """The part of erasing that every game shares. Erasing a passage erases its corrections too."""
    wordings = tuple(pair for pair in state.wordings if not move.touches(pair))
    return replace(state, wordings=wordings, title=() if move.touches(state.title) else state.title)


def reopened(state: T) -> T:
    """The part of playing on that every game shares."""
    require(state.over, "no_result_yet")
    return replace(state, over=False, last_round=True, rounds=None, untitled=False, retitling=False)


def titled(state: T, move: GiveTitle) -> T:
    title = move.title or state.title
    passed = state.over and move.title is None and not title
    return replace(state, title=title, untitled=passed, retitling=state.over and move.title == ())


RULES: Rules[Any] = Rules()


@RULES.on(Overrule)
def overrule(state: T, move: Overrule) -> Outcome[T]:
    require_present(state, move.seat)
    require(move.points > 0 or state.seats[move.seat].score > 0, "no_points_to_take", seat=move.seat)
    return with_points(state, [move.seat], move.points), [ScoreChanged(move.seat)]


@RULES.on(Rename)
def _rename(state: T, move: Rename) -> Outcome[T]:
    require_present(state, move.seat)
    check_name(move.name, (player.name for seat, player in enumerate(state.seats) if seat != move.seat))
    player = state.seats[move.seat]
    aliases = (*player.aliases, player.name) if move.respelled else ()
    return with_seat(state, move.seat, name=move.name, aliases=aliases), []


@RULES.on(GiveTime)
def _give_time(state: T, move: GiveTime) -> Outcome[T]:
    require_present(state, move.seat)
    return with_seat(state, move.seat, patient=move.patient), []


@RULES.on(CallLastRound)
def _call_last_round(state: T, move: CallLastRound) -> Outcome[T]:
    require(not state.over, "game_over")
    return replace(state, last_round=move.last, rounds=None), []


@RULES.on(SetRounds)
def _set_rounds(state: T, move: SetRounds) -> Outcome[T]:
    """For a round that is still to come. The one in hand is made the last by `CallLastRound`."""
    require(not state.over, "game_over")
    require(move.rounds > state.round, "rounds_played", round=state.round)
    return replace(state, rounds=move.rounds), []


@RULES.on(GiveTitle)
def _give_title(state: T, move: GiveTitle) -> Outcome[T]:
    require(state.over, "not_over")
    return titled(state, move), []


@RULES.on(Reword)
def _reword(state: T, move: Reword) -> Outcome[T]:
    wordings = {**dict(state.wordings), move.passage: move.corrected}
    return replace(state, wordings=tuple(wordings.items())), []


@RULES.on(Credit)
def _credit(state: T, move: Credit) -> Outcome[T]:
    require(0 <= move.seat < len(state.seats) and not state.seats[move.seat].newcomer, "not_playing")
    credits = dict(state.credits) | dict.fromkeys(move.passages, move.seat)
    return replace(state, credits=tuple(credits.items())), []
