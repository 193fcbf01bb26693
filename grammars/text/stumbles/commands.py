"""Stumbles in what is said to the host, and a word that is corrected once its reading has been taken."""

import re

from grammars.data import read, word_list
from grammars.text import sounds
from grammars.text.stumbles.tokens import (
    HESITATES,
    Token,
    Tokens,
    is_misread,
    is_part_of,
    plain_text,
    tokens_of,
)


def without_stutters(command: str) -> str:
    """ "Give Ma- Maya two, two points". Outside a story a word said twice means no more, unless it is in a list."""
    words = tokens_of(command)
    kept = [word.written for at, word in enumerate(words) if not _is_a_stutter(words, at)]
    return command if len(kept) == len(words) else " ".join(kept)


def _is_a_stutter(words: Tokens, at: int) -> bool:
    word, after = words[at], words[at + 1 : at + 3]
    if len(after) < 2 or word.plain != after[0].plain:
        return bool(after) and is_part_of(word, after[0])
    listed = after[0].mark or after[1].plain in word_list("joiners") or (at and _is_a_number(words[at - 1]))
    namesakes = word.written[0].isupper() and after[1].written[0].isupper()  # "Ben, Ben K and Sam"
    return word.mark in (",", *HESITATES) and not (listed or namesakes)


def _is_a_number(word: Token) -> bool:
    return word.plain.isdecimal() or word.plain in word_list("numbers")


def afterthought(reading: str, said: str, plainly: bool) -> tuple[str, str] | None:
    """The misread word and the right one, if `said` only corrects the reading. `plainly` rules out a bare "sorry"."""
    words = tokens_of(said)
    found = re.fullmatch(read("stumbles")["afterthought"], plain_text(words))
    if not found or not (found["meaning"] or found["old"] or (found["apology"] and not plainly)):
        return None
    new = next(word for word in words if word.plain == found["new"])
    slips = [word for word in tokens_of(reading) if is_misread(word.plain, new.plain)]
    named = [word for word in tokens_of(reading) if word.plain == found["old"] and new.mark and (slips or not plainly)]
    likely = named if found["old"] else [] if new.plain in read("dictation")["everyday"] else slips
    old = max(likely, key=lambda word: sounds.likeness(word.plain, new.plain), default=None)
    return (old.bare, new.bare.lower() if old.bare.islower() and new is words[0] else new.bare) if old else None
