"""Smalltown Tales' own moves and events."""

from dataclasses import dataclass

from engine.rules import Event, Move
from engine.smalltown.state import Card, Cards, Claim, Known
from engine.table import Passages


@dataclass(frozen=True)
class ChooseMode(Move):
    cooperative: bool


@dataclass(frozen=True)
class ChooseEpisode(Move):
    episode: int | None  # None is the standard game
    plots: tuple[int, ...] = ()  # that the episode offers


@dataclass(frozen=True)
class OfferOtherPlots(Move):
    pass


@dataclass(frozen=True)
class ChoosePlots(Move):
    plots: tuple[int, ...]


@dataclass(frozen=True)
class ChooseStarter(Move):
    seat: int


@dataclass(frozen=True)
class ChooseOwnHands(Move):
    pass


@dataclass(frozen=True)
class Keep(Move):
    cards: Cards | None  # None lets the host choose


@dataclass(frozen=True)
class UsePrinted(Move):
    pass


@dataclass(frozen=True)
class UseHostsCards(Move):
    """Changes from the printed box back to the host's deck."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class NoteCards(Move):
    """With the printed box: what is now known of these cards. A number that is not yet in use adds one."""

    seat: int | None  # whose hand it is about, or None for the Pool
    cards: tuple[tuple[int, Known], ...]


@dataclass(frozen=True)
class PlayKnown(Move):
    """With the printed box: starts this seat's part, and counts its points."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Play(Move):
    cards: Cards


@dataclass(frozen=True)
class PlayInstead(Move):
    """Before the scene is told, each takes the place of the played card of its kind."""

    cards: Cards


@dataclass(frozen=True)
class PlayMore(Move):
    """The rest of a play that was named with a long pause in it."""

    cards: Cards


@dataclass(frozen=True)
class Pass(Move):
    pass


@dataclass(frozen=True)
class Tell(Move):
    """More words of the part that has the floor."""

    passages: Passages


@dataclass(frozen=True)
class EndPart(Move):
    hidden_hands: tuple[int, ...] = ()  # for all that the table knows, these seats could add to the scene


@dataclass(frozen=True)
class Attribute(Move):
    """These words of a scene were spoken by this seat."""

    seat: int
    passages: Passages


@dataclass(frozen=True)
class OwePoints(Move):
    """With the printed box: whether the host is to ask for the latest part's points once it is told."""

    due: bool


@dataclass(frozen=True)
class ReopenPart(Move):
    """A part of the latest scene gets the floor again, keeping this many of its passages."""

    part: int
    keep: int


@dataclass(frozen=True)
class Volunteer(Move):
    seat: int | None  # None takes it back
    hidden_hands: tuple[int, ...] = ()


@dataclass(frozen=True)
class Contribute(Move):
    seat: int
    cards: Cards


@dataclass(frozen=True)
class Decline(Move):
    """One player adds nothing. The others keep their chance."""

    seat: int
    hidden_hands: tuple[int, ...] = ()


@dataclass(frozen=True)
class CloseScene(Move):
    """Nobody adds any more."""


@dataclass(frozen=True)
class Swap(Move):
    given: int
    taken: int


@dataclass(frozen=True)
class Take(Move):
    card: int  # from the Pool


@dataclass(frozen=True)
class DrawFromDeck(Move):
    most: int | None = None  # None draws all that is owed
    more_to_come: bool = False  # from the Pool


@dataclass(frozen=True)
class StopDrawing(Move):
    pass


@dataclass(frozen=True)
class AlwaysDraw(Move):
    always: bool = True


@dataclass(frozen=True)
class CallPoints(Move):
    """With the printed box: the points of a seat's latest part."""

    seat: int
    points: int


@dataclass(frozen=True)
class CallLastCharacter(Move):
    pass


@dataclass(frozen=True)
class RuleForAll(Move):
    """What this claims of one seat is true of them all."""

    claim: Claim


@dataclass(frozen=True)
class Rule(Move):
    claim: Claim
    value: int


@dataclass(frozen=True)
class Dealt(Event):
    pass


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    cards: Cards


@dataclass(frozen=True)
class PoolGained(Event):
    cards: Cards


@dataclass(frozen=True)
class SecondEnhance(Event):
    seat: int
    card: int  # went to the Pool


@dataclass(frozen=True)
class CannotTell(Event):
    seat: int  # has no Character within reach


@dataclass(frozen=True)
class EpilogueDue(Event):
    pass


@dataclass(frozen=True)
class EpilogueBegan(Event):
    pass
