"""Players' phones: their seats, their claims on a seat, and how they join."""

from dataclasses import dataclass
from typing import Literal

from tabletale.conversation.books import Book


@dataclass(frozen=True)
class Phone:
    key: str
    name: str  # of its player, which lasts from the lobby through one game after another
    book: Book | None = None
    # A phone may not return after a restart, so until it does it holds its seat only in the game that it was playing.
    only_in: str | None = None
    # The phone has gone, and this keeps its place for the next. The hand is read aloud once the table has asked.
    freed: Literal["private", "aloud"] | None = None


@dataclass(frozen=True)
class Claim:
    """Somebody wants a seat that a phone holds."""

    holder: str  # that phone's key
    by: str | None  # another phone's key, or None where the table wants the seat freed
    stage: Literal["offered", "asked", "declined"]


@dataclass(frozen=True)
class Unsealed:
    """Words that were handed in and taken back."""

    id: int
    round: int
    passages: tuple[int, ...]


@dataclass(frozen=True)
class Invitation:
    address: str
    code: str
    others: tuple[str, ...] = ()  # addresses to try if that one is not on the phones' network
