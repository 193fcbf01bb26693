"""What the table's corrections say about how its words are misheard. Undoing or erasing one forgets it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from grammars.data import read
from grammars.text import sounds
from grammars.text.closing import closing_phrase
from grammars.text.words import plain_words
from tabletale.conversation.game import Match

_LONGEST = 3  # words
_MOST = 24  # the latest


def corrections(match: Match[Any]) -> tuple[tuple[str, str], ...]:
    """Pairs of misheard and corrected words. A change of mind ("cat" to "walrus") or of player is left out."""
    players = {plain_words(seat.name) for seat in match.state.seats}
    found = (
        (old, new)
        for heard, meant in match.state.wordings
        for old, new in _changes(match.passages[heard] or "", match.passages[meant] or "")
        if plain_words(old) not in players and new not in closing_phrase()
        if is_name(new) or sounds.likeness(plain_words(old), plain_words(new)) >= sounds.NEAR
    )
    return tuple(dict.fromkeys(found))[-_MOST:]


def is_name(words: str) -> bool:
    return words[:1].isupper() and words.casefold() not in read("dictation")["everyday"]


def _changes(heard: str, meant: str) -> Iterator[tuple[str, str]]:
    old, new = (re.findall(r"\w+(?:['’-]\w+)*", text) for text in (heard, meant))
    for change, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if change == "replace" and max(end - start, last - first) <= _LONGEST:
            yield " ".join(old[start:end]), " ".join(new[first:last])
