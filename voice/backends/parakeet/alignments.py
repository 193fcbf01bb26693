"""A transducer as a `Tree` of texts, so that it is searched and scored as Whisper is.

At each row of sound it writes a token or a blank, and then skips some rows. Adding up all the ways to do that gives the
chance of each next token after any text. The blank then stands for the text's end.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice.audio.sound import Samples
from voice.backends.parakeet.network import Transducer

Chances = NDArray[np.float64]

_ROWS_AT_ONCE = 12  # more than can be skipped
_NEGLIGIBLE = 1e-9  # a share of a text's probability, which is not followed further
_LEAST = 1e-30  # keeps a logarithm finite
_TABLES_KEPT = 24  # a wide beam, and what grows from it. Each takes a quarter of a megabyte, and is soon made again


@dataclass(frozen=True)
class _Prefix:
    """The beginning of a text, and where in the sound its next token may come."""

    expected: Samples
    memory: Samples
    rows: slice
    chances: Chances  # of reaching each of those rows with nothing more written


class Alignments:
    def __init__(self, transducer: Transducer, sound: Samples) -> None:
        self._transducer, self._sound = transducer, sound
        self._prefixes: list[_Prefix] = []
        self._tables: dict[int, tuple[Samples, Samples]] = {}  # what `Transducer.join` gave for the latest

    def __len__(self) -> int:
        return len(self._prefixes)

    def grow(self, shoots: Sequence[tuple[int, int]]) -> Samples:
        """The first shoot has the parent -1, and the blank as its token."""
        return np.array([self._grown(parent, token) for parent, token in shoots], dtype=np.float32)

    def _grown(self, parent: int, token: int) -> Samples:
        expected, memory = self._transducer.predict(token, self._prefixes[parent].memory if parent >= 0 else None)
        chances = self._arrivals(parent, token)
        rows, tokens, durations = self._follow_blanks(expected, chances)
        self._tables.pop(len(self) - _TABLES_KEPT, None)
        self._tables[len(self)] = tokens, durations
        self._prefixes.append(_Prefix(expected, memory, rows, chances[rows]))
        following = np.einsum("r,rt->t", chances[rows].astype(np.float32), tokens)
        following[-1] = chances[len(self._sound) :].sum()
        return np.asarray(np.log(following + _LEAST))

    def _arrivals(self, parent: int, token: int) -> Chances:
        """The chance of landing on each row just after the token. The rows go on past the sound's end."""
        arrivals = np.zeros(len(self._sound) + _ROWS_AT_ONCE)
        if parent < 0 or not len((before := self._prefixes[parent]).chances):
            arrivals[0 if parent < 0 else -1] = 1
            return arrivals
        tokens, durations = self._tables.get(parent) or self._transducer.join(self._sound[before.rows], before.expected)
        written = before.chances * (tokens[:, token] + _LEAST)
        for skipped, shares in enumerate(durations.T):
            arrivals[before.rows.start + skipped : before.rows.stop + skipped] += written * shares
        return np.asarray(arrivals / arrivals.sum())

    def _follow_blanks(self, expected: Samples, chances: Chances) -> tuple[slice, Samples, Samples]:
        """Adds to `chances` the rows that blanks lead on to. Returns the rows that matter, and their tables."""
        start = stop = int(np.argmax(chances > _NEGLIGIBLE))
        parts: list[tuple[Samples, Samples]] = []
        while not parts or (stop < len(self._sound) and chances[stop:].sum() > _NEGLIGIBLE):
            parts.append(self._transducer.join(self._sound[stop : stop + _ROWS_AT_ONCE], expected))
            for tokens, durations in zip(*parts[-1], strict=True):
                chances[stop + 1 : stop + len(durations)] += chances[stop] * tokens[-1] * durations[1:]
                stop += 1
        tokens, durations = map(np.concatenate, zip(*parts, strict=True))
        return slice(start, stop), tokens, durations
