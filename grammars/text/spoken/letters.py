"""Words that a synthesiser would spell out: shouted, stretched, abbreviated, or in another alphabet."""

import re
from functools import cache
from itertools import groupby, product
from typing import TYPE_CHECKING

from grammars.data import read

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_OTHER_ALPHABET = re.compile("[^\x00-\u036f\u1e00-\u2bff]+")
_CAPITALS = r"[A-Z]+(?:['’][A-Z]+)*"
_MOST_STRETCHES = 4  # in one word


def in_latin(text: str) -> str:
    """ "Дима" as "Dima", where espeak-ng would name each letter."""
    if not _OTHER_ALPHABET.search(text):
        return text
    from anyascii import anyascii

    return _OTHER_ALPHABET.sub(lambda run: anyascii(run[0]).replace("`", ""), text)


def unabbreviated(text: str) -> str:
    """The full stop goes too, or the voice would drop as if the sentence had ended."""
    language = read("spoken")
    before, after, openers = language["abbreviations"], language["after_a_name"], language["openers"]

    def expand(found: re.Match[str]) -> str:
        short = found[1]
        previous = re.search(r"(\S+) (\w+) $|(\w+) $", text[max(found.start() - 60, 0) : found.start()])
        name = (previous[2] or previous[3]) if previous else ""
        named = name[:1].isdigit() or (name[:1].isupper() and name not in openers)
        follower = re.match(r" ([A-Z0-9]\w*)", text[found.end() :])
        opens = follower is not None and follower[1] in openers
        if short in before and follower and not (opens and named and short in after):
            return str(before[short])
        if short in after and named:
            return str(after[short]) + ("." if found[2] and (opens or found.end() == len(text)) else "")
        return str(before[short]) if short.casefold() in language["never_last"] else found[0]

    return re.sub(rf"\b({'|'.join({*before, *after})})\b(\.?)", expand, text)


def unstretched(text: str) -> str:
    """ "Nooooo" is "no", and "shh" is a noise."""

    def shrink(found: re.Match[str]) -> str:
        word = found[0].lower()
        if found[0] in ("MM", "SH", "HM", "PST"):
            return found[0]
        for pattern, noise in read("spoken")["noises"].items():
            if re.fullmatch(pattern, word):
                return str(noise)
        if not re.search(r"(.)\1\1", word) or len(set(word)) == 1 or set(found[0]) <= set("IVXLC"):
            return found[0]
        runs = [(letter, len(list(run))) for letter, run in groupby(word)]
        most = 2 if sum(size > 2 for _, size in runs) <= _MOST_STRETCHES else 1
        sizes = product(*(range(1, most + 1) if size > 2 else (size,) for _, size in runs))
        forms = ["".join(letter * size for (letter, _), size in zip(runs, one, strict=True)) for one in sizes]
        return max(forms, key=lambda form: _dictionary()[form])

    return re.sub(r"\b[A-Za-z]{2,}\b", shrink, text)


def unshouted(text: str) -> str:
    """A word in capitals is still that word. Initialisms stay as they are."""
    language = read("spoken")
    settings = (found for pattern in language["letters_in"].values() for found in re.finditer(pattern, text))
    spelled = {at for found in settings for at in range(*found.span())}

    def calm(found: re.Match[str]) -> str:
        word = found[0]
        if len(word) == 1 or word in language["initialisms"] or found.start() in spelled:
            return word
        lower = word.lower().replace("’", "'")
        return word.capitalize() if len(word) > 4 or (re.search("[aeiouy]", lower) and is_a_word(lower)) else word

    return re.sub(rf"(?<![\w.]){_CAPITALS}(?!\w)", calm, text)


def is_a_word(word: str) -> bool:
    return word.lower() in _dictionary()


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker  # slow to load, and most evenings never need it

    return SpellChecker(distance=1)
