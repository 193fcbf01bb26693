"""How a saved game's scores moved, read from the steps of its journal."""

from collections.abc import Container, Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from engine.table import Overrule, Table
from tabletale.store import changes, codec, steps
from tabletale.store.database import connect, decoding, explained


@dataclass(frozen=True)
class Standing:
    round: int
    scores: tuple[int, ...]  # by seat, once that round was played; whoever joined later is not in it


def read(path: Path, kind: type[Table]) -> list[Standing]:
    """The scores after each round that was played or scored in. Steps that were undone do not count."""
    with explained(path), decoding(path), closing(connect(path)) as database:
        database.execute("BEGIN")  # one view of the file, while a host may be saving to it
        moves = database.execute("SELECT number, moves FROM steps")
        overruled = {step for step, made in moves if codec.begins_with(made, Overrule)}
        states = steps.history(database, ("seats", "round", "over"))
        return _standings((codec.decode(Table, changes.dumps(state)) for state in states), overruled)


def _standings(states: Iterable[Table], overruled: Container[int]) -> list[Standing]:
    standings: list[Standing] = []
    for step, (before, after) in enumerate(pairwise(states), start=1):
        if after.round != before.round or _points(after) != _points(before):
            # The step that scores a round also opens the next, and one that reopens a round goes back to it.
            round = min(before.round, after.round)
            # A point given or taken by hand counts in the last round played, since the open round may never be
            # finished.
            if standings and after.round == before.round and (before.over or step in overruled):
                round = standings[-1].round
            while standings and standings[-1].round >= round:
                standings.pop()
            standings.append(Standing(round, tuple(seat.score for seat in after.seats)))
    return standings


def _points(state: Table) -> dict[int, int]:
    return {at: seat.score for at, seat in enumerate(state.seats) if seat.score}
