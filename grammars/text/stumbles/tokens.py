"""Written words with the marks after them, which show where a speaker broke off."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from grammars.data import read, word_list
from grammars.text import sounds
from grammars.text.words import fold

HESITATES = ("...", "…", "-")
_BROKEN_OFF = (*HESITATES, "—", "–")
_MISREAD = 66  # likeness of sound, of a misread word that begins as it should


@dataclass(frozen=True)
class Token:
    written: str  # with the marks after it

    @cached_property
    def plain(self) -> str:
        return fold(self.bare)

    @property
    def bare(self) -> str:
        return re.sub(r"^\W+|\W+$", "", self.written)

    @cached_property
    def mark(self) -> str:
        return self.written[len(re.sub(r"\W+$", "", self.written)) :]

    @property
    def is_broken_off(self) -> bool:
        return self.mark.endswith(_BROKEN_OFF)

    @property
    def ends_a_sentence(self) -> bool:
        return self.mark.endswith((".", "?", "!")) and not self.is_broken_off


Tokens = Sequence[Token]


def tokens_of(text: str) -> list[Token]:
    found: list[Token] = []
    for token in text.split():
        if found and not re.search(r"\w", token):
            found[-1] = Token(f"{found[-1].written} {token}")
        else:
            found.append(Token(token))
    return found


def plain_text(words: Tokens) -> str:
    return " ".join(word.plain for word in words)


def overlap(one: Tokens, other: Tokens) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((at for at, (left, right) in enumerate(pairs) if _key(left) != _key(right)), len(pairs))


def _key(word: Token) -> str:
    return "a" if word.plain == "an" else word.plain


def is_misread(slip: str, meant: str) -> bool:
    """Whether one word could have been read for the other."""
    return slip != meant and sounds.likeness(slip, meant) >= (_MISREAD if slip[:1] == meant[:1] else sounds.NEAR)


def is_part_of(part: Token, whole: Token) -> bool:
    """ "No... nobody" has dots too, so with those a part must be no word that could stand alone."""
    begins = bool(part.plain) and whole.plain != part.plain and whole.plain.startswith(part.plain)
    stands_alone = part.mark != "-" and part.plain in read("dictation")["everyday"]
    return begins and part.mark in HESITATES and not stands_alone


def is_an_article(word: Token) -> bool:
    return word.plain in word_list("never_last")


def is_unfinished(word: Token) -> bool:
    return word.is_broken_off or (word.plain in read("hearing")["unfinished"] and not word.ends_a_sentence)
