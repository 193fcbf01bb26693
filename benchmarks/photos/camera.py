"""Lays print on a table, and photographs it as a hand would: turned, tilted, blurred, shaded and grainy."""

import random
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tabletale.photos.pictures import Pixels

_TABLES = [(120, 82, 50), (176, 140, 98), (45, 70, 55), (70, 70, 78), (205, 200, 192)]
_SIDE = 2000  # pixels, as the phone's page sends a picture


def laid_out(cards: Sequence[Image.Image], how: str, chance: random.Random) -> Image.Image:
    """A `fan` leaves the print in view, a `tight fan` hides some, and in a `grid` any card may be upside down."""
    width, height = cards[0].size
    sheet = Image.new("RGBA", (width * 6, height * 4))
    spread = chance.uniform(7, 11)
    for at, card in enumerate(cards):
        place = at - (len(cards) - 1) / 2
        if how in ("fan", "tight fan"):
            turn, radius = -place * spread, width * (0.9 if how == "fan" else 0.35) / np.radians(spread) + height / 2
            x, y = -radius * np.sin(np.radians(turn)), radius * (1 - np.cos(np.radians(turn)))
        elif how == "grid":
            turn = chance.uniform(-6, 6) + 180 * (chance.random() < 0.25)
            x, y = (at % 2 - 0.5) * width * 1.22, (at // 2 - 0.5) * height * 1.14
        else:
            turn, x, y = chance.uniform(-5, 5), place * width * 1.17, chance.uniform(-40, 40)
        _put(sheet, card, turn, sheet.width / 2 + x, sheet.height / 2 + y)
    return sheet.crop(sheet.getbbox())


def _put(sheet: Image.Image, card: Image.Image, turn: float, x: float, y: float) -> None:
    outline = Image.new("L", card.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *card.size), 28, 255)
    piece = Image.new("RGBA", (card.width + 40, card.height + 40))
    piece.paste((0, 0, 0, 110), (18, 23), outline)
    piece = piece.filter(ImageFilter.BoxBlur(5))
    piece.paste(card, (20, 20), outline)
    piece = piece.rotate(turn, Image.Resampling.BILINEAR, expand=True)
    sheet.alpha_composite(piece, (round(x - piece.width / 2), round(y - piece.height / 2)))


def curled(page: Image.Image, chance: random.Random) -> Image.Image:
    """Towards the spine, lines bend, letters crowd together, and the paper darkens."""
    pixels = np.asarray(page.convert("RGBA"))
    y, x = np.mgrid[-80 : page.height + 80, : page.width].astype(np.float32)
    side = chance.choice([-1, 1])
    near = np.exp(-(x if side < 0 else page.width - x) / (page.width * chance.uniform(0.14, 0.25)))
    lift = (y / page.height - chance.uniform(0.2, 0.8)) * chance.uniform(80, 190) + chance.uniform(-40, 40)
    across, down = (one.astype(np.float32) for one in (x + side * near * chance.uniform(40, 110), y + near * lift))
    bent = cv2.remap(pixels, across, down, cv2.INTER_LINEAR)
    bent[..., :3] = bent[..., :3] * (1 - near * chance.uniform(0.2, 0.5))[..., None]
    return Image.fromarray(bent)


def photographed(
    subject: Image.Image, chance: random.Random, shift: tuple[float, float] = (0, 0), turn: float | None = None
) -> Pixels:
    """`shift` moves it by a share of the picture, to aim badly."""
    if turn is None:
        turn = chance.uniform(0, 360) if chance.random() < 0.25 else chance.choice([0, 0, 90, 180, 270])
    angle = np.radians(turn + chance.uniform(-9, 9))
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * subject.size
    tilted = corners + np.array([[chance.uniform(-0.05, 0.05) for _ in "xy"] for _ in range(4)]) * subject.size
    turned = tilted @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    extent = np.ptp(turned, axis=0)
    size = (_SIDE, _SIDE * 3 // 4) if extent[0] > extent[1] else (_SIDE * 3 // 4, _SIDE)
    scale = min(size / extent) * chance.uniform(0.8, 0.96)
    placed = (turned - turned.min(axis=0) - extent / 2) * scale + np.add(shift, 0.5) * size
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), placed.astype(np.float32))
    seen = cv2.warpPerspective(np.asarray(subject.convert("RGBA")), matrix, size).astype(np.float32)
    noise = np.random.default_rng(chance.getrandbits(32))
    table = (_field(noise, (5, 160), size) * 0.07 + 1) * np.array(chance.choice(_TABLES), np.float32)
    scene = table + (seen[..., :3] - table) * (seen[..., 3:] / 255)
    light = (1 - abs(_field(noise, (3, 3), size)) * 0.2).clip(0.4, 1) * chance.uniform(0.55, 0.98)
    scene = cv2.GaussianBlur(scene * light, (0, 0), chance.uniform(0.6, 1.6)) * [chance.uniform(1, 1.08), 1, 0.9]
    scene += noise.standard_normal((*scene.shape[:2], 1), np.float32) * chance.uniform(2, 6)
    return np.asarray(scene.clip(0, 255), np.uint8)[..., ::-1]


def _field(noise: np.random.Generator, cells: tuple[int, int], size: tuple[int, int]) -> Pixels:
    return cv2.resize(noise.standard_normal(cells[::-1], np.float32), size, interpolation=cv2.INTER_CUBIC)[..., None]


def jpeg(pixels: Pixels) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
