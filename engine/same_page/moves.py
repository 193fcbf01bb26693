"""Same Page's own moves and events."""

from dataclasses import dataclass

from engine.rules import Event, Move
from engine.same_page.state import Groups
from engine.table import Passages


@dataclass(frozen=True)
class DrawOpening(Move):
    pass


@dataclass(frozen=True)
class AskForOpening(Move):
    pass


@dataclass(frozen=True)
class Retell(Move):
    """Gives the opening, or the sentence that takes an erased one's place. No passages leave a gap."""

    passages: Passages


@dataclass(frozen=True)
class AppointReferee(Move):
    seat: int | None


@dataclass(frozen=True)
class PlayFromMemory(Move):
    seat: int
    from_memory: bool = True


@dataclass(frozen=True)
class SitOut(Move):
    """Passes before the readings begin."""

    seat: int


@dataclass(frozen=True)
class ProposeGroups(Move):
    groups: Groups


@dataclass(frozen=True)
class SetGroups(Move):
    groups: Groups


@dataclass(frozen=True)
class JoinGroup(Move):
    seats: tuple[int, ...]
    of: int


@dataclass(frozen=True)
class FormGroup(Move):
    """These seats together, and apart from the rest. One seat alone is in no group."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class ConfirmGroups(Move):
    pass


@dataclass(frozen=True)
class Regroup(Move):
    pass


@dataclass(frozen=True)
class Opened(Event):
    pass


@dataclass(frozen=True)
class AllPassed(Event):
    pass


@dataclass(frozen=True)
class RoundScored(Event):
    scorers: tuple[int, ...]
    passages: Passages
    outvoted_ending: bool  # somebody who scored wrote "The End", but too few did
