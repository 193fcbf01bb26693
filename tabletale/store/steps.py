"""A game's states. The current one is stored whole, and each step holds the change that it made.

Format 1 stored a whole state in each step. Such a game is read as it is, and migrated when it is next played.
Every function raises `ValueError` for a damaged game.
"""

import sqlite3
from collections.abc import Iterator, Sequence

from tabletale.store import changes
from tabletale.store.changes import State
from tabletale.store.database import FORMAT, STEPS, format_of


def current(database: sqlite3.Connection) -> str:
    query = "SELECT state FROM game"
    if format_of(database) == 1:
        query = "SELECT state FROM game JOIN steps ON number = step"
    return _one(database, query)


def add(database: sqlite3.Connection, step: int, name: str, moves: str, state: str) -> None:
    change = changes.between(changes.loads(current(database)), changes.loads(state))
    database.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", (step, name, moves, change))
    database.execute("UPDATE game SET state = ?", (state,))


def amend(database: sqlite3.Connection, step: int, moves: str, state: str) -> None:
    """Changes the current step's state, and leaves the states on either side of it as they were."""
    old, new = changes.loads(current(database)), changes.loads(state)
    query = "SELECT number, change FROM steps WHERE number IN (?, ?) AND number > 0"
    for number, change in database.execute(query, (step, step + 1)).fetchall():
        other = changes.applied(old, change, forward=number > step)
        change = changes.between(new, other) if number > step else changes.between(other, new)
        database.execute("UPDATE steps SET change = ? WHERE number = ?", (change, number))
    database.execute("UPDATE steps SET moves = moves || ? WHERE number = ?", (moves, step))
    database.execute("UPDATE game SET state = ?", (state,))


def cross(database: sqlite3.Connection, step: int, *, forward: bool) -> None:
    """Redoes or undoes that step's change."""
    change = _one(database, "SELECT change FROM steps WHERE number = ?", step)
    state = changes.applied(changes.loads(current(database)), change, forward=forward)
    database.execute("UPDATE game SET state = ?", (changes.dumps(state),))


def history(database: sqlite3.Connection, fields: Sequence[str]) -> list[State]:
    """Those fields of each state, from the first to the current one."""

    def part(text: str) -> State:
        return {field: value for field, value in changes.loads(text).items() if field in fields}

    played = "FROM steps WHERE number <= (SELECT step FROM game)"
    if format_of(database) == 1:
        return [part(state) for (state,) in database.execute(f"SELECT state {played} ORDER BY number")]
    states = [part(current(database))]
    for (change,) in database.execute(f"SELECT change {played} AND number > 0 ORDER BY number DESC"):
        states.append(changes.applied(states[-1], change, forward=False, only=fields))
    return states[::-1]


def migrate(database: sqlite3.Connection) -> None:
    """Migrates in one transaction, so that a kill or a full disk leaves the game as it was."""
    if format_of(database) == FORMAT:
        return
    with database:
        database.execute("BEGIN IMMEDIATE")
        state, rows = current(database), list(_as_changes(database))
        database.execute("DROP TABLE steps")
        database.execute(STEPS)
        database.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", rows)
        database.execute("ALTER TABLE game ADD COLUMN state TEXT NOT NULL DEFAULT ''")
        database.execute("UPDATE game SET state = ?", (state,))
        database.execute(f"PRAGMA user_version = {FORMAT}")
    database.execute("VACUUM")  # gives the space back; its copy is made in memory


def _as_changes(database: sqlite3.Connection) -> Iterator[tuple[int, str, str, str]]:
    before: State | None = None
    for number, name, moves, text in database.execute("SELECT number, name, moves, state FROM steps ORDER BY number"):
        state = changes.loads(text)
        yield number, name, moves, changes.between(before or state, state)
        before = state


def _one(database: sqlite3.Connection, query: str, *values: int) -> str:
    if (row := database.execute(query, values).fetchone()) is None:
        raise ValueError("a step is missing")
    return str(row[0])
