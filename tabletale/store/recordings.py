"""The sound of what was read, for those who agreed to have it kept."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tabletale.store.database import connect, explained


@dataclass(frozen=True)
class Stored:
    flac: bytes  # 16 kHz mono
    lead: str  # words in it before the passage's own, such as "the title is"
    tail: str  # and after them, such as "end scene"


def read(path: Path, passages: Sequence[int]) -> list[Stored]:
    """A recording for each passage, or none at all: with some missing, half a sentence would be lost."""
    query = "SELECT flac, lead, tail FROM recordings WHERE passage = ?"
    with explained(path), closing(connect(path)) as database:
        rows = [database.execute(query, (passage,)).fetchone() for passage in passages]
    return [Stored(*row) for row in rows] if all(rows) else []
