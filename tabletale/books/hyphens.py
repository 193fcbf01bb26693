"""Joins printed lines, and the words that were split between them."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

WORD = re.compile(r"\w+(?:-\w+)*")
_SPLIT_START = re.compile(r"(\w+)[-\u2010]$")
_RUNS_ON = re.compile(r"(\u00ad|\w[—–/])$")
_LONGEST_WORD = 40


def joined(paragraphs: Sequence[Sequence[str]]) -> list[str]:
    """Whether a hyphen at the end of a line belongs to its word is told by how the book spells it elsewhere."""
    words = {word for lines in paragraphs for line in lines for word in WORD.findall(line.casefold())}
    splits = [split for lines in paragraphs for pair in pairwise(lines) if (split := _split(*pair))]
    # Word processors split no words unless they are asked to, and then every such hyphen is the author's.
    splits_words = sum((start + end).casefold() in words for start, end in splits) * 4 > len(splits)

    def is_compound(start: str, end: str) -> bool:
        if (start + end).casefold() in words:
            return False
        could_be_one = splits_words and (start + end).isalpha() and end.islower()
        return not could_be_one or f"{start}-{end}".casefold() in words

    return ["".join(_ended(*pair, is_compound) for pair in pairwise([*lines, ""])).strip() for lines in paragraphs]


def _split(line: str, following: str) -> tuple[str, str] | None:
    start, end = _SPLIT_START.search(line[-_LONGEST_WORD:]), WORD.match(following)
    return (start[1], end[0]) if start and end else None


def _ended(line: str, following: str, is_compound: Callable[[str, str], bool]) -> str:
    if split := _split(line, following):
        return line if is_compound(*split) else line[:-1]
    return line if _RUNS_ON.search(line[-2:]) else f"{line} "
