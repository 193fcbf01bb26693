"""A photographed page, or two facing pages, as the passages of a book."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cmp_to_key
from itertools import pairwise

import numpy as np

from tabletale.books.passages import passages
from tabletale.conversation.photos import Photo
from tabletale.photos import aiming, detection, recognition
from tabletale.photos.detection import Curve
from tabletale.photos.pictures import Pixels, Points, brightened
from tabletale.photos.printed_lines import GAP, joined

_APART = 1.4  # times the usual distance between lines
_NUMBER = re.compile(r"\W*((?i:page) )?(\d{1,4}|[ivxl]{1,7})\W*")
_NUMBERED = re.compile(r"\W*\d{1,4}\b.*|.*\b\d{1,4}\W*")
_ENDS_A_SENTENCE = re.compile(r"[.!?][\"'”’)]*$")
_MOST_LOST = 0.3  # of a page's lines; with more it is better taken again


@dataclass(frozen=True, eq=False)
class _Row:
    """One printed line, which may have been found in pieces. `path` is in the page's own frame."""

    pieces: tuple[Curve, ...]
    path: Points

    @property
    def left(self) -> float:
        return float(self.path[0, 0])

    @property
    def right(self) -> float:
        return float(self.path[-1, 0])

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return max(self.pieces, key=lambda piece: piece.length).height

    def below(self, other: "_Row") -> float:
        """Measured where both have print, since the lines of a curled page rise and fall together."""
        x = (max(self.left, other.left) + min(self.right, other.right)) / 2
        return float(np.interp(x, *self.path.T) - np.interp(x, *other.path.T))


def read(picture: Pixels, scanned: bool = False) -> Photo:
    """A scan has no camera to aim, so whatever can be read of it is kept."""
    pixels = brightened(picture)
    curves = detection.find(pixels)
    if not (long := [curve for curve in curves if not curve.is_short]):
        return Photo(faults=(aiming.why_unread(picture, curves),))
    along = detection.main_direction(long)
    along = -along if recognition.is_upside_down(pixels, [curve.facing(along) for curve in long]) else along
    level = [curve.facing(along) for curve in curves if curve.is_short or abs(curve.along @ along) > 0.8]
    columns = _whole(pixels, [_rows(column) for column in _columns([_row(curve, along) for curve in level])])
    rows = [row for column in columns for row in column]
    cuts = [None if scanned else _cut_at(pixels, row) for row in rows]
    if not rows or sum(map(bool, cuts)) > len(rows) * _MOST_LOST:
        return Photo(faults=tuple(aiming.cut_off(cuts)) or ("unclear",))
    texts = {row: GAP if cut else _text(pixels, row) for row, cut in zip(rows, cuts, strict=True)}
    lost = [row for row, cut in zip(rows, cuts, strict=True) if texts[row] == GAP and not cut]
    found = tuple(passages(map(joined, _paragraphs(columns, texts))))
    if not found or (len(lost) > len(rows) * _MOST_LOST and not scanned):
        return Photo(faults=(aiming.why_unread(picture, long),))
    faults = aiming.cut_off([*cuts, *(side for column in columns for side in _runs_off(pixels, column))])
    return Photo(passages=found, faults=(*faults, *(["lines_lost"] if lost else [])))


def _row(curve: Curve, along: Points) -> _Row:
    return _Row((curve,), curve.middle @ np.array([along, [-along[1], along[0]]]).T)


def _columns(pieces: Sequence[_Row]) -> list[list[_Row]]:
    """Splits the rows into columns, where hardly any line crosses."""
    if not pieces:
        return []
    places = np.linspace(min(piece.left for piece in pieces), max(piece.right for piece in pieces), 400)
    crossing = sum(((places > one.left + one.height / 2) & (places < one.right - one.height / 2)) * 1 for one in pieces)
    filled = np.asarray(crossing) > np.max(crossing) * 0.12
    runs = np.split(places, np.flatnonzero(np.diff(filled)) + 1)[0 if filled[0] else 1 :: 2]
    columns: list[list[_Row]] = [[] for _ in runs or [places]]
    for piece in pieces:
        overlaps = [min(piece.right, run[-1]) - max(piece.left, run[0]) for run in runs or [places]]
        columns[int(np.argmax(overlaps))].append(piece)
    return [column for column in columns if column]


