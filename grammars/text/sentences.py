"""Splits text into sentences, for speech, books, the storybook and searching."""

import re
from collections.abc import Iterator

from grammars.data import read, word_list

_END = re.compile(r"""(?<![.!?…])[.!?…]+["'”’»)\]]*(?: |$)|[。！？]""")  # noqa: RUF001
_LONGEST_ABBREVIATION = 12  # letters, with a quotation mark or a bracket before it
_NEXT_WORD = re.compile(r"""["'“‘(]*(\w+)(\.?)""")


def sentences(text: str) -> list[str]:
    """Splits one line of text into sentences. Only the spaces between them are lost."""
    return list(filter(None, _sentences(text)))


def _sentences(text: str) -> Iterator[str]:
    start = 0
    last_word = next((at for at in reversed(range(len(text))) if text[at].isalnum()), 0)
    for end in _END.finditer(text):
        # What has no word in it, such as a row of emoji, belongs to the sentence before.
        if end.end() <= last_word and not (_shortens(text, end) or text[end.end()].islower()):
            yield text[start : end.end()].strip()
            start = end.end()
    yield text[start:].strip()


def _shortens(text: str, end: re.Match[str]) -> bool:
    """Whether a full stop only marks an abbreviation. In "on Main St. Then" and "Plan B. She" it does both jobs."""
    if end[0] != ". ":
        return False
    before = text[max(end.start() - _LONGEST_ABBREVIATION, 0) : end.start()]
    word, following = before.rpartition(" ")[2].lstrip("\"'“‘("), _NEXT_WORD.match(text, end.end())
    next_word, dotted = following.groups() if following else ("", "")
    next_is_initial = len(next_word) == 1 and bool(dotted)
    if word.casefold() in read("spoken")["never_last"] or (word == "No" and next_word.isdigit()):
        return True
    initials = re.fullmatch(r"(?:\w\.)*\w", word) and word.isupper() and (word != "I" or next_is_initial)
    opens = next_word in read("spoken")["openers"] and not next_is_initial
    return bool(initials or word.casefold() in word_list("abbreviations")) and not opens
