"""A deck as large-print cards to cut out: black on white, in a plain typeface, four to a sheet."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from tabletale.decks.formats import PrintedCard
from tabletale.errors import BadInputError

_SHEET = 210 * mm, 279 * mm  # fits A4 and Letter alike
_CARD = 94 * mm, 128 * mm
_MARGIN = 6 * mm
_LEADING = 1.25
_SIZES = {"type": 18, "name": 28, "points": 20, "text": 18, "prompt": 24}  # points
# ReportLab's own comes first. The others are looked for on the system, where a deck has letters that it lacks.
_TYPEFACES = (
    ("Vera.ttf", "VeraBd.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("arial.ttf", "arialbd.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("Arial Unicode.ttf", "Arial Unicode.ttf"),
)

_Line = tuple[str, TTFont, float, float]  # with its size, and how far its baseline is from the top


def pdf(title: str, cards: Sequence[PrintedCard]) -> bytes:
    fonts, out = _typeface({letter for card in cards for _, text in card for letter in text}), io.BytesIO()
    canvas = Canvas(out, pagesize=_SHEET, invariant=True, lang="en", initialFontName=fonts[0].fontName)
    canvas.setTitle(title)
    for at, card in enumerate(cards):
        left, top = _SHEET[0] / 2 + (at % 2 - 1) * _CARD[0], _SHEET[1] / 2 + (1 - at // 2 % 2) * _CARD[1]
        canvas.rect(left, top - _CARD[1], *_CARD)
        for text, font, size, down in _fitted(card, fonts):
            canvas.setFont(font.fontName, size)
            canvas.drawString(left + _MARGIN, top - down, text)
        if at % 4 == 3:
            canvas.showPage()
    canvas.save()
    return out.getvalue()


def _typeface(letters: set[str]) -> tuple[TTFont, TTFont]:
    missing = letters
    for regular, bold in _TYPEFACES:
        with suppress(TTFError):
            fonts = TTFont(regular, regular), TTFont(bold, bold)
            missing = {one for one in letters if not one.isspace() and ord(one) not in fonts[0].face.charToGlyph}
            if not missing:
                for font in fonts:
                    registerFont(font)
                return fonts
    raise BadInputError(f"No typeface here can print {' '.join(sorted(missing)[:5])}; take that out of the deck.")


def _fitted(card: PrintedCard, fonts: tuple[TTFont, TTFont]) -> list[_Line]:
    """Lays the card's text out. The print is made smaller only where it would not fit."""
    layouts = (list(_laid_out(card, fonts, 0.95**step)) for step in count())
    return next(lines for lines in layouts if lines[-1][3] <= _CARD[1] - _MARGIN)


def _laid_out(card: PrintedCard, fonts: tuple[TTFont, TTFont], scale: float) -> Iterator[_Line]:
    down, width = _MARGIN, _CARD[0] - 2 * _MARGIN
    for role, text in card:
        font, size = fonts[role in ("name", "points")], _SIZES[role] * scale
        widest = max(font.stringWidth(word, size) for word in text.split())
        size *= min(max(width / widest, 0.6), 1)  # a long word is made to fit, and is broken only if it cannot
        for line in _wrapped(text, font, size, width):
            down += size * _LEADING
            yield line, font, size, down - size * (_LEADING - 1)
        down += size * (1.2 if role == "prompt" else 0.5)


def _wrapped(text: str, font: TTFont, size: float, width: float) -> Iterator[str]:
    while text:
        fits = next((at for at in range(1, len(text)) if font.stringWidth(text[: at + 1], size) > width + 1), len(text))
        end = fits if fits == len(text) or " " not in text[: fits + 1] else text.rindex(" ", 0, fits + 1)
        yield text[:end]
        text = text[end:].lstrip()
