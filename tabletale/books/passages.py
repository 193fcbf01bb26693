"""Cuts paragraphs into passages: a sentence each, or a clause of one too long to hear at a go."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from grammars.data import read
from grammars.text.sentences import sentences
from grammars.text.words import tidy

_LONGEST = 200  # characters
_CLAUSE_END = re.compile(r"[,;:] |[—–]")
# A soft hyphen or a ligature would hide its word from a search, and trip the voice.
_PLAIN = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufffd"), "") | {
    ligature: unicodedata.normalize("NFKC", chr(ligature)) for ligature in range(0xFB00, 0xFB07)
}


def paragraphs_of_text(text: str) -> list[str]:
    """Lines are joined where they were wrapped, and kept apart where each is a paragraph."""
    lines = [line.strip() for line in re.sub(r"\r*\n", "\n", text).splitlines()]
    if sum(len(line) > _LONGEST for line in lines) * 10 > len(lines):
        return lines
    return re.sub(r"(?<!\w)_|_(?!\w)", "", "\n".join(lines)).split("\n\n")


def passages(paragraphs: Iterable[str]) -> Iterator[str]:
    text = "\n".join(tidy(paragraph.translate(_PLAIN)) for paragraph in paragraphs)
    for paragraph in _without_licence(text).split("\n"):
        for sentence in sentences(paragraph):
            yield from (piece for piece in _pieces(sentence) if any(map(str.isalpha, piece)))


def _without_licence(text: str) -> str:
    marks = read("books")
    return re.split(marks["book_ends"], re.split(marks["book_starts"], text, maxsplit=1)[-1], maxsplit=1)[0]


def _pieces(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > _LONGEST:
        window = sentence[start : start + _LONGEST - _LONGEST // 8]
        clauses = [clause.end() for clause in _CLAUSE_END.finditer(window, _LONGEST // 4)]
        cut = clauses[-1] if clauses else window.rfind(" ") + 1 or len(window)
        yield window[:cut].strip()
        start += cut
    yield sentence[start:]
