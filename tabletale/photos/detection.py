"""Finds the lines of print. Each is a curve and not a box, so that a line on a curled page can be straightened."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from tabletale.photos import networks
from tabletale.photos.pictures import Pixels, Points, moved, shrunk

_FIRST_LOOK = 640  # pixels along the longer side
_MOST_AREA = 1500 * 1100  # pixels, at the second look
_BEST_HEIGHT = 22  # pixels of a line, as the network likes it
_INK, _SURE = 0.3, 0.5  # of one pixel, and of a whole line
_MARGIN = 1.6  # the network marks only a line's core, and was trained with this ratio for growing it back
_MOST_LINES = 250
_STEPS = 24  # points along a curve


@dataclass(frozen=True, eq=False)
class Curve:
    middle: Points  # from one end of the line to the other
    height: float

    @cached_property
    def length(self) -> float:
        return float(np.linalg.norm(np.diff(self.middle, axis=0), axis=1).sum())

    @cached_property
    def centre(self) -> Points:
        return np.asarray(self.middle.mean(axis=0))

    @cached_property
    def along(self) -> Points:
        chord = self.middle[-1] - self.middle[0]
        return np.asarray(chord / np.linalg.norm(chord))

    @property
    def down(self) -> Points:
        return np.array([-self.along[1], self.along[0]])

    @property
    def is_short(self) -> bool:
        """A figure or two, whose shape does not show which way it runs."""
        return self.length < self.height * 1.7

    def reversed(self) -> Self:
        return replace(self, middle=self.middle[::-1])

    def facing(self, along: Points) -> Self:
        if not self.is_short:
            return self if self.along @ along >= 0 else self.reversed()
        across = abs(self.along @ along) < 0.7
        length, height = (self.height, self.length) if across else (self.length, self.height)
        return replace(self, height=height).turned(along, length)

    def turned(self, along: Points, length: float | None = None) -> Self:
        steps = np.linspace(-0.5, 0.5, _STEPS) * (length or self.length)
        return replace(self, middle=self.centre + np.outer(steps, along))


def find(pixels: Pixels) -> list[Curve]:
    """Finds the lines in two passes: one measures the print's slant and size, and the next corrects for them."""
    longest = max(pixels.shape[:2])
    rough = _look(pixels, np.array([1.0, 0.0]), min(_FIRST_LOOK / longest, 2))
    if not (lines := [curve for curve in rough if not curve.is_short]):
        return _look(pixels, np.array([1.0, 0.0]), min(2 * _FIRST_LOOK / longest, 2))
    height = float(np.percentile([line.height for line in lines], 25))
    return _look(pixels, main_direction(lines), min(max(_BEST_HEIGHT / height, _FIRST_LOOK / longest), 2), rough)


def main_direction(curves: Sequence[Curve]) -> Points:
    """Angles are doubled, so that a line and its reverse agree."""
    angle = np.angle(sum(complex(*curve.along) ** 2 * curve.length for curve in curves)) / 2
    return np.array([np.cos(angle), np.sin(angle)])


def _look(pixels: Pixels, along: Points, scale: float, around: Sequence[Curve] = ()) -> list[Curve]:
    turn = np.array([along, [-along[1], along[0]]])
    low, high = _bounds(pixels, turn, around)
    scale = min(scale, float(np.sqrt(_MOST_AREA / np.prod(high - low))))
    matrix = np.column_stack([turn, -low]) * scale
    small = shrunk(pixels, round(max(pixels.shape[:2]) * scale))
    from_small = matrix * [pixels.shape[1] / small.shape[1], pixels.shape[0] / small.shape[0], 1]
    width, height = (int(side) for side in np.ceil((high - low) * scale / 32) * 32)
    view = cv2.warpAffine(small, from_small, (width, height), flags=cv2.INTER_CUBIC, borderValue=(128, 128, 128))
    back = cv2.invertAffineTransform(matrix)
    curves = _curves(networks.run("detection", view[None])[0, 0])
    return [Curve(moved(curve.middle, back), curve.height / scale) for curve in curves]


def _bounds(pixels: Pixels, turn: Points, around: Sequence[Curve]) -> tuple[Points, Points]:
    """The bounds of the turned picture, without what is far from any print."""
    height, width = pixels.shape[:2]
    corners = np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ turn.T
    low, high = corners.min(axis=0), corners.max(axis=0)
    if not around:
        return low, high
    inked = np.concatenate([curve.middle for curve in around]) @ turn.T
    room = max(height, width) / 6
    return np.maximum(low, inked.min(axis=0) - room), np.minimum(high, inked.max(axis=0) + room)


def _curves(chances: Pixels) -> list[Curve]:
    count, labels, boxes, _ = cv2.connectedComponentsWithStats((chances > _INK).astype(np.uint8), connectivity=4)
    curves = []
    for label in sorted(range(1, count), key=lambda label: -boxes[label, cv2.CC_STAT_AREA])[:_MOST_LINES]:
        left, top, width, height, area = boxes[label]
        rows, columns = np.nonzero(labels[top : top + height, left : left + width] == label)
        if area >= 12 and chances[rows + top, columns + left].mean() >= _SURE:
            curves.append(_fitted(np.column_stack([columns + left, rows + top]).astype(float)))
    return curves


def _fitted(core: Points) -> Curve:
    centre = core.mean(axis=0)
    along = np.linalg.eigh(np.cov((core - centre).T))[1][:, 1]
    along = along if along[0] >= 0 else -along
    down = np.array([-along[1], along[0]])
    x, y = (core - centre) @ along, (core - centre) @ down
    length = float(np.ptp(x)) + 1
    thickness = len(core) / length + 1
    bend = np.polynomial.Polynomial.fit(x, y, min(int(length / thickness / 9), 5))
    margin = _MARGIN * length * thickness / (2 * (length + thickness))
    steps = np.linspace(x.min() - margin, x.max() + margin, _STEPS)
    inside = steps.clip(x.min() + thickness / 2, x.max() - thickness / 2)  # a polynomial runs wild at its ends
    heights = bend(inside) + bend.deriv()(inside) * (steps - inside)
    return Curve(centre + np.outer(steps, along) + np.outer(heights, down), thickness + 2 * margin)
