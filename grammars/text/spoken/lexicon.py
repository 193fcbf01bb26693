"""How names are said: as the table taught, or else as `pronunciations.yaml` has it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from grammars.data import read
from grammars.text.words import fold

Pronunciations = Sequence[tuple[str, str]]  # as written, and a spelling of its sound

_WORD = re.compile(r"[^\W_]+")


def pronounced(text: str, taught: Pronunciations = ()) -> str:
    """Accents do not count, unless an entry needs them: "Jesús" is not "Jesus"."""
    text, entries = unicodedata.normalize("NFC", text), _entries(tuple(taught))
    words, longest = list(_WORD.finditer(text)), max(map(len, entries))
    said, done = [], 0
    for at, first in enumerate(words):
        for last in reversed(words[at : at + longest] if first.start() >= done else ()):
            written = text[first.start() : last.end()]
            if sound := entries.get(_key(fold(written))) or entries.get(_key(written)):
                said += [text[done : first.start()], sound]
                done = last.end()
                break
    return "".join(said) + text[done:]


@lru_cache(maxsize=4)
def _entries(taught: Pronunciations) -> dict[tuple[str, ...], str]:
    known = {_key(name): sound for name, sound in read("pronunciations").items()}
    # People stress a syllable by writing it in capitals, which a synthesiser would spell.
    return known | {_key(fold(name)): sound.capitalize() for name, sound in taught}


def _key(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(name.casefold()))
