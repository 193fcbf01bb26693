"""A round in which seats read one after another, and the ways to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.rules import Move, require
from engine.table import Erase, Latest, Passages


@dataclass(frozen=True)
class Reading:
    seat: int
    passages: Passages  # none is a pass
    closing: bool = False  # ends with "The End"
    unfinished: bool = False  # the reader still has the floor
    by_host: bool = False  # it was handed in as text, and the host read it out


Readings = tuple[Reading, ...]  # in the order they were taken, so the last is the latest


@dataclass(frozen=True)
class Read(Move):
    """Takes the reading of the seat whose turn it is, or replaces one that was taken."""

    reading: Reading

    @property
    def seat(self) -> int:
        return self.reading.seat


@dataclass(frozen=True)
class Strike(Move):
    """Drops the seat's reading, so that it reads again."""

    seat: int


@dataclass(frozen=True)
class Reassign(Move):
    """The latest reading was really this seat's."""

    seat: int


@dataclass(frozen=True)
class Reorder(Move):
    """For this round only, the seat reads next, or last."""

    seat: int
    last: bool


Mend = Read | Strike | Reassign


def reading_of(readings: Readings, seat: int | None) -> Reading | None:
    return next((reading for reading in readings if reading.seat == seat), None)


def next_reader(readings: Readings, order: Iterable[int]) -> int | None:
    unfinished = (reading.seat for reading in reversed(readings) if reading.unfinished)
    unread = (seat for seat in order if not reading_of(readings, seat))
    return next(unfinished, next(unread, None))


def in_order(seats: Iterable[int], asked_for: tuple[int, ...]) -> tuple[int, ...]:
    """`asked_for` is empty unless the table changed the order."""
    return tuple(sorted(seats, key=lambda seat: asked_for.index(seat) if seat in asked_for else len(asked_for)))


def reordered(readings: Readings, order: tuple[int, ...], move: Reorder) -> tuple[int, ...]:
    require(move.seat in order, "not_reading_this_round")
    require(not reading_of(readings, move.seat), "has_read", seat=move.seat)
    read = [seat for seat in order if reading_of(readings, seat)]
    waiting = [seat for seat in order if seat not in (*read, move.seat)]
    require(waiting or not move.last, "last_to_read", seat=move.seat)
    return (*read, *waiting, move.seat) if move.last else (*read, move.seat, *waiting)


def mend(readings: Readings, order: tuple[int, ...], move: Mend) -> Readings:
    seat = move.seat
    require(seat in order, "not_reading_this_round")
    others = tuple(reading for reading in readings if reading.seat != seat)
    match move:
        case Read(reading):
            in_turn = seat == next_reader(readings, order) or len(others) < len(readings)
            require(in_turn or not reading.passages, "out_of_turn", seat=seat)
            return (*others, reading)
        case Strike():
            require(len(others) < len(readings), "has_not_read", seat=seat)
            return others
        case Reassign():
            require(readings, "nothing_read")
            require(readings[-1].seat != seat, "already_theirs", seat=seat)
            return (*others[:-1], replace(readings[-1], seat=seat))


def last_heard(readings: Readings) -> Latest | None:
    """The latest reading, with any that the host read out straight after it. To the table they sound like one."""
    read = [reading for reading in readings if reading.passages]
    last = read[max((at for at, reading in enumerate(read) if not reading.by_host), default=0) :]
    passages = tuple(passage for reading in last for passage in reading.passages)
    return Latest("reading", passages, tuple(reading.seat for reading in last)) if last else None


def surviving(readings: Readings, move: Erase) -> Readings:
    return tuple(reading for reading in readings if not move.touches(reading.passages))
