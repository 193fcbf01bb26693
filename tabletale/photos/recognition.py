"""Reads one line of print, and says whether the reading can be trusted."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from spellchecker import SpellChecker

from tabletale.photos import networks
from tabletale.photos.detection import Curve
from tabletale.photos.pictures import Pixels, Points

_HEIGHT = 48  # pixels, as the networks take a line
_WIDEST = 2400
_DIRECTION_WIDTH = 192
_SURE, _UNSURE = 0.97, 0.85  # mean chance of a letter. Between the two, the dictionary decides
_WORD = re.compile(r"[^\W\d_]{2,}(?:'[a-z]+)?")


@dataclass(frozen=True, eq=False)
class Line:
    curve: Curve
    text: str
    chance: float  # the mean of its letters'
    weakest: float

    @property
    def is_legible(self) -> bool:
        """Names and rare words are in no dictionary, so they count against a line only where letters are in doubt."""
        words = _WORD.findall(self.text.replace("’", "'").removesuffix("-"))
        unknown = sum(not is_word(word) for word in words)
        if self.chance >= _SURE:
            return self.weakest > 0.6 or unknown <= max(len(words) // 3, 0)
        return self.chance >= _UNSURE and unknown <= len(words) // 6


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker(distance=1)


def is_word(word: str) -> bool:
    return word.casefold().removesuffix("'s") in _dictionary()


@cache
def _alphabet() -> tuple[Points, list[str]]:
    """The network knows 18,000 characters. Kept to Latin script, it cannot take an ornament for a Chinese one."""
    known = ["", *networks.network("recognition").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    kept = [at for at, letter in enumerate(known) if letter < "\u0180" or letter in "‘’“”–—…€"]
    return np.array(kept), [unicodedata.normalize("NFC", known[at]) for at in kept]


def straightened(pixels: Pixels, curve: Curve) -> Pixels:
    width = int(np.clip(curve.length * _HEIGHT / curve.height, 16, _WIDEST))
    steps, places = np.linspace(0, len(curve.middle) - 1, width), np.arange(len(curve.middle))
    middle = np.column_stack([np.interp(steps, places, curve.middle[:, axis]) for axis in (0, 1)])
    # Upright strokes stay upright where a page curls, so the line is slid straight and not bent straight.
    grid = middle + np.linspace(-0.5, 0.5, _HEIGHT)[:, None, None] * curve.height * curve.down
    x, y = grid.astype(np.float32).transpose(2, 0, 1)
    return cv2.remap(pixels, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def read(pixels: Pixels, curve: Curve) -> Line:
    strip = cv2.normalize(straightened(pixels, curve), np.empty(0), 0, 255, cv2.NORM_MINMAX)
    padded = cv2.copyMakeBorder(strip, 0, 0, 0, max(96 - strip.shape[1], 8), cv2.BORDER_CONSTANT, value=(128,) * 3)
    kept, letters = _alphabet()
    chances = networks.run("recognition", padded[None])[0][:, kept]
    best = chances.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    peaks = np.maximum.reduceat(chances.max(axis=1), starts)
    found = [(letters[best[start]], float(peak)) for start, peak in zip(starts, peaks, strict=True)]
    sure = [peak for letter, peak in found if letter.isalnum()] or [0.0]
    return Line(curve, " ".join("".join(letter for letter, _ in found).split()), float(np.mean(sure)), min(sure))


def is_upside_down(pixels: Pixels, curves: Sequence[Curve]) -> bool:
    """The lines all run one way. A small network votes, and where it is unsure both readings are compared."""
    longest = sorted(curves, key=lambda curve: -curve.length / curve.height)[:6]
    pieces = [piece for curve in longest for piece in _pieces(straightened(pixels, curve))]
    both = networks.run("direction", np.array([*pieces, *(piece[::-1, ::-1] for piece in pieces)]))[:, 1]
    vote = float(both[: len(pieces)].mean() - both[len(pieces) :].mean())
    if abs(vote) > 0.6 and len(pieces) > 1:
        return vote > 0
    upright = sum(read(pixels, curve).chance - read(pixels, curve.reversed()).chance for curve in longest[:2])
    return upright - vote * 0.1 < 0


def _pieces(strip: Pixels) -> list[Pixels]:
    if strip.shape[1] < _DIRECTION_WIDTH:
        return [cv2.copyMakeBorder(strip, 0, 0, 0, _DIRECTION_WIDTH - strip.shape[1], cv2.BORDER_WRAP)]
    return [strip[:, :_DIRECTION_WIDTH], strip[:, -_DIRECTION_WIDTH:]]
