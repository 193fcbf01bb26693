"""What was read from a picture. The picture itself never reaches the conversation."""

from dataclasses import dataclass, field
from typing import Literal

Subject = Literal["cards", "page"]


@dataclass(frozen=True)
class SeenCard:
    """Whatever could not be read for certain is None, and is asked for."""

    name: str
    type: str | None = None
    points: int | None = None
    text: str = ""


@dataclass(frozen=True)
class Photo:
    cards: tuple[SeenCard, ...] = ()  # row by row, from the left
    passages: tuple[str, ...] = field(default=(), repr=False)  # of a page
    faults: tuple[str, ...] = ()  # keys of the `aim.` lines, the one to mend first in front
