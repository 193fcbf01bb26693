"""Finding things in what was told: "the one about the soup", or the sentences about Tammy."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from grammars.data import word_list
from grammars.text import sounds
from grammars.text.sentences import sentences
from grammars.text.stems import stem, telling_stems
from grammars.text.words import holds, leading, plain, plain_words, split

_SAME_WORD = 80.0
_SHORT_TEXT = 50  # words


@dataclass(frozen=True)
class Quotes:
    """The texts that are being chosen among: readings by seat, or prompts by their place from nought."""

    texts: Mapping[int, str]
    by_seat: bool

    @cached_property
    def _stems(self) -> dict[int, set[str]]:
        return {key: telling_stems(text) for key, text in self.texts.items()}

    def holding(self, word: str) -> tuple[int, ...]:
        return tuple(key for key, stems in self._stems.items() if stem(word) in stems)


def described(description: str, texts: Mapping[int, str]) -> tuple[int, ...]:
    """The texts that best match a description, such as "the one about the soup".

    Every content word of the description must be in the text. So "the soup was funny" is a remark, and not a choice.
    """
    words = [word.plain for word in split(description)]
    telling = [word for word in words if word not in word_list("common_words")] or words
    scores = {key: _score(telling, [word.plain for word in split(text)]) for key, text in texts.items()}
    best = max(scores.values(), default=0.0)
    return tuple(key for key, score in scores.items() if score == best >= _SAME_WORD)


def _score(wanted: list[str], words: list[str]) -> float:
    return min((max((_likeness(one, word) for word in words), default=0.0) for one in wanted), default=0.0)


def _likeness(one: str, other: str) -> float:
    return sounds.SAME if stem(one) == stem(other) else sounds.likeness(one, other)


def mentions(text: str, name: str) -> bool:
    words = split(name)
    return holds(plain_words(text), plain(words[leading(words, "articles") :]))


def excerpt(text: str, name: str) -> str:
    """A short text whole, and of a long one the first and last sentences that name somebody."""
    if len(text.split()) <= _SHORT_TEXT:
        return text
    found = [sentence for sentence in sentences(text) if mentions(sentence, name)] or sentences(text)
    return " ".join(dict.fromkeys((found[0], found[-1])))


def last_words(text: str) -> str:
    return " ".join(sentences(text)[-1].split()[-_SHORT_TEXT // 2 :])
