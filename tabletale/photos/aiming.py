"""What was wrong with a picture, for somebody who cannot see the viewfinder. Sides are as the phone was held."""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from tabletale.photos.detection import Curve
from tabletale.photos.pictures import Pixels, Points, brightest, grey, shrunk

_DARK = 60  # of 255, for the brightest paper
_SMALLEST_PRINT = 13  # pixels of a line
_SOFT = 0.3  # see `_sharpness`


def side_near(pixels: Pixels, point: Points, room: float) -> str | None:
    height, width = pixels.shape[:2]
    gaps = {"left": point[0], "right": width - point[0], "top": point[1], "bottom": height - point[1]}
    side = min(gaps, key=gaps.__getitem__)
    return side if gaps[side] < room else None


def cut_at(pixels: Pixels, curve: Curve) -> str | None:
    """The side of the picture that a line runs into, or lies along."""
    ends = (side_near(pixels, end, curve.height * 0.25) for end in curve.middle[[0, -1]])
    return next(filter(None, ends), None) or side_near(pixels, curve.centre, curve.height * 0.3)


def cut_off(sides: Sequence[str | None]) -> list[str]:
    found = [side for side, _ in Counter(filter(None, sides)).most_common()]
    if {"left", "right"} <= set(found) or {"top", "bottom"} <= set(found):
        return ["too_close"]
    return [f"cut_{side}" for side in found]


def why_unread(pixels: Pixels, curves: Sequence[Curve]) -> str:
    """The likeliest reason that these lines could not be read, or that none was found."""
    if brightest(pixels) < _DARK:
        return "too_dark"
    if curves and np.median([curve.height for curve in curves]) < _SMALLEST_PRINT:
        return "too_far"
    if _has_glare(pixels):
        return "glare"
    if _sharpness(pixels) < _SOFT:
        return "blurred"
    return "unclear" if curves else "no_print"


def is_dark_or_blurred(pixels: Pixels) -> bool:
    return brightest(pixels) < _DARK or _sharpness(pixels) < _SOFT


def _has_glare(pixels: Pixels) -> bool:
    """A patch that is burnt out, on paper that is not."""
    small = grey(shrunk(pixels, 300))
    burnt = float((small >= 252).mean())
    return burnt > 0.01 and burnt < float(((small > 150) & (small < 245)).mean())


def _sharpness(pixels: Pixels) -> float:
    """How much of their steepness the strongest edges lose by blurring. Edges that are soft already lose little."""
    small = grey(shrunk(pixels, 1000)).astype(np.float32)
    sharp, soft = (cv2.GaussianBlur(small, (0, 0), sigma) for sigma in (0.8, 2.5))
    losses = []
    for direction in ((1, 0), (0, 1)):  # a shaken camera blurs one way only
        before, after = (np.percentile(abs(cv2.Sobel(one, -1, *direction)), 99.7) for one in (sharp, soft))
        losses.append(1 - after / before if before > 12 else 1.0)
    return float(min(losses))
