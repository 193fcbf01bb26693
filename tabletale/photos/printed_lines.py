"""Joins lines that were read from a picture. One page cannot show how its book spells, so a dictionary does."""

import re
from collections.abc import Iterable

from tabletale.photos.recognition import is_word

GAP = "…"  # stands for a line that could not be read, so that the words around it make no false sentence

_SPLIT = re.compile(r"([^\W\d_]+)[-\u00ad]$")
_START = re.compile(r"[^\W\d_]+")


def joined(lines: Iterable[str]) -> str:
    text = ""
    for line in lines:
        start, end = _SPLIT.search(text), _START.match(line)
        if start and end:
            is_compound = not is_word(start[1] + end[0]) and is_word(start[1]) and is_word(end[0])
            text = text + line if is_compound or end[0][0].isupper() > start[1].isupper() else text[:-1] + line
        elif line == GAP:
            text = f"{_SPLIT.sub('', text).removesuffix(GAP).rstrip()} {GAP}"
        else:
            text += line if text.endswith(("—", "–")) else f" {line}"
    return text.strip()
