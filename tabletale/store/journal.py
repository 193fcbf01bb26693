"""The game being hosted. Each call is one transaction, durable before it returns."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from tabletale import whole_files
from tabletale.conversation.effects import Save, SaveArrangements, SaveText
from tabletale.conversation.game import Match
from tabletale.errors import TabletaleError
from tabletale.store import codec, saved, steps
from tabletale.store.database import SCHEMA, connect, decoding, explained


def lock(path: Path) -> FileLock:
    """Held against a second host. The system lets go of it however this process ends."""
    held = FileLock(path.with_suffix(".lock"), blocking=False)
    try:
        with explained(path):
            held.acquire()
    except TabletaleError as error:
        if isinstance(error.__cause__, Timeout):
            raise TabletaleError(f"Game {path.stem} is open in another Tabletale; close that one first.") from error
        raise
    return held


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = lock(path)
        with ExitStack() as on_failure, explained(path), decoding(path):
            on_failure.callback(self._lock.release)
            self._database = connect(path)
            on_failure.callback(self._database.close)
            steps.migrate(self._database)
            on_failure.pop_all()

    @classmethod
    def create(cls, path: Path, first: Match[Any]) -> Self:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with (
                whole_files.drafting(path, replace=False) as draft,
                closing(connect(draft, create=True)) as database,
                database,
            ):
                database.executescript(f"BEGIN; {SCHEMA}")
                game = first.game.key, time.time(), time.time(), codec.encode(first.arrangements)
                database.execute("INSERT INTO game VALUES (?, ?, ?, 0, ?, ?)", (*game, codec.encode(first.state)))
                database.execute("INSERT INTO box VALUES (?)", (codec.encode(first.box),))
                database.execute("INSERT INTO steps VALUES (0, '', '', '{}')")
                database.executemany("INSERT INTO passages VALUES (?, 0, ?)", enumerate(first.passages))
        return cls(path)

    def close(self) -> None:
        self._database.close()
        self._lock.release()

    def load(self) -> Match[Any]:
        with explained(self.path):
            return saved.load(self._database, self.path).match

    def save(self, save: Save, *, played: bool = True) -> None:
        """A change that is not `played` leaves the game in its place among the saved ones."""
        state, moves = codec.encode(save.match.state), codec.encode_moves(save.moves)
        with explained(self.path), decoding(self.path), self._database as database:
            step = self._step()
            if save.step is None:
                steps.amend(database, step, moves, state)
            else:
                self._drop_undone(step)
                step += 1
                steps.add(database, step, save.step, moves, state)
            self._store_words(save, step)
            self._move_to(step, played=played)
            self._store_arrangements(save.match)

    def save_arrangements(self, save: SaveArrangements) -> None:
        with explained(self.path), self._database as database:
            self._store_arrangements(save.match)
            if save.keep_recordings is not None:
                recorded = {passage for (passage,) in database.execute("SELECT passage FROM recordings")}
                unwanted = [(passage,) for passage in recorded - save.keep_recordings]
                database.executemany("DELETE FROM recordings WHERE passage = ?", unwanted)

    def save_text(self, save: SaveText) -> None:
        """Saves changed words. Those that were erased stay erased."""
        text = save.match.passages[save.passage]
        with explained(self.path), self._database as database:
            database.execute("UPDATE passages SET text = ? WHERE id = ? AND text IS NOT NULL", (text, save.passage))
            self._store_arrangements(save.match)

    def rewind(self, kind: type, *, forward: bool) -> tuple[Any, str]:
        """The state one step back or forward, with the name of that step. None at either end."""
        with explained(self.path), decoding(self.path), self._database as database:
            step = self._step()
            crossed = step + 1 if forward else step
            row = database.execute("SELECT name FROM steps WHERE number = ? AND number > 0", (crossed,)).fetchone()
            if row is None:
                return None, ""
            steps.cross(database, crossed, forward=forward)
            self._move_to(step + 1 if forward else step - 1)
            return codec.decode(kind, steps.current(database)), row[0]

    def _step(self) -> int:
        return int(self._database.execute("SELECT step FROM game").fetchone()[0])

    def _move_to(self, step: int, *, played: bool = True) -> None:
        now = time.time() if played else None
        self._database.execute("UPDATE game SET step = ?, played = coalesce(?, played)", (step, now))

    def _store_arrangements(self, match: Match[Any]) -> None:
        self._database.execute("UPDATE game SET arrangements = ?", (codec.encode(match.arrangements),))

    def _drop_undone(self, step: int) -> None:
        """A new move ends the chance to redo, so the words that were undone need not be kept."""
        undone = self._database.execute("SELECT id FROM passages WHERE step > ?", (step,)).fetchall()
        self._erase(undone)
        self._database.execute("DELETE FROM steps WHERE number > ?", (step,))

    def _store_words(self, save: Save, step: int) -> None:
        (stored,) = self._database.execute("SELECT coalesce(max(id) + 1, 0) FROM passages").fetchone()
        new = [(at, step, text) for at, text in enumerate(save.match.passages[stored:], start=stored)]
        self._database.executemany("INSERT INTO passages VALUES (?, ?, ?)", new)
        sounds = [(at, codec.encode_recording(one.samples), one.lead, one.tail) for at, one in save.recordings.items()]
        self._database.executemany("INSERT INTO recordings VALUES (?, ?, ?, ?)", sounds)
        self._erase([(passage,) for passage in save.erased])

    def _erase(self, passages: list[tuple[int]]) -> None:
        """The row stays, empty, so that its id is never given to other words."""
        self._database.executemany("UPDATE passages SET text = NULL, step = 0 WHERE id = ?", passages)
        self._database.executemany("DELETE FROM recordings WHERE passage = ?", passages)
