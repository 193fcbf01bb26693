"""Draws cards in layouts chosen by chance, and book pages, as they would leave a printer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tabletale.conversation.games.smalltown.box import Face

CARD = (630, 880)
PAGE = (1300, 2000)
_TINTS = {"character": (150, 40, 40), "activity": (25, 80, 140), "setting": (30, 100, 55), "enhance": (95, 50, 135)}
_INK = (25, 22, 28)

Typeface = tuple[Path, Path]  # regular and bold


@dataclass(frozen=True)
class Layout:
    typeface: Typeface
    order: Sequence[str]  # from the top
    centred: bool
    band: bool  # the name is light on the type's colour
    capitals: bool
    points: str  # a wording, or the corner that holds a bare figure
    name_size: int
    text_size: int
    paper: tuple[int, int, int]


def layout(chance: random.Random, typeface: Typeface) -> Layout:
    orders = [
        ("type", "name", "points", "text", "art"),
        ("name", "art", "type", "text", "points"),
        ("name", "type", "art", "text", "points"),
        ("type", "art", "name", "text", "points"),
        ("points", "name", "text", "art", "type"),
    ]
    return Layout(
        typeface,
        chance.choice(orders),
        chance.random() < 0.5,
        chance.random() < 0.4,
        chance.random() < 0.3,
        chance.choice(["{} points", "{} Story Points", "Points: {}", "top left", "top right", "bottom left"]),
        chance.randint(50, 62),
        chance.randint(29, 35),
        chance.choice([(255, 255, 255), (250, 243, 222), (232, 238, 245)]),
    )


def wrapped(text: str, font: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def card(face: Face, style: Layout, chance: random.Random) -> Image.Image:
    image = Image.new("RGB", CARD, style.paper)
    pen, tint, (regular, bold) = ImageDraw.Draw(image), _TINTS[face.type], style.typeface
    in_a_corner = "{}" not in style.points
    parts = {
        "name": (face.name.upper() if style.capitals else face.name, ImageFont.truetype(bold, style.name_size)),
        "type": (face.type.upper(), ImageFont.truetype(bold, 32)),
        "points": ("" if in_a_corner else style.points.format(face.points), ImageFont.truetype(bold, 36)),
        "text": (f"Topic: {face.topic}. {face.advice}", ImageFont.truetype(regular, style.text_size)),
    }
    lines = {part: wrapped(text, font, CARD[0] - 110) for part, (text, font) in parts.items()}
    top, bottom = (125 if style.points.startswith(end) else 45 for end in ("top", "bottom"))
    spare = CARD[1] - top - bottom - sum(len(lines[part]) * font.size * 1.25 + 22 for part, (_, font) in parts.items())
    y = float(top)
    for part in style.order:
        if part == "art":
            _art(pen, (55, y, CARD[0] - 55, y + max(spare - 22, 1)), chance)
            y += spare
            continue
        font, banded = parts[part][1], style.band and part == "name"
        if banded:
            pen.rectangle((0, y - 8, CARD[0], y + len(lines[part]) * font.size * 1.25 + 6), tint)
        for line in lines[part]:
            place, anchor = ((CARD[0] / 2, y), "ma") if style.centred else ((55, y), "la")
            pen.text(place, line, "white" if banded else tint if part == "type" else _INK, font, anchor)
            y += font.size * 1.25
        y += 22
    if in_a_corner:
        x, y = (72 if "left" in style.points else CARD[0] - 72), (66 if "top" in style.points else CARD[1] - 66)
        pen.ellipse((x - 44, y - 44, x + 44, y + 44), tint)
        pen.text((x, y), str(face.points), "white", ImageFont.truetype(bold, 60), "mm")
    return image


def back(chance: random.Random) -> Image.Image:
    image = Image.new("RGB", CARD, chance.choice(list(_TINTS.values())))
    ImageDraw.Draw(image).rectangle((0, 0, *CARD), outline="white", width=22)
    _art(ImageDraw.Draw(image), (110, 220, CARD[0] - 110, CARD[1] - 220), chance)
    return image


def _art(pen: ImageDraw.ImageDraw, box: tuple[float, float, float, float], chance: random.Random) -> None:
    pen.rectangle(box, tuple(chance.randint(90, 230) for _ in "rgb"))
    for _ in range(9):
        corners = [(chance.uniform(box[0], box[2]), chance.uniform(box[1], box[3])) for _ in range(4)]
        pen.polygon(corners, tuple(chance.randint(20, 250) for _ in "rgb"))


def page(paragraphs: Sequence[str], typeface: Typeface, chance: random.Random) -> tuple[Image.Image, str]:
    """Justified, with split words, a running head and a number. The text that fitted comes back with it."""
    image, size = Image.new("RGB", PAGE, chance.choice([(252, 250, 245), (243, 234, 210)])), chance.randint(38, 44)
    pen, font, width = ImageDraw.Draw(image), ImageFont.truetype(typeface[0], size), PAGE[0] - 260
    head = chance.choice(["THE LONG WINTER", "A House by the Sea", "CHAPTER NINE"])
    pen.text((PAGE[0] / 2, 90), head, _INK, font.font_variant(size=size - 8), "ma")
    pen.text(chance.choice([(130, 90), (PAGE[0] / 2, PAGE[1] - 120)]), str(chance.randint(9, 400)), _INK, font)
    y, told = 200.0, []
    for paragraph in paragraphs:
        lines = _hyphenated(paragraph, font, width, indent := size * 1.2)
        if y + len(lines) * size * 1.3 > PAGE[1] - 170:
            continue
        told.append(paragraph)
        for at, words in enumerate(lines):
            x = 130 + (0 if at else indent)
            spare = (130 + width - x - sum(map(font.getlength, words))) / max(len(words) - 1, 1)
            for word in words:
                pen.text((x, y), word, _INK, font)
                x += font.getlength(word) + (spare if at < len(lines) - 1 else font.getlength(" "))
            y += size * 1.3
    return image, " ".join(told)


def _hyphenated(text: str, font: ImageFont.FreeTypeFont, width: float, indent: float) -> list[list[str]]:
    lines: list[list[str]] = [[]]
    for word in text.split():
        room = width - font.getlength(" ".join([*lines[-1], ""])) - (indent if len(lines) == 1 else 0)
        half = len(word) // 2
        if font.getlength(word) <= room:
            lines[-1].append(word)
        elif half > 2 and word.isalpha() and font.getlength(f"{word[:half]}-") <= room:
            lines[-1].append(f"{word[:half]}-")
            lines.append([word[half:]])
        else:
            lines.append([word])
    return lines
