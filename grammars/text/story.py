"""Guesses whether words are story or table talk, when the host has not asked for a story."""

from collections.abc import Iterable

from grammars.data import word_list
from grammars.text.topics import mentions
from grammars.text.words import split

_SHORTEST_SENTENCE = 4  # words, where it names somebody of the story
_LONGER_THAN_A_REMARK = 10


def reads_as_story(text: str, names: Iterable[str]) -> bool:
    """People at a table ask questions, and talk of "I" and "you"."""
    words = [word.plain for word in split(text)]
    if text.endswith("?") or set(words) & set(word_list("people_at_the_table")):
        return False
    named = any(mentions(text, name) for name in names)
    return len(words) >= (_SHORTEST_SENTENCE if named else _LONGER_THAN_A_REMARK)


def has_a_name(sentence: str) -> bool:
    words = split(sentence)
    named = any(word.plain in word_list("asking_a_name") for word in words)
    written = [sentence[word.start : word.end] for word in words if word.plain not in word_list("common_words")]
    return named or any(word.istitle() for word in written)
