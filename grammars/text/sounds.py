"""How alike two spellings sound."""

import re
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz

from grammars.data import read

SAME = 100.0
HOMOPHONE = 90.0
NEAR = 75.0


def likeness(one: str, other: str) -> float:
    """How alike two plain texts sound, from 0 to 100. Spaces are ignored: recognisers split names freely."""
    one, other = one.replace(" ", ""), other.replace(" ", "")
    if one == other:
        return SAME
    letters = max(fuzz.ratio(a, b) for a in _spellings(one) for b in _spellings(other))
    # A phonetic key drops vowels, so alone it would take "noon" for "Nina".
    if letters >= 55 and _keys(one) & _keys(other):
        return max(HOMOPHONE - 10 + letters / 10, min(letters, HOMOPHONE))
    return min(letters, HOMOPHONE - 5)


@lru_cache(maxsize=4096)
def _spellings(word: str) -> frozenset[str]:
    respelled = word
    for pattern, sound in read("language")["name_sounds"].items():
        respelled = re.sub(pattern, sound, respelled)
    return frozenset({word, respelled})


@lru_cache(maxsize=4096)
def _keys(word: str) -> frozenset[str]:
    # Metaphone keeps a "y" before a vowel, which would part "Maya" from "Maia".
    spellings = {form for spelling in _spellings(word) for form in (spelling, re.sub("(?<=.)y", "i", spelling))}
    return frozenset(filter(None, map(jellyfish.metaphone, spellings)))
