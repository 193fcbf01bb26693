"""A card's name, type and points, as they are printed on it or as somebody says them."""

import re
from dataclasses import dataclass
from functools import cache

from grammars.data import read
from grammars.text.numbers import number
from grammars.text.words import plain_words, split

MOST_POINTS = 20
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+(?:['’-][^\W\d_]+)*|[,;.]")
_STOPS = (",", ";", ".", "and")


@dataclass(frozen=True)
class Label:
    type: str | None = None
    points: int | None = None


@cache
def _types() -> dict[str, str]:
    return {word: kind for kind, words in read("cards")["types"].items() for word in words}


def _is(word: str, *lists: str) -> bool:
    return any(word.casefold() in read("cards")[name] for name in lists)


def figure(text: str) -> int | None:
    """Points that are printed as a bare number, perhaps in a ring or beside a star."""
    found = re.fullmatch(r"\W*(\d{1,2})\W*", text)
    return int(found[1]) if found and 0 < int(found[1]) <= 9 else None


def label(text: str) -> Label | None:
    """The type or points that a line of print gives, if it says nothing else."""
    words = re.findall(r"\d+|[^\W\d_]+", text.casefold())
    if len(words) == 2 and words[0] in "il" and _is(words[1], "points"):  # in many typefaces a 1 is a bare stroke
        words[0] = "1"
    types = {_types()[word] for word in words if word in _types()}
    rest = [word for word in words if word not in _types() and not _is(word, "points", "fillers")]
    counted = any(_is(word, "points") for word in words)
    points = number(split(rest[0])) if len(rest) == 1 and (counted or rest[0].isdecimal()) else None
    if (rest and points is None) or not (types or counted):
        return None
    return Label(types.pop() if len(types) == 1 else None, points if (points or 0) <= MOST_POINTS else None)


def points_said(text: str) -> int | None:
    """The three of "I'll put one down, it's worth three", and not of "he needs three points"."""
    said = (re.search(form, plain_words(text)) for form in read("cards")["offered_for"])
    found = {number(split(one[1])) for one in said if one} - {None}
    return found.pop() if len(found) == 1 else None


def name_and_label(text: str) -> tuple[str, Label]:
    """A figure on the same line as the name, or a type before a colon, is no part of the name."""
    if found := re.fullmatch(r"(\d)\W+(\w.*)|(.*\w)\W+(\d)\W*", text):
        return _cased(found[2] or found[3]), Label(points=int(found[1] or found[4]))
    return _cased(text), Label()


def _cased(name: str) -> str:
    """A screen reader may spell out a word in capitals."""
    return " ".join(word.capitalize() for word in name.split()) if name.isupper() else name


def is_on_a_back(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return bool(words) and all(word in _types() or _is(word, "backs", "fillers") for word in words)


def named(text: str) -> list[tuple[str, Label]]:
    """ "Tammy, a Character, three points, and the Library for two"."""
    words = _TOKEN.findall(text)
    described = any(_detail(words, at) for at in range(1, len(words)))
    cards: list[tuple[list[str], Label]] = []
    at, is_open = 0, False  # whether the last name may go on
    while at < len(words):
        detail = _detail(words, at)
        if detail and _is_nameless(words, at, detail, cards[-1][1] if cards else None):
            name = [word.capitalize() for word in words[at : detail[0]] if word.casefold() in _types()]
            cards.append((name, detail[1]))
            at, is_open = detail[0], False
            continue
        if cards and detail:
            (name, old), (at, new) = cards[-1], detail
            cards[-1], is_open = (name, Label(new.type or old.type, old.points if new.type else new.points)), False
            continue
        word, at = words[at], at + 1
        if word.casefold() in _STOPS and not (word.casefold() == "and" and is_open and described):
            is_open = False
        elif is_open:
            cards[-1][0].append(word)
        else:
            cards.append(([word], Label()))
            is_open = True
    return [(" ".join(name), found) for name, found in cards]


def _is_nameless(words: list[str], at: int, detail: tuple[int, Label], before: Label | None) -> bool:
    """An Enhance card may be called only that, and then it is not the type of the card before it."""
    end, found = detail
    if found.type != "enhance":
        return False
    if before is None or before.type or words[at].casefold() == "and":
        return True
    following = _detail(words, end + (words[end : end + 1] == [","]))
    return before.points is not None and following is not None and following[1].points is not None


def _detail(words: list[str], at: int) -> tuple[int, Label] | None:
    """A type or points that begin at this word, and where they end."""
    start = at
    while at < len(words) and _is(words[at], "links", "fillers") and not _count(words, at, start):
        at += 1
    if counted := _count(words, at, start):
        return counted
    if at == len(words) or words[at].casefold() not in _types():
        return None
    end = at + 1 + _is("".join(words[at + 1 : at + 2]), "fillers")
    follows = "".join(words[end : end + 1]).casefold()
    is_last = not follows or follows in _STOPS or _is(follows, "links", "fillers") or _count(words, end, end)
    return (end, Label(_types()[words[at].casefold()])) if is_last else None


def _count(words: list[str], at: int, start: int) -> tuple[int, Label] | None:
    """A number counts before "points", or alone where it cannot be the end of a name."""
    if at >= len(words) or (count := number(split(words[at]))) is None:
        return None
    end = at + 1 + ("".join(words[at + 1 : at + 2]).casefold() == "story")
    follows = "".join(words[end : end + 1]).casefold()
    if _is(follows, "points"):
        return end + 1, Label(points=count)
    stands_apart = (
        at > start or words[at - 1] in _STOPS or words[at - 1].casefold() in _types() or words[at].isdecimal()
    )
    return (end, Label(points=count)) if stands_apart and follows in ("", *_STOPS) else None
