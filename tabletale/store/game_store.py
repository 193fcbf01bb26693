"""All the saved games in one folder."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tabletale.errors import BadInputError, TabletaleError
from tabletale.store import saved
from tabletale.store.database import explained
from tabletale.store.journal import lock
from tabletale.store.saved import SavedGame

_SUFFIX = ".tale"


@dataclass(frozen=True)
class GameStore:
    home: Path

    @property
    def folder(self) -> Path:
        return self.home / "games"

    def path(self, game_id: str) -> Path:
        return self.folder / f"{game_id}{_SUFFIX}"

    def new_id(self) -> str:
        while self.path(game_id := f"{time.strftime('%Y%m%d')}-{secrets.token_hex(2)}").exists():
            continue
        return game_id

    def paths(self) -> list[Path]:
        """The saved games' files, the most recently played first."""
        with explained(self.folder):
            return sorted(self.folder.glob(f"*{_SUFFIX}"), key=saved.last_played, reverse=True)

    def games(self, faults: list[TabletaleError] | None = None) -> Iterator[SavedGame]:
        """The saved games. An unreadable file does not hide the others."""
        for path in self.paths():
            try:
                yield saved.read(path)
            except TabletaleError as fault:
                if faults is not None:
                    faults.append(fault)

    def find(self, game_id: str | None) -> Path:
        """The latest game, or the one with this id. Ids are looked up and never joined to a path."""
        paths = self.paths()
        if game_id is None and not paths:
            raise BadInputError("There are no saved games yet; start one with `tabletale play`.")
        for path in paths:
            if game_id in (None, path.stem):
                return path
        raise BadInputError(f"There is no saved game {game_id!r}; `tabletale games` lists them.")

    def forget(self, game_id: str) -> None:
        path = self.find(game_id)
        held = lock(path)
        with explained(path):
            path.unlink()
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            held.release()
            path.with_suffix(".lock").unlink(missing_ok=True)
