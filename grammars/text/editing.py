"""Changing the words of a line: its capitals, the pieces that it was told in, and whether it still sounds the same."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from grammars.data import read
from grammars.text import sounds
from grammars.text.rewording import joined
from grammars.text.sentences import sentences
from grammars.text.spoken import spoken
from grammars.text.spoken.lexicon import Pronunciations
from grammars.text.spoken.number_words import cardinal
from grammars.text.words import plain_words

_LONGEST_MISHEARING = 3  # words that a recogniser may join or part
_SMALL_WORD = 3  # letters; a title leaves such words in lower case


def substituted(text: str, start: int, end: int, old: str, new: str) -> str:
    """Replaces words. `new` keeps their capitals, unless the request itself lowers one ("Pidgin" to "pigeon")."""
    written, before = text[start:end], text[:start]
    asked = written == old and not _is_a_title(text)
    if not (asked or old.casefold() == new.casefold()):
        new = _cased_like(written, new)
    opens = (
        not any(map(str.isalnum, before)) or before[-1] in '"“' or len(sentences(f"{before}X")) > len(sentences(before))
    )
    return before + (_capital(new) if opens and written[:1].isupper() else new) + text[end:]


def without(text: str, unwanted: str) -> str:
    """Takes out the first run of those words, with the marks that follow it. What is left opens as the text did."""
    pattern = r"\W+".join(map(re.escape, re.findall(r"[\w'’]+", unwanted)))
    if not (pattern and (run := re.search(rf"(?<![\w'’]){pattern}(?![\w'’])", text, re.IGNORECASE))):
        return text
    before, after = text[: run.start()], text[run.end() :]
    opens = before.rstrip()[-1:] in ("", ".", "!", "?")
    rest = after.lstrip(" ,;:.!?…" if opens else " ,;:")
    if not rest[:1].isalnum() and not opens:
        return before.rstrip(" ,;:") + rest
    return (before + (_capital(rest) if opens and run[0][0].isupper() else rest)).strip()


def _cased_like(written: str, new: str) -> str:
    models, words = written.split(), new.split()
    if written.isupper() and len(written) > 1:
        return new.upper()
    if len(models) != len(words):
        models = [models[0], *[models[-1] if len(models) > 1 else "x"] * (len(words) - 1)]
    pairs = zip(models, words, strict=True)
    return " ".join(
        _capital(word) if model[0].isupper() and model != "I" and word.islower() else word for model, word in pairs
    )


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _is_a_title(text: str) -> bool:
    long = [word for word in text.split()[1:] if len(word) > _SMALL_WORD]
    return bool(long) and text[-1] != "." and not any(word[0].islower() for word in long)


def spread(pieces: Sequence[str], text: str) -> list[str]:
    """Divides a corrected text into pieces at the same places as the old. Unchanged pieces are kept exactly."""
    old, new = joined(pieces).split(), text.split()
    owners = [at for at, piece in enumerate(pieces) for _ in piece.split()]
    if len(owners) != len(old) or not old:
        return [text, *[""] * (len(pieces) - 1)]
    was: list[list[str]] = [[] for _ in pieces]
    now: list[list[str]] = [[] for _ in pieces]
    for owner, word in zip(owners, old, strict=True):
        was[owner].append(word)
    for _, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for step, word in enumerate(new[first:last]):
            now[owners[max(min(start + step, end - 1), 0)]].append(word)
    sparing = [
        piece if before == after else " ".join(after) for piece, before, after in zip(pieces, was, now, strict=True)
    ]
    return sparing if joined(sparing) == text else [" ".join(words) for words in now]


def sounds_the_same(heard: str, meant: str, taught: Pronunciations = ()) -> bool:
    """Whether a recording of one could pass for the other. A word that was added or taken out never does."""
    if heard == meant:
        return True
    old, new = _as_said(heard, taught), _as_said(meant, taught)
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return all(_misheard(old[a:b], new[c:d]) for change, a, b, c, d in changes if change != "equal")


def _as_said(text: str, taught: Pronunciations) -> list[str]:
    said = re.sub(r"\b\d{1,9}\b", lambda number: cardinal(int(number[0])), spoken(text, taught))
    return [plain_words(re.sub("['’]", "", word)) or word for word in re.findall(r"\w+(?:['’]\w+)*", said)]


def _misheard(old: list[str], new: list[str]) -> bool:
    if not (old and new) or any(re.fullmatch(read("spoken")["coarse"], word) for word in old):
        return False
    if len(old) == len(new) and all(map(_alike, old, new)):
        return True
    return max(len(old), len(new)) <= _LONGEST_MISHEARING and _alike("".join(old), "".join(new))


def _alike(one: str, other: str) -> bool:
    """Spelling alone would pass "likely" for "unlikely", so a word may not simply grow or shrink."""
    short, long = sorted((one, other), key=len)
    grown = short in long and len(long) - len(short) > 1
    homophones = any({one, other} <= set(group.split()) for group in read("spoken")["homophones"])
    return homophones or (sounds.likeness(one, other) > sounds.NEAR and not grown)
