"""What is said between a slip and its correction, and how the text closes up once both are gone."""

import re
from itertools import pairwise

from grammars.data import read
from grammars.text.stumbles.tokens import (
    Token,
    Tokens,
    is_unfinished,
    plain_text,
)
from grammars.text.words import plain_words

_KINDS = ("restarts", "asides", "corrections", "denials", "filled_pauses")  # of remarks, the most telling first


def says(kind: str, said: str) -> bool:
    return re.fullmatch(read("stumbles")[kind], said) is not None


def kind_of(remark: Tokens) -> str | None:
    """Of a remark that may have several clauses, as "sorry, what does that say" has. The most telling one counts."""
    ends = [at + 1 for at, word in enumerate(remark[:-1]) if word.mark]
    clauses = [remark[start:stop] for start, stop in pairwise([0, *ends, len(remark)])]
    kinds = [_kind_of_clause(clause) for clause in clauses]
    return min(filter(None, kinds), key=_KINDS.index) if all(kinds) else _kind_of_clause(remark)


def _kind_of_clause(clause: Tokens) -> str | None:
    said = plain_words(plain_text(clause)) or plain_text(clause)
    return next((kind for kind in _KINDS if says(kind, said)), None)


def without(words: Tokens, cut: range) -> list[Token]:
    """What follows the cut takes over its capital, and the pause before it goes unless a clause ended there."""
    before, first, (following, *rest) = list(words[: cut.start]), words[cut.start], words[cut.stop :]
    written = following.written
    if first.plain == following.plain:
        written = first.written[:1] + written[1:]
    elif not before or before[-1].ends_a_sentence:
        written = written[:1].upper() + written[1:] if first.written[:1].isupper() else written
    if before and _is_a_pause_for(words[cut.start : cut.stop], before[-1], following):
        before[-1] = Token(before[-1].written.removesuffix(before[-1].mark))
    return [*before, Token(written), *rest]


def _is_a_pause_for(cut: Tokens, last: Token, following: Token) -> bool:
    new_clause = following.plain in read("stumbles")["opens_a_clause"] and not is_unfinished(last)
    return bool(last.plain) and (last.mark == "," or last.is_broken_off) and kind_of(cut) is not None and not new_clause
