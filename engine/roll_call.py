"""Counts calls of "done" or "got it". A call has no name where the host is not sure of the voice."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.rules import Event, Move, require
from engine.table import Erase, Passages


@dataclass(frozen=True)
class Call(Move):
    seat: int | None = None


@dataclass(frozen=True)
class Seal(Move):
    """Hands in a reading that stays secret until the seat's turn. It counts as that seat's call."""

    seat: int
    passages: Passages


@dataclass(frozen=True)
class Unseal(Move):
    """Takes back a sealed reading once the readings have begun. The round goes on."""

    seat: int


@dataclass(frozen=True)
class TakeBackCall(Move):
    seat: int | None = None


@dataclass(frozen=True)
class CallEveryone(Move):
    pass


@dataclass(frozen=True)
class Called(Event):
    seat: int | None


@dataclass(frozen=True)
class RollCall:
    named: tuple[int, ...] = ()
    unnamed: int = 0
    sealed: tuple[tuple[int, Passages], ...] = ()  # by seat, until they are read

    @property
    def count(self) -> int:
        return len(self.named) + self.unnamed

    def missing(self, seats: Collection[int]) -> tuple[int, ...]:
        """The seats that have not called by name. If some calls had no name, a few of these may have called."""
        return tuple(seat for seat in seats if seat not in self.named)

    def seems_complete(self, seats: Collection[int]) -> bool:
        return len(self.missing(seats)) <= self.unnamed

    def with_call(self, seat: int | None, seats: Collection[int]) -> "RollCall":
        if seat is None:
            return replace(self, unnamed=min(self.unnamed + 1, len(self.missing(seats))))
        require(seat in seats, "not_reading_this_round")
        named = tuple(sorted({*self.named, seat}))
        return RollCall(named, min(self.unnamed, len(seats) - len(named)), self.sealed)

    def without_call(self, seat: int | None, seats: Collection[int]) -> "RollCall":
        """A "not yet" from somebody who never called takes nobody else's call away."""
        named = tuple(other for other in self.named if other != seat)
        return RollCall(named, min(self.unnamed, max(len(seats) - len(named) - 1, 0)), self.unsealed(seat).sealed)

    @property
    def secrets(self) -> Passages:
        return tuple(passage for _, passages in self.sealed for passage in passages)

    def seal_of(self, seat: int | None) -> Passages:
        return next((passages for owner, passages in self.sealed if owner == seat), ())

    def with_seal(self, move: Seal) -> "RollCall":
        return replace(self, sealed=(*self.unsealed(move.seat).sealed, (move.seat, move.passages)))

    def unsealed(self, seat: int | None) -> "RollCall":
        return replace(self, sealed=tuple(seal for seal in self.sealed if seal[0] != seat))

    def only_seals(self) -> "RollCall":
        return RollCall(tuple(sorted(seat for seat, _ in self.sealed)), sealed=self.sealed)

    def surviving(self, move: Erase) -> "RollCall":
        return replace(self, sealed=tuple(seal for seal in self.sealed if not move.touches(seal[1])))
