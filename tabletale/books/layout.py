"""Makes paragraphs of printed lines, without the running heads, page numbers and footnotes that interrupt them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median_low

from tabletale.books.hyphens import WORD, joined
from tabletale.books.marks import NOTE_MARK

CAPITAL = re.compile(r"[\"'“‘]?[A-ZÀ-Þ]")
DROP_CAP = 1.7  # times the size of the text, at least
_PAGE_NUMBER = re.compile(r"\W*((?i:page) )?(\d{1,4}|[ivxl]{1,7})( ?(of|/) ?\d{1,4})?\W*")
_MOST_DROP_CAPS = 20  # on a page
_OTHER_SIZE = 0.12  # type that differs by this share is a heading's or a footnote's
_APART = 1.3  # times the usual distance between lines


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    width: float
    height: float  # above the foot of the page
    size: float
    noted: bool  # begins as a footnote does


Page = Sequence[Line]


def paragraphs(pages: Sequence[Page]) -> list[str]:
    if not any(pages):
        return []
    sizes = Counter[float]()
    for line in (line for page in pages for line in page):
        sizes[line.size] += len(line.text)
    size = sizes.most_common(1)[0][0]
    words = Counter(word for page in pages for line in page for word in WORD.findall(line.text.casefold()))
    pages = [_with_drop_caps(page, words) for page in pages]
    drops = sorted(drop for page in pages for a, b in pairwise(page) if (drop := a.height - b.height) > size * 0.8)
    spacing = min(drops[len(drops) // 4], size * 2.5) if drops else size * 1.2
    bodies = [_without_footnotes(page, size) for page in _without_margins(pages, size, spacing)]
    return joined(_grouped(bodies, spacing))


def _with_drop_caps(page: Page, words: Counter[str]) -> Page:
    """Joins each drop cap to the highest line beside it."""
    lines = list(page)
    for cap in [line for line in page if CAPITAL.fullmatch(line.text)][:_MOST_DROP_CAPS]:
        beside = [
            line
            for line in lines
            if line.size * DROP_CAP < cap.size
            and -line.size < line.height - cap.height < cap.size * 0.75
            and 0 < line.left - cap.left < cap.size * 1.5
        ]
        if beside and cap in lines:
            first = max(beside, key=lambda line: line.height)
            lines[lines.index(first)] = replace(first, text=_capped(cap.text, first.text, words))
            lines.remove(cap)
    return lines


def _capped(cap: str, text: str, words: Counter[str]) -> str:
    """Joins a drop cap to its line. "A" or "I" may be a whole word, so the book's other words decide."""
    rest = found[0].casefold() if (found := WORD.match(text)) else ""
    is_word = cap[-1] in "AI" and words[rest] > 1 and not words[cap[-1].casefold() + rest]
    return f"{cap} {text}" if is_word else cap + text


def _without_margins(pages: Sequence[Page], size: float, spacing: float) -> Iterator[Page]:
    """A running head stands apart from the text, and either comes again or counts the pages."""
    edges = [_edges(page, spacing) for page in pages]
    seen = Counter(sign for at, lines in enumerate(edges) for sign in {s for one in lines for s in _signs(one, at)})
    often = 2 if len(pages) < 6 else 3
    for at, (page, lines) in enumerate(zip(pages, edges, strict=True)):
        small = [line for line in lines if line.size <= size * (1 + 2 * _OTHER_SIZE)]
        margins = {
            line
            for line in small
            if _PAGE_NUMBER.fullmatch(line.text) or any(seen[sign] >= often for sign in _signs(line, at))
        }
        yield [line for line in page if line not in margins]


def _edges(page: Page, spacing: float) -> list[Line]:
    """The highest and the lowest lines, if there is a gap between them and the rest or they are a mere number."""
    heights = sorted({line.height for line in page})
    found: list[Line] = []
    for edge in {*heights[:1], *heights[-1:]}:
        gap = min((abs(height - edge) for height in heights if abs(height - edge) > spacing / 2), default=0)
        level = (line for line in page if abs(line.height - edge) <= spacing / 2)
        found += [line for line in level if gap > spacing * _APART or line.text.isdigit()]
    return found


def _signs(line: Line, page: int) -> list[tuple[int, str]]:
    """Keys that match a running head across pages: its words, and its number minus the page's number."""
    numbers = re.findall(r"^\d{1,4}\b|\b\d{1,4}$", line.text)
    words = re.sub(r"[\W\d]+", "", line.text)
    return [(round(line.height), sign) for sign in (words, *(str(int(number) - page) for number in numbers))]


def _without_footnotes(page: Page, size: float) -> Page:
    """Small print below all of the text, which begins with a note's number or sign, and any such mark left alone."""
    lowest = min((line.height for line in page if line.size >= size * (1 - _OTHER_SIZE)), default=None)
    below = [line for line in page if lowest is not None and line.height < lowest]
    notes = set(below) if below and below[0].noted else set()
    marks = {line for line in page if line.size < size * (1 - _OTHER_SIZE) and NOTE_MARK.fullmatch(line.text)}
    return [line for line in page if line not in notes and line not in marks]


def _grouped(pages: Sequence[Page], spacing: float) -> list[list[str]]:
    groups: list[list[str]] = []
    last, was_full = None, False
    for page in filter(None, pages):
        width = median_low(sorted(line.width for line in page)[len(page) // 2 :])
        for line in page:
            if last is None or _parted(last, line, spacing, was_full):
                groups.append([])
            groups[-1].append(line.text)
            last, was_full = line, line.width > width * 0.7
    return groups


def _parted(last: Line, line: Line, spacing: float, was_full: bool) -> bool:
    """Whether a new paragraph starts. If unsure, no: a wrong break cuts a sentence, and a missed one is harmless."""
    if abs(last.size - line.size) > line.size * _OTHER_SIZE:
        return True
    if line.text[:1].islower():
        return False
    return last.height - line.height > spacing * _APART * max(line.size * 1.2 / spacing, 1) or not was_full
