"""A PDF's title, and the lines of its text layer with their places on the page."""

import atexit
import ctypes
import math
import re
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from itertools import dropwhile, groupby, pairwise
from typing import Any

import pypdfium2
from pypdfium2 import raw

from tabletale.books import layout
from tabletale.books.faults import LARGEST_TEXT, LOCKED, UnreadableError, megabytes
from tabletale.books.layout import Line
from tabletale.books.marks import NOTE_MARK, raised

_MOST_PAGES = 5_000
_PAGES_SAMPLED = 20
_STAMP = 60  # characters
_PICTURE_SIDE = 2200  # pixels
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe for threads, and two phones can upload at once
_LONGEST_DRAWING = 10.0  # seconds that exit waits for a page
_HYPHENS = "\x02\ufffe"  # PDFium's marks for a hyphen that ends a line
_PIECE = re.compile(rf"\S[^\n{_HYPHENS}]*[{_HYPHENS}]?")
_IN_MARKS = "0123456789*†‡§¶[](),"
_LOCKS = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_NO_TITLE = re.compile(r"untitled.*|about:blank|.*\.(docx?|odt|rtf|txt|pdf|dvi|tex|indd|qxd|html?)", re.IGNORECASE)

_Letter = tuple[int, str]  # with its number in the page's text layer


def read(content: bytes) -> tuple[str, list[str]]:
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(content)) as document:
            title, pages = document.get_metadata_value("Title"), list(_pages(document))
    except (pypdfium2.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", None) in _LOCKS:
            raise UnreadableError(LOCKED) from error
        raise UnreadableError("is a damaged PDF; download it again, or use an EPUB or a text file") from error
    return "" if _NO_TITLE.fullmatch(title) else title, layout.paragraphs(pages)


def scanned_pages(content: bytes) -> int:
    """How many pages it has, if most are a picture with no more text than a scanner's stamp. Otherwise 0."""
    with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(content)) as document:
        sample = range(0, len(document), len(document) // _PAGES_SAMPLED + 1)
        return len(document) if sum(_is_a_picture(document, at) for at in sample) * 2 > len(sample) else 0


def _is_a_picture(document: Any, number: int) -> bool:
    with closing(document[number]) as page, closing(page.get_textpage()) as layer:
        boxes = [picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
        return bool(layer.count_chars() <= _STAMP and covered > math.prod(page.get_size()) * 0.3)


def pictures(content: bytes) -> Iterator[bytes]:
    """Each page as a grey picture file. One that PDFium cannot draw is passed over."""
    _stop_drawing_at_exit()
    for number in range(_MOST_PAGES):
        picture = None
        with _ONE_AT_A_TIME, suppress(pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(content)) as document:
            if number >= len(document):
                return
            with closing(document[number]) as page:
                drawn = page.render(scale=_PICTURE_SIDE / max(*page.get_size(), 1), grayscale=True)
                picture = b"P5 %d %d 255 " % (drawn.width, drawn.height) + drawn.to_numpy().tobytes()
                drawn.close()
        if picture:
            yield picture


@cache
def _stop_drawing_at_exit() -> None:
    """PDFium crashes if it is shut down while a thread draws. This is registered after its handlers, so runs first."""
    atexit.register(_ONE_AT_A_TIME.acquire, timeout=_LONGEST_DRAWING)


def _pages(document: Any) -> Iterator[list[Line]]:
    if len(document) > _MOST_PAGES:
        raise UnreadableError(f"has over {_MOST_PAGES:,} pages; choose a shorter book")
    room = LARGEST_TEXT
    for number in range(len(document)):
        with closing(document[number]) as page, closing(page.get_textpage()) as layer:
            if (room := room - layer.count_chars()) < 0:
                raise UnreadableError(f"has over {megabytes(LARGEST_TEXT)} of text; choose a shorter book")
            yield list(_lines(layer.raw, layer.count_chars()))


def _lines(layer: Any, count: int) -> Iterator[Line]:
    """PDFium also breaks a line wherever a letter is raised, so the pieces of one are put together again."""
    line: list[_Letter] = []
    for piece in _pieces(layer, count):
        if cap := _drop_cap(layer, piece):
            yield _line(layer, cap)
            piece = list(dropwhile(lambda letter: letter[1].isspace(), piece[len(cap) :]))
        if line:
            (before, old_height, old_size), (after, height, size) = (
                _place(layer, at) for at, _ in (line[-1], piece[0])
            )
            is_level = abs(height - old_height) <= max(size, old_size) * 0.6
            if after <= before or not is_level or max(size, old_size) > min(size, old_size) * 2:
                yield _line(layer, line)
                line = []
            elif size >= old_size and piece[0][1] not in ".,;:!?)’”/":
                line.append((piece[0][0], " "))
        line += piece
    if line:
        yield _line(layer, line)


def _pieces(layer: Any, count: int) -> Iterator[list[_Letter]]:
    """What PDFium takes for lines, without the spaces around them."""
    text = "".join(chr(min(raw.FPDFText_GetUnicode(layer, at), sys.maxunicode)) for at in range(count))
    for found in _PIECE.finditer(text):
        yield list(enumerate(re.sub(f"[{_HYPHENS}]", "-", found[0].rstrip()), start=found.start()))


def _drop_cap(layer: Any, piece: list[_Letter]) -> list[_Letter]:
    """PDFium puts one at the start of the line that it stands on, which is below the line that it begins."""
    text = "".join(letter for _, letter in piece[:8])
    if not (found := layout.CAPITAL.match(text)):
        return []
    cap, rest = piece[: found.end()], [at for at, letter in piece[found.end() :] if not letter.isspace()]
    return cap if rest and _place(layer, cap[-1][0])[2] > _place(layer, rest[0])[2] * layout.DROP_CAP else []


def _line(layer: Any, letters: list[_Letter]) -> Line:
    """Its height and size are those of most of its letters, which a drop cap or a footnote's mark is not."""
    inked = [at for at, letter in letters if not letter.isspace()]
    places = Counter(_place(layer, at)[1:] for at in reversed(inked[:: max(len(inked) // 5, 1)]))
    height, size = places.most_common(1)[0][0]

    def is_raised(letter: _Letter) -> bool:
        if letter[1] not in _IN_MARKS:
            return False
        _, its_height, its_size = _place(layer, letter[0])
        return its_size < size * 0.9 and its_height > height + size * 0.15

    runs = [(up, "".join(letter for _, letter in run)) for up, run in groupby(letters, is_raised)]
    text = ""
    for (up, run), (_, following) in pairwise([*runs, (False, "")]):
        text += raised(text, run, following) if up and NOTE_MARK.fullmatch(run) else run
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # PDFium gives an emoji in two halves
    left, right = _place(layer, inked[0])[0], _place(layer, inked[-1])[0]
    return Line(text.strip(), left, abs(right - left), height, size, noted=bool(NOTE_MARK.match(runs[0][1])))


def _place(layer: Any, at: int) -> tuple[float, float, float]:
    """How far along its line a letter is, how high, and its size, all in points and however the page is turned."""
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(layer, at, x, y)
    raw.FPDFText_GetMatrix(layer, at, matrix)
    turn = math.atan2(matrix.b, matrix.a)
    along = x.value * math.cos(turn) + y.value * math.sin(turn)
    height = y.value * math.cos(turn) - x.value * math.sin(turn)
    return along, round(height, 1), round(raw.FPDFText_GetFontSize(layer, at) * math.hypot(matrix.c, matrix.d), 1)
