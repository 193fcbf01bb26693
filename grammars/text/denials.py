"""Finds a "no" in words that otherwise agree."""

import re

from grammars.data import read, word_list
from grammars.text.words import plain_words


def denies_anything(text: str) -> bool:
    """Whether it has a "no" or a "not", apart from those of "no problem" and the like."""
    rest = re.sub(read("language")["harmless_denials"], "", plain_words(text))
    return not set(word_list("negations")).isdisjoint(rest.split())
