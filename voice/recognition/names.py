"""How alike two texts are, in spelling and in sound."""

from jellyfish import metaphone
from rapidfuzz import fuzz

from voice.language import words

Keys = tuple[str, str]


def likeness(one: str, other: str) -> float:
    """How alike two spellings are, out of 100. Spaces are ignored: recognisers split and join words freely."""
    return fuzz.ratio("".join(words(one)), "".join(words(other)))


def sound_likeness(one: str, other: str) -> float:
    return key_likeness(keys(one), keys(other))


def keys(text: str) -> Keys:
    """A phonetic key alone would drop the vowels, so the spelling counts for half."""
    return "".join(words(text)), "".join(words(metaphone(text)))


def key_likeness(one: Keys, other: Keys) -> float:
    return sum(map(fuzz.ratio, one, other)) / 2


def resembles(text: str, name: str, at_least: float) -> bool:
    """Is the name, or something like it, anywhere in the text? It may have been written as two words."""
    said, wanted = words(text), "".join(words(name))
    spans = ("".join(said[start : start + size]) for size in (1, 2) for start in range(len(said)))
    return bool(wanted) and any(fuzz.ratio(span, wanted) >= at_least for span in spans)
