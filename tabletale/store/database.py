"""A game's SQLite file: its format, and its failures as sentences."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from tabletale.errors import TabletaleError

FORMAT = 2
_APPLICATION = int.from_bytes(b"Tale")

STEPS = "CREATE TABLE steps (number INTEGER PRIMARY KEY, name TEXT NOT NULL, moves TEXT NOT NULL, change TEXT NOT NULL)"
SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (
    kind TEXT NOT NULL, began REAL NOT NULL, played REAL NOT NULL, step INTEGER NOT NULL, arrangements TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE box (faces TEXT NOT NULL);
{STEPS};
CREATE TABLE passages (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, text TEXT);
CREATE INDEX passages_by_step ON passages (step);
CREATE TABLE recordings (passage INTEGER PRIMARY KEY, flac BLOB NOT NULL, lead TEXT NOT NULL, tail TEXT NOT NULL);
"""


class DamagedGameError(TabletaleError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged and was left as it is; restore it from a backup, or forget it.")


def connect(path: Path, *, create: bool = False) -> sqlite3.Connection:
    database = sqlite3.connect(f"{uri(path.absolute())}?mode={'rwc' if create else 'rw'}", uri=True)
    try:
        if not create:
            _check_format(database, path)
        # A write-ahead log would keep erased words on disk; a rollback journal is gone with the transaction.
        database.executescript("PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY")
    except BaseException:
        database.close()
        raise
    return database


def uri(path: PurePath) -> str:
    """SQLite refuses a host before the path, so the server of a Windows share stays in it: file:////nas/share."""
    written = path.as_posix()
    if path.drive.endswith(":") and not written.startswith("/"):
        written = f"/{written}"
    return f"file://{quote(os.fsencode(written), safe='/:')}"


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    if application != _APPLICATION:
        raise DamagedGameError(path)
    if format_of(database) > FORMAT:
        raise newer_version(path)


def newer_version(path: Path) -> TabletaleError:
    return TabletaleError(f"{path} was saved by a newer Tabletale; update this one to open it.")


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """JSON that is not what it should be means a damaged game."""
    try:
        yield
    except ValueError as error:
        raise DamagedGameError(path) from error


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            raise DamagedGameError(path) from error
        cause = getattr(error, "strerror", None) or error
        raise TabletaleError(
            f"Cannot use {path} ({cause}); make sure that the disk has room and the folder can be written, "
            "or set TABLETALE_HOME to one that can."
        ) from error
