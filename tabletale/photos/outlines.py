"""Where one card ends and the next begins: the table that shows between cards, and the sides of those that overlap."""

import cv2
import numpy as np

from tabletale.photos.pictures import Pixels, Points, grey, shrunk

_SIDE = 640  # pixels; outlines need no more
_STEEP = 22  # an edge, in Sobel's units
_LIKE_THE_TABLE = 14  # distance of colours


class Outlines:
    def __init__(self, pixels: Pixels, inked: Points) -> None:
        """`inked` are places that have print, and so are on a card."""
        small = shrunk(pixels, _SIDE)
        self._scale = small.shape[1] / pixels.shape[1]
        self._height, self._width = small.shape[:2]
        self._table = _table(small, self._places(inked))
        found = cv2.createLineSegmentDetector().detect(grey(small))[0]
        self._edges = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2) / self._scale
        self._inked = inked

    def _places(self, points: Points) -> tuple[Points, Points]:
        x, y = (points.reshape(-1, 2) * self._scale).astype(int).T
        return y.clip(0, self._height - 1), x.clip(0, self._width - 1)

    def table_between(self, one: Points, other: Points) -> bool:
        return bool(self._table[self._places(np.linspace(one, other, _SIDE))].any())

    def side_between(self, one: Points, other: Points, along: Points, shortest: float, slack: float = 0.15) -> bool:
        """Whether a straight edge, upright to print that runs `along`, parts two places. `slack` lengthens each."""
        starts, spans, path = self._edges[:, 0], self._edges[:, 1] - self._edges[:, 0], other - one
        lengths = np.linalg.norm(spans, axis=1)
        upright = (lengths > shortest) & (abs(spans @ along) < lengths * 0.45)
        with np.errstate(divide="ignore", invalid="ignore"):
            on_path = _cross(starts - one, spans) / _cross(path, spans)
            on_edge = _cross(starts - one, path) / _cross(path, spans)
        return bool((upright & (on_path > 0) & (on_path < 1) & (on_edge > -slack) & (on_edge < 1 + slack)).any())

    def cards_without_print(self) -> int:
        """Things of a card's shape, which are likely to be lying face down."""
        things = cv2.morphologyEx((~self._table).astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
        count = 0
        for outline in cv2.findContours(things, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            area, (short, long) = cv2.contourArea(outline), sorted(cv2.minAreaRect(outline)[1])
            is_card = 0.02 < area / things.size < 0.9 and area > short * long * 0.85 and 1.15 < long / short < 1.9
            places = (self._inked.reshape(-1, 2) * self._scale).tolist()
            count += is_card and all(cv2.pointPolygonTest(outline, place, False) < 0 for place in places)
        return count


def _cross(one: Points, other: Points) -> Points:
    return np.asarray(one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0])


def _table(small: Pixels, inked: tuple[Points, Points]) -> Pixels:
    """What reaches the picture's border without crossing an edge, and then narrow gaps of the same colour."""
    colours = cv2.cvtColor(cv2.medianBlur(small, 3), cv2.COLOR_BGR2LAB).astype(np.float32)
    smooth = cv2.GaussianBlur(colours, (0, 0), 1.2)
    steepness = np.hypot(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)).max(axis=2)
    flat = cv2.erode((steepness < _STEEP).astype(np.uint8), np.ones((3, 3), np.uint8))
    near_print: Pixels = np.zeros(flat.shape, np.uint8)
    near_print[inked] = 1
    near_print = cv2.dilate(near_print, np.ones((15, 15), np.uint8))
    sure = _from_the_border(flat, near_print)
    weights = cv2.blur(sure.astype(np.float32), (151, 151))[..., None]
    nearby = cv2.blur(colours * sure[..., None], (151, 151)) / np.maximum(weights, 1e-6)
    alike = np.linalg.norm((colours - nearby) * [0.5, 1, 1], axis=2) < _LIKE_THE_TABLE
    grown = _from_the_border((alike | sure).astype(np.uint8), np.zeros_like(flat))
    return sure if len(inked[0]) and grown[inked].mean() > 0.05 else grown  # white cards on a white table


def _from_the_border(mask: Pixels, avoiding: Pixels) -> Pixels:
    labels = cv2.connectedComponents(mask, connectivity=4)[1]
    border = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    return np.isin(labels, np.setdiff1d(border, [0, *np.unique(labels[avoiding > 0])]))
