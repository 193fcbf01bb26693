"""A picture file as pixels, and the few changes that make its print easier to find."""

import io
import warnings
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from tabletale.errors import BadInputError
from tabletale.photos.limits import MOST_PIXELS

Pixels = NDArray[Any]  # rows, columns, and blue, green and red
Points = NDArray[Any]  # x and y in the last axis

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "PPM")
_LONGEST_SIDE = 2600  # pixels; more shows nothing more of a page
_TOO_LARGE = f"The picture has over {MOST_PIXELS // 1_000_000} million pixels; take a smaller one."


def decoded(content: bytes) -> Pixels:
    """The way up that the camera was held."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise BadInputError(_TOO_LARGE)
            image.draft("RGB", (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
            pixels = np.asarray(_on_white(ImageOps.exif_transpose(image)))
    except Image.DecompressionBombError as error:
        raise BadInputError(_TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadInputError("That is not a whole JPEG, PNG, WebP, AVIF or TIFF picture; take it again.") from error
    return shrunk(cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), _LONGEST_SIDE)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # a scanner's 16 bits would be clipped to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def shrunk(pixels: Pixels, longest: int) -> Pixels:
    height, width = pixels.shape[:2]
    if (scale := longest / max(height, width)) >= 1:
        return pixels
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def grey(pixels: Pixels) -> Pixels:
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


def brightest(pixels: Pixels) -> float:
    """The brightness of the paper, ignoring glints."""
    return float(np.percentile(grey(shrunk(pixels, 200)), 98))


def brightened(pixels: Pixels) -> Pixels:
    return cv2.convertScaleAbs(pixels, alpha=min(max(235 / max(brightest(pixels), 1), 1), 6))


def moved(points: Points, matrix: Points) -> Points:
    result: Points = points @ matrix[:, :2].T + matrix[:, 2]
    return result
