"""A book that the host holds for a player, and their place in it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from rapidfuzz import fuzz, process

from grammars.text.words import fold

_SENTENCE_END = re.compile(r"[.!?][\"'”’)]*$")
_TELLING_LENGTH = 20  # characters; a shorter passage could be on any page


@dataclass(frozen=True)
class Book:
    title: str
    passages: tuple[str, ...] = field(repr=False)
    folded: tuple[str, ...] = field(repr=False)  # for searching, made once because it is slow
    scan: str = ""  # names the scanned file whose pages are still being read into it
    latest_page: tuple[int, int] = (0, 0)  # where the page that was photographed last begins and ends

    @classmethod
    def of(cls, title: str, passages: Iterable[str]) -> Self:
        kept = tuple(passages)
        return cls(title, kept, tuple(map(fold, kept)))

    def with_page(self, page: Sequence[str]) -> Self:
        """A photographed page joins the end, unless it is being taken again, when it replaces itself."""
        return self._spliced(page, *self._place_of(page))

    def with_more(self, page: Sequence[str]) -> Self:
        end = len(self.passages)
        return replace(self._spliced(page, end, end), latest_page=self.latest_page) if page else self

    def _spliced(self, page: Sequence[str], start: int, end: int) -> Self:
        """A sentence that runs over from one page to the next is made whole."""
        before, after, page = list(self.passages[:start]), self.passages[end:], list(page)
        if start < end and page[0] in self.passages[start]:
            page[0] = self.passages[start]
        elif before and page[0][:1].islower() and not _SENTENCE_END.search(before[-1]):
            page[0] = re.sub(r"(?<=\w)- $", "", f"{before.pop()} ") + page[0]
        if start < end and page[-1].removesuffix("-") in self.passages[end - 1]:
            page[-1] = self.passages[end - 1]
        folded = (*self.folded[: len(before)], *map(fold, page), *self.folded[end:])
        place = len(before), len(before) + len(page)
        return replace(self, passages=(*before, *page, *after), folded=folded, latest_page=place)

    def _place_of(self, page: Sequence[str]) -> tuple[int, int]:
        """The passages that are this page's already, or else the end of the book."""
        long = [fold(text) for text in page if len(text) > _TELLING_LENGTH]
        known = {at: text for at, text in enumerate(self.folded) if len(text) > _TELLING_LENGTH}
        hits = (process.extractOne(text, known, scorer=fuzz.partial_ratio, score_cutoff=90) for text in long)
        found = sorted(hit[2] for hit in hits if hit)
        if len(found) * 2 <= len(long) or found[-1] - found[0] > 2 * len(page):
            return len(self.passages), len(self.passages)
        start, end, whole = found[0], found[-1] + 1, fold(" ".join(page))
        while start and _overlaps(self.folded[start - 1], whole, fold(page[0])):
            start -= 1
        while end < len(self.passages) and _overlaps(self.folded[end], whole, fold(page[-1])):
            end += 1
        return start, end

    def find(self, wanted: str) -> tuple[int, ...]:
        """Passages with every word, or one that begins with it. Those with the very words come first."""
        words = re.findall(r"\w+(?:'\w+)*", fold(wanted))
        found = [at for at, text in enumerate(self.folded) if words and all(word in text for word in words)]
        begun = [at for at in found if all(re.search(rf"\b{word}", self.folded[at]) for word in words)]
        exact = re.compile(r"\b" + r"\W+".join(words) + r"\b")
        # Chinese and Japanese put no spaces between words, so there any place counts.
        usable = begun if begun or "".join(words).isascii() else found
        return tuple(sorted(usable, key=lambda at: not exact.search(self.folded[at])))


def _overlaps(passage: str, page: str, edge: str) -> bool:
    """Whether a passage is on the page, or holds the part of a sentence that is at the page's edge."""
    is_on_it = fuzz.partial_ratio(passage.replace("…", ""), page) >= 85
    return is_on_it or (len(edge) > _TELLING_LENGTH // 2 and edge.removesuffix("-") in passage)


@dataclass(frozen=True)
class Browsing:
    """Where somebody is in their book during one hunt."""

    hunt: tuple[str, int]  # the game's id, and the round
    start: int = 0
    length: int = 1  # in passages
    wanted: str = ""
    matches: tuple[int, ...] = ()
    match: int = 0
