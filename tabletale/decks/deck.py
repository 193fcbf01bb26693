"""A deck as it was read, and its limits."""

from dataclasses import dataclass
from typing import Any

LARGEST_FILE = 2_000_000  # bytes
MOST_LINES = 10_000  # texts of a list
MOST_ENTRIES = 500  # of a box
LONGEST_TEXT = 500  # characters in one cell


@dataclass(frozen=True)
class Deck:
    game: str
    cards: tuple[tuple[str, ...], ...] = ()  # of a list: the texts on each card
    box: Any = None  # of any other deck, in the game's `box_type`
    notes: tuple[str, ...] = ()  # what was left out, and why
    most_players: int | None = None  # where its size limits them
