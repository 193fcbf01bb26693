"""Keeps tokens, seats and uploaded books on disk, so that they outlast a restart of the host."""

import sys
import threading
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from tabletale import whole_files
from tabletale.conversation.books import Book
from tabletale.conversation.phones import Phone
from tabletale.errors import TabletaleError
from tabletale.store import codec
from tabletale.store.game_store import GameStore

_SEATS = "seats.json"
_LOBBY = ""  # in place of a game's id
_KEPT_SECONDS = 30 * 24 * 3600  # since the last change


@dataclass(frozen=True)
class _Record:
    keys: tuple[str, ...] = ()
    seats: tuple[tuple[str, str, str], ...] = ()  # a key, its player, and the game that they were in
    freed: dict[str, Literal["private", "aloud"]] = field(default_factory=dict)  # by key
    secured: dict[str, str] = field(default_factory=dict)  # see `Auth`


class SeatStore:
    def __init__(self, home: Path) -> None:
        self._home, self._folder = home, home / "phones"
        self._file = self._folder / _SEATS
        self._lock = threading.Lock()  # the server admits devices, and the game's loop seats them
        self._record = self._load()
        self._books = {key: book for key, _, _ in self._record.seats if (book := self._load_book(key))}

    @property
    def keys(self) -> tuple[str, ...]:
        return self._record.keys

    @property
    def secured(self) -> dict[str, str]:
        return self._record.secured

    @property
    def phones(self) -> tuple[Phone, ...]:
        seats, freed = self._record.seats, self._record.freed
        return tuple(Phone(key, name, self._books.get(key), game, freed.get(key)) for key, name, game in seats)

    def keep_keys(self, keys: tuple[str, ...]) -> None:
        with self._lock:
            self._save(replace(self._record, keys=keys), self._books)

    def keep_secured(self, secured: dict[str, str]) -> None:
        with self._lock:
            self._save(replace(self._record, secured=secured), self._books)

    def keep_phones(self, phones: tuple[Phone, ...], game: str) -> None:
        with self._lock:
            seats = tuple((one.key, one.name, game if one.only_in is None else one.only_in) for one in phones)
            freed = {one.key: one.freed for one in phones if one.freed}
            self._save(
                replace(self._record, seats=seats, freed=freed), {one.key: one.book for one in phones if one.book}
            )

    def _load(self) -> _Record:
        try:
            return _read(self._file)
        except (FileNotFoundError, NotADirectoryError):
            return _Record()
        except (OSError, ValueError):
            print(f"{self._file} cannot be read, so phones must join again.", file=sys.stderr)
            return _Record()

    def _load_book(self, key: str) -> Book | None:
        try:
            title, *passages = (self._folder / f"{key}.book").read_text(encoding="utf-8").split("\n")
        except (OSError, ValueError):
            return None
        return Book.of(title, passages) if passages else None

    def _save(self, record: _Record, books: dict[str, Book]) -> None:
        """If the disk is full, the seats are not saved and the game goes on."""
        if (record, books) == (self._record, self._books):
            return
        new = {key: book for key, book in books.items() if book is not self._books.get(key)}
        self._record, self._books = record, books
        try:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            for key, book in new.items():
                whole_files.write(self._folder / f"{key}.book", "\n".join((book.title, *book.passages)))
            # A game may have been forgotten since this host started, and its names must not come back.
            whole_files.write(self._file, codec.encode(_still_saved(record, self._home, also=(_LOBBY,))))
            for path in self._folder.glob("*.book"):
                if path.stem not in books:
                    path.unlink()
        except OSError as error:
            print(f"{self._folder} cannot be written ({error.strerror}), so seats end with this run.", file=sys.stderr)


def forget_seats(home: Path) -> None:
    """Leaves only the seats and books of games that are still saved."""
    folder = home / "phones"
    try:
        record = _read(folder / _SEATS)
    except (OSError, ValueError):
        record = _Record()
    record = _still_saved(record, home)
    kept = {f"{key}.book" for key, _, _ in record.seats}
    try:
        if record.keys:
            whole_files.write(folder / _SEATS, codec.encode(record))
            kept.add(_SEATS)
        for path in (*folder.glob("*.book"), *folder.glob("*.new"), *folder.glob(_SEATS)):
            if path.name not in kept:
                path.unlink()
    except OSError as error:
        raise TabletaleError(f"{folder} still holds players' names ({error.strerror}); delete that folder.") from error


def _read(file: Path) -> _Record:
    fresh = time.time() - file.stat().st_mtime < _KEPT_SECONDS
    return codec.decode(_Record, file.read_bytes()) if fresh else _Record()


def _still_saved(record: _Record, home: Path, also: tuple[str, ...] = ()) -> _Record:
    games = {*also, *(path.stem for path in GameStore(home).paths())}
    seats = tuple(seat for seat in record.seats if seat[2] in games)
    return replace(record, seats=seats, freed={key: record.freed[key] for key, _, _ in seats if key in record.freed})
