"""The few facts about a language that sound needs. The application supplies them as data."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

_WORD = re.compile(r"\w+(?:'\w+)*")


def words(text: str) -> list[str]:
    """The text's words, in lower case and without punctuation."""
    return _WORD.findall(text.casefold().replace("’", "'"))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Language:
    """Every list is in lower case and without punctuation."""

    unfinished: Sequence[str]  # a sentence does not end on these
    sentences: Callable[[str], list[str]]  # a pure function of the text
    spoken: Callable[[str], str] = str  # respells what a synthesiser would misread
    may_be_last: Sequence[str] = ()  # the unfinished words that a full stop can follow after all

    def sounds_unfinished(self, text: str) -> bool:
        said = words(text)
        return bool(said) and (said[-1] in self.unfinished or text.endswith((",", "...", "…", "-", ":", ";")))

    def may_be_finished(self, text: str) -> bool:
        """A weaker claim than not sounding unfinished, for where a mistake can be put right."""
        closed = text.endswith((".", "?", "!")) and not text.endswith("...")
        return not self.sounds_unfinished(text) or (closed and words(text)[-1] in self.may_be_last)


def as_sentence(phrase: str) -> str:
    return capital(phrase) + ("." if phrase[-1:].isalnum() else "")
