"""Joining and leaving. A request is noted at once, and takes effect between rounds."""

from dataclasses import dataclass, replace

from engine.rules import Event, Move, Outcome, require
from engine.table import Seat, T, check_name, with_seat


@dataclass(frozen=True)
class Join(Move):
    name: str


@dataclass(frozen=True)
class Leave(Move):
    seat: int


@dataclass(frozen=True)
class Joined(Event):
    seat: int


@dataclass(frozen=True)
class Left(Event):
    seat: int


@dataclass(frozen=True)
class SeatBooked(Event):
    """The change waits for the end of the round."""

    seat: int


def change_seats(state: T, move: Join | Leave, between_rounds: bool) -> Outcome[T]:
    require(not state.over, "game_over")
    state, seat = _book_join(state, move.name) if isinstance(move, Join) else _book_leave(state, move.seat)
    return settle(state) if between_rounds else (state, [SeatBooked(seat)])


def _book_join(state: T, name: str) -> tuple[T, int]:
    staying = [player.name for player in state.seats if player.staying]
    check_name(name, staying)
    require(len(staying) < state.most, "too_many_players", count=state.most)
    for seat, player in enumerate(state.seats):
        if player.name.casefold() == name.casefold():
            return with_seat(state, seat, staying=True), seat
    return replace(state, seats=(*state.seats, Seat(name, present=False, newcomer=True))), len(state.seats)


def _book_leave(state: T, seat: int) -> tuple[T, int]:
    staying = [at for at, player in enumerate(state.seats) if player.staying]
    require(seat in staying, "not_playing")
    require(len(staying) > state.fewest, "too_few_players", count=state.fewest)
    return with_seat(state, seat, staying=False), seat


def settle(state: T) -> Outcome[T]:
    events: list[Event] = [
        Joined(seat) if player.staying else Left(seat)
        for seat, player in enumerate(state.seats)
        if player.present != player.staying
    ]
    seats = tuple(replace(p, present=p.staying, newcomer=p.newcomer and not p.staying) for p in state.seats)
    return replace(state, seats=seats), events


def settle_leavers(state: T) -> T:
    """At the end of a game: a leaver cannot win, and somebody still waiting to join never played."""
    stayed = [player.present and player.staying for player in state.seats]
    seats = tuple(replace(p, present=here, staying=here) for p, here in zip(state.seats, stayed, strict=True))
    return replace(state, seats=seats) if any(stayed) else state
