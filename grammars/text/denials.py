"""Finds a "no" in words that otherwise agree."""

import re

from grammars.data import read, word_list
from grammars.text.words import Phrase, between_pauses, leading, plain_words, split


def denies_anything(text: str) -> bool:
    """Whether it has a "no" or a "not", apart from those of "no problem" and the like."""
    rest = re.sub(read("language")["harmless_denials"], "", plain_words(text))
    return not set(word_list("negations")).isdisjoint(rest.split())


def ends_on_a_doubt(text: str) -> bool:
    """Whether a later clause holds the first one up, as in "Yes. Oh, wait"."""
    return any(leading(clause, "doubts") for clause in between_pauses(split(text))[1:])


def contradicts(text: str) -> bool:
    """Whether it is the "Yes, I did" that answers another player's "No, he didn't"."""
    return bool(re.match(read("language")["contradiction"], plain_words(text)))


def has_a_yes_or_no(phrase: Phrase) -> bool:
    """Whether any clause opens on one."""
    return any(leading(clause, kind) for clause in between_pauses(phrase) for kind in ("agreements", "refusals"))