def _rows(pieces: Sequence[_Row]) -> list[_Row]:
    rows: list[_Row] = []
    for piece in sorted(pieces, key=lambda piece: piece.left):
        before = [row for row in rows if row.right < piece.left + piece.height * 1.5 and row.left < piece.left]
        row = min(before, key=lambda row: _step(row, piece), default=None)
        if row and _step(row, piece) < min(row.height, piece.height) * 0.45:
            path = np.concatenate([row.path[row.path[:, 0] < piece.left], piece.path])
            rows[rows.index(row)] = _Row((*row.pieces, *piece.pieces), path)
        else:
            rows.append(piece)
    return sorted(rows, key=cmp_to_key(_order))


def _order(one: _Row, other: _Row) -> int:
    return int(np.sign(one.below(other)))


def _step(row: _Row, piece: _Row) -> float:
    """How far a piece is from going on where a row ends. A drop cap goes on at its top."""
    is_drop_cap = row.pieces[-1].is_short and row.height > piece.height * 1.7
    return float(abs(piece.path[0, 1] - row.path[-1, 1] + (row.height * 0.35 - piece.height * 0.4) * is_drop_cap))


def _cut_at(pixels: Pixels, row: _Row) -> str | None:
    return next(filter(None, (aiming.cut_at(pixels, piece) for piece in row.pieces)), None)


def _whole(pixels: Pixels, columns: list[list[_Row]]) -> list[list[_Row]]:
    """Drops a strip of the facing page, and whatever lies beside the book."""
    widths = [float(np.percentile([row.width for row in column], 75)) for column in columns]
    wide = [column for column, width in zip(columns, widths, strict=True) if width > max(widths) * 0.6]
    uncut = [column for column in wide if sum(bool(_cut_at(pixels, row)) for row in column) <= len(column) * _MOST_LOST]
    return uncut or wide


def _runs_off(pixels: Pixels, column: Sequence[_Row]) -> Iterator[str | None]:
    """Where the next line would be outside the picture, there may be more of the page."""
    for row, way in ((column[0], -1), (column[-1], 1)) if len(column) > 3 else ():
        main = max(row.pieces, key=lambda piece: piece.length)
        if row.width > max(other.width for other in column) * 0.3:
            yield from (
                aiming.side_near(pixels, end + main.down * way * row.height * 1.3, 0) for end in main.middle[[0, -1]]
            )


def _text(pixels: Pixels, row: _Row) -> str:
    lines = [recognition.read(pixels, piece) for piece in row.pieces]
    kept = [line for line in lines if line.is_legible or not line.curve.is_short]  # less specks and ornaments
    if not all(line.is_legible for line in kept):
        return GAP
    text = ""
    for line in kept:
        is_capped = (
            len(text) == 1 and text.isupper() and (text not in "AI" or not recognition.is_word(line.text.split()[0]))
        )
        text += line.text if is_capped or not text else f" {line.text}"
    return text


def _paragraphs(columns: Sequence[Sequence[_Row]], texts: dict[_Row, str]) -> list[list[str]]:
    paragraphs: list[list[str]] = [[]]
    for column in columns:
        if not (rows := [row for row in column if texts[row]]):
            continue
        pitch = float(np.median([row.below(above) for above, row in pairwise(rows)] or [1]))
        full = float(np.percentile([row.width for row in rows], 75))
        rows = _without_margins(rows, texts, pitch, full)
        for above, row in zip([None, *rows], rows, strict=False):
            apart = above and (row.below(above) > pitch * _APART or above.width < full * 0.7)
            if apart and not texts[row][0].islower():
                paragraphs.append([])
            paragraphs[-1].append(texts[row])
    return paragraphs


def _without_margins(rows: list[_Row], texts: dict[_Row, str], pitch: float, full: float) -> list[_Row]:
    """With one page to go by, a running head is a line at the edge that stands apart and is no sentence."""
    usual = float(np.median([row.height for row in rows]))

    def is_margin(row: _Row, inner: _Row) -> bool:
        text, gap = texts[row], abs(row.below(inner))
        if _NUMBER.fullmatch(text):
            return True
        if row.height > usual * 1.3:  # a chapter's title
            return False
        if text.isupper() and _NUMBERED.fullmatch(text):
            return True
        is_label = text.isupper() or (row.width < full * 0.8 and not _ENDS_A_SENTENCE.search(text))
        return not pitch * 0.5 < gap < pitch * 1.25 and bool(is_label or _NUMBERED.fullmatch(text) or text == GAP)

    for _ in ("top", "bottom"):
        for _ in ("number", "head"):
            if len(rows) > 3 and is_margin(rows[0], rows[1]):
                rows = rows[1:]
        rows = rows[::-1]
    return rows
