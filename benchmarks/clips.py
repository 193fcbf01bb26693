"""The recordings that the benchmarks run on, and the rooms and noise that are added to them.

The folder holds read/ (libri_*, ocean_*), words/ (*_pico_* are wake words), noise/ (talk_* and babble_* among others)
and rooms/ (impulse responses). read/ and words/ have a manifest.tsv with the columns `file` and `text`.
"""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np

from voice.audio.files import load
from voice.audio.sound import FRAME, RATE, Samples, decibels

T = TypeVar("T")

_AUDIO = (".flac", ".wav", ".ogg", ".mp3")
_AUDIBLE_DB = 25.0  # under a recording's loudest frame


class MissingClipsError(Exception):
    """The folder has nothing for this section."""


@dataclass(frozen=True)
class Clip:
    path: Path
    text: str = ""

    @property
    def samples(self) -> Samples:
        return load(self.path)


@dataclass(frozen=True)
class Clips:
    folder: Path
    sample: int | None = None  # at most this many of each kind

    def some(self, items: Sequence[T], usual: int | None = None) -> list[T]:
        """Spread evenly, since neighbours in a manifest share a speaker."""
        count = min(self.sample or usual or len(items), len(items))
        return [items[at * len(items) // count] for at in range(count)]

    def read(self, prefix: str = "") -> list[Clip]:
        return self._needed(
            f"read/{prefix}*", [one for one in self._listed("read") if one.path.name.startswith(prefix)]
        )

    def words(self, *, wake: bool) -> list[Clip]:
        found = [one for one in self._listed("words") if ("_pico_" in one.path.name) == wake]
        return self._needed("words/*_pico_*" if wake else "words/*", found)

    def noise(self, prefix: str = "") -> list[Clip]:
        return self._needed(f"noise/{prefix}*", [Clip(path) for path in self._files("noise", prefix)])

    def room(self, number: int) -> Samples:
        """The rooms in turn."""
        return self._rooms[number % len(self._rooms)]

    def babble(self, number: int, size: int) -> Samples:
        """Another stretch for each number."""
        return np.resize(np.roll(self._babble[number % len(self._babble)], -number * RATE), size)

    @cached_property
    def _rooms(self) -> list[Samples]:
        return [_from_direct_sound(load(path)) for path in self._needed("rooms/*", self._files("rooms", ""))]

    @cached_property
    def _babble(self) -> list[Samples]:
        return [one.samples for one in self.noise("babble")]

    def _files(self, name: str, prefix: str) -> list[Path]:
        return sorted(path for path in (self.folder / name).glob(f"{prefix}*") if path.suffix in _AUDIO)

    def _listed(self, name: str) -> list[Clip]:
        manifest = self.folder / name / "manifest.tsv"
        if not manifest.is_file():
            return []
        with manifest.open(encoding="utf-8", newline="") as lines:
            rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
            return [Clip(self.folder / name / row["file"], row["text"]) for row in rows]

    def _needed(self, pattern: str, found: list[T]) -> list[T]:
        if not found:
            raise MissingClipsError(f"{self.folder} has no {pattern}")
        return found


def _from_direct_sound(response: Samples) -> Samples:
    """Begins at its peak and passes as much power as it is given, so a room changes neither timing nor level."""
    response = response[max(0, int(np.abs(response).argmax()) - 16) :][:RATE]
    return (response / np.linalg.norm(response)).astype(np.float32)


def convolved(samples: Samples, response: Samples) -> Samples:
    size = len(samples) + len(response) - 1
    padded = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(samples, padded) * np.fft.rfft(response, padded))[:size].astype(np.float32)


def at_level(samples: Samples, level: float) -> Samples:
    return samples * np.float32(10 ** ((level - decibels(samples)) / 20))


def in_room(samples: Samples, response: Samples) -> Samples:
    return at_level(convolved(samples, response), decibels(samples))


def with_noise(samples: Samples, noise: Samples, below: float) -> Samples:
    return samples + at_level(noise, decibels(samples) - below)


def quieter(samples: Samples, by: float) -> Samples:
    """Rounded to 16 bits again, as a microphone's would be."""
    return (np.round(samples * 10 ** (-by / 20) * 2**15) / 2**15).astype(np.float32)


def trimmed(samples: Samples) -> Samples:
    """Without the quiet around it, so that the gaps between speakers are the ones that were meant."""
    levels = np.array([decibels(samples[at : at + FRAME]) for at in range(0, len(samples), FRAME)])
    audible = np.flatnonzero(levels > levels.max() - _AUDIBLE_DB)
    return samples[max(0, audible[0] - 3) * FRAME : (audible[-1] + 3) * FRAME]
