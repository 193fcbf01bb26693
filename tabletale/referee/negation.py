"""Finds sentences that deny each other, which embeddings rate as nearly the same."""

import re
from dataclasses import dataclass

from grammars import data
from grammars.text.stems import stem

_WORD_OR_MARK = re.compile(r"n't|\w+(?=n't)|\w+|[,.;:!?]")


@dataclass(frozen=True)
class Claims:
    """The stems of the words that a sentence states and that it denies."""

    stated: frozenset[str]
    denied: frozenset[str]

    def contradict(self, other: "Claims") -> bool:
        return bool(self.denied & other.stated or other.denied & self.stated)


class Negation:
    def __init__(self) -> None:
        words = data.read("referee")
        self._negations = set(words["negations"].split())
        self._skipped = set(words["skipped"].split())
        self._joiners = set(words["joiners"].split())

    def claims(self, sentence: str) -> Claims:
        stated: set[str] = set()
        denied: set[str] = set()
        negated = False
        for word in _WORD_OR_MARK.findall(sentence.casefold().replace("’", "'")):
            if word in self._negations:
                negated = True
            elif word in self._joiners or not word.isalnum():
                negated = False
            elif word not in self._skipped:
                (denied if negated else stated).add(stem(word))
                negated = False
        # "It would not open, and then it opened" takes neither side.
        return Claims(frozenset(stated - denied), frozenset(denied - stated))
