"""Voices as data. They are personal, so none is ever printed or written down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voice.audio.sound import Samples


@dataclass(frozen=True, eq=False)
class Voiceprint:
    vector: "Samples" = field(repr=False)
    seconds: float  # of speech behind it


def combined(prints: Sequence[Voiceprint]) -> Voiceprint:
    """One voiceprint for all that speech, taken as one person's."""
    seconds = sum(one.seconds for one in prints)
    first, *rest = (one.vector * (one.seconds / seconds) for one in prints)
    return Voiceprint(sum(rest, first), seconds)


@dataclass(frozen=True)
class Voices:
    """Who is at the table, by numbers that the application chooses."""

    known: Mapping[int, Voiceprint] = field(default_factory=dict, hash=False)
    unknown: int = 0  # people whose voices are still to be learnt
    readers: tuple[int, ...] = ()  # whose words a story may hold: the one who was called, and whoever reads for them
    more_quiet: float | None = None  # seconds longer that this reader gets. None if a reading cannot be added to

    @property
    def knows_reader(self) -> bool:
        return bool(self.readers) and self.readers[-1] in self.known
