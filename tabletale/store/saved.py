"""Reading a saved game, whether or not somebody is hosting it."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tabletale.conversation.commands.history import without_erased
from tabletale.conversation.game import Arrangements, Match
from tabletale.conversation.games import GAMES
from tabletale.errors import TabletaleError
from tabletale.store import codec, steps
from tabletale.store.database import DamagedGameError, connect, decoding, explained, newer_version


@dataclass(frozen=True)
class SavedGame:
    match: Match[Any]
    began: float
    played: float


def read(path: Path) -> SavedGame:
    with explained(path), closing(connect(path)) as database:
        database.execute("BEGIN")  # one view of the file, while a host may be saving to it
        return load(database, path)


def last_played(path: Path) -> float:
    """Read from inside the file, as correcting or copying changes its modification time. A damaged file falls back on
    that.
    """
    with suppress(TabletaleError, TypeError, ValueError), explained(path), closing(connect(path)) as database:
        return float(database.execute("SELECT played FROM game").fetchone()[0])
    return path.stat().st_mtime


def load(database: sqlite3.Connection, path: Path) -> SavedGame:
    row = database.execute("SELECT kind, began, played, arrangements, faces FROM game, box").fetchone()
    if row is None:
        raise DamagedGameError(path)
    kind, began, played, arrangements, faces = row
    if kind not in GAMES:
        raise newer_version(path)
    passages = tuple(text for (text,) in database.execute("SELECT text FROM passages ORDER BY id"))
    with decoding(path):
        box: Any = codec.decode(GAMES[kind].box_type, faces)
        state = codec.decode(GAMES[kind].state_type, steps.current(database))
        match = Match(path.stem, GAMES[kind], state, passages, codec.decode(Arrangements, arrangements), box)
    return SavedGame(replace(match, state=without_erased(match, state)), began, played)
