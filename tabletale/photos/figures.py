"""Finds a figure that stands alone, such as points in a card's corner. The detection network often passes one over."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from tabletale.photos.detection import Curve
from tabletale.photos.pictures import Pixels, Points, grey, shrunk

_SIZE = 26  # pixels of a card's name, at which the search is made
_MOST = 40


def lone_marks(pixels: Pixels, lines: Sequence[Curve], height: float) -> list[Curve]:
    """Marks of about a line's height, on a plain ground and outside every line. Each gets a square around it."""
    small = grey(shrunk(pixels, round(max(pixels.shape[:2]) * _SIZE / height)))
    scale = small.shape[1] / pixels.shape[1]
    size = height * scale
    in_a_line = np.zeros_like(small)
    for line in lines:
        cv2.polylines(in_a_line, [(line.middle * scale).astype(np.int32)], False, 1, max(round(line.height * scale), 1))
    found: list[Curve] = []
    for _, centre, tall in sorted(_marks(small, in_a_line, size), key=lambda mark: -mark[0]):
        mark = Curve(centre / scale + np.array([[-0.55, 0], [0.55, 0]]) * tall / scale, tall * 1.45 / scale)
        if not any(is_on(mark, other) and 0.75 < mark.height / other.height < 1.33 for other in found):
            found.append(mark)  # a ring and the figure in it are both tried
    return found[:_MOST]


def is_on(mark: Curve, other: Curve) -> bool:
    return bool(np.linalg.norm(mark.centre - other.centre) < min(mark.height, other.height) / 2)


def _marks(small: Pixels, in_a_line: Pixels, size: float) -> Iterator[tuple[float, Points, float]]:
    """How well each stands out, its centre and its height."""
    finder = cv2.MSER.create(delta=4, min_area=max(int(size**2 * 0.03), 4), max_area=int(size**2 * 1.5) + 8)
    for region, (left, top, width, height) in zip(*finder.detectRegions(small), strict=True):
        if in_a_line[top + height // 2, left + width // 2] or min(left, top) < 4:
            continue
        centre, sides, _ = cv2.minAreaRect(np.asarray(region))
        if not (size * 0.4 < max(sides) < size * 1.8 and max(sides) > min(sides) * 1.1):
            continue
        patch = small[top - 4 : top + height + 4, left - 4 : left + width + 4]
        mark = np.zeros_like(patch)
        mark[np.asarray(region)[:, 1] - top + 4, np.asarray(region)[:, 0] - left + 4] = 1
        near, far = (cv2.dilate(mark, np.ones((side, side), np.uint8)) for side in (5, 7))
        ground = patch[far > near]
        standing_out = abs(float(patch[mark > 0].mean() - ground.mean())) / (float(ground.std()) + 2)
        if standing_out > 4:
            yield standing_out, np.array(centre), max(sides)
