"""Bring Your Own Book's own moves and events."""

from dataclasses import dataclass

from engine.rules import Event, Move
from engine.table import Passages


@dataclass(frozen=True)
class DrawCard(Move):
    pass


@dataclass(frozen=True)
class AskForPrompt(Move):
    """The Picker will read a prompt aloud."""


@dataclass(frozen=True)
class UsePrinted(Move):
    printed: bool = True


@dataclass(frozen=True)
class ChooseVariant(Move):
    democratic: bool


@dataclass(frozen=True)
class Pick(Move):
    prompt: int  # 0 or 1


@dataclass(frozen=True)
class DictatePrompt(Move):
    passages: Passages


@dataclass(frozen=True)
class SetTimer(Move):
    seconds: int | None


@dataclass(frozen=True)
class AddTime(Move):
    seconds: int


@dataclass(frozen=True)
class SetTarget(Move):
    cards: int


@dataclass(frozen=True)
class CancelClock(Move):
    """Stops the clock after a false start. The next call starts it again."""


@dataclass(frozen=True)
class SitOut(Move):
    """The seat has stepped away before the readings, so the round goes on without it."""

    seat: int


@dataclass(frozen=True)
class RunOutOfTime(Move):
    pass


@dataclass(frozen=True)
class Vote(Move):
    choice: int | None  # None abstains
    voter: int | None = None  # a secret vote need not wait its turn; None is whoever's turn it is


@dataclass(frozen=True)
class TakeBackVote(Move):
    seat: int


@dataclass(frozen=True)
class WaiveClock(Move):
    seat: int
    waived: bool = True


@dataclass(frozen=True)
class GiveCard(Move):
    seat: int


@dataclass(frozen=True)
class RetellPhrase(Move):
    passages: Passages


@dataclass(frozen=True)
class TimeRanOut(Event):
    someone_unknown: bool  # may have found nothing, and the host cannot tell who


@dataclass(frozen=True)
class CardWon(Event):
    seat: int
    votes: int | None
    tied_with: int | None = None  # the Picker, who had as many votes and cannot win a tie


@dataclass(frozen=True)
class BooksPassed(Event):
    seat: int


@dataclass(frozen=True)
class OneCardAway(Event):
    seat: int


@dataclass(frozen=True)
class MoveCard(Move):
    """The last round's card was meant for this seat."""

    seat: int
