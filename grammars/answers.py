"""Chooses among the written answers about the rules. Where none fits there is no answer."""

from itertools import pairwise
from pathlib import Path

from grammars.grammar import Grammar
from grammars.scope import Encoder
from grammars.text.stems import stem
from grammars.text.words import split

WEIGHTS = Path(__file__).with_name("en") / "answers.npz"
NO_ANSWER = "none"

# Chances, by whether there is an encoder. Chosen on questions that were held out of a fit.
_LIKELY = {True: 0.6, False: 0.5}
_SURE = {True: 0.95, False: 0.85}


def from_rules(question: str, grammar: Grammar, encoder: Encoder | None, surely: bool = False) -> str | None:
    """`surely` is for words that may not be about the rules at all. `python -m benchmarks.questions.fit` fits it."""
    from grammars.classifier.network import shipped  # numpy, which the host's first words do not wait for

    vector = encoder.meaning(question) if encoder else None
    chances = shipped(WEIGHTS).chances([*features(question), *context(grammar)], vector, [*grammar.answers, NO_ANSWER])
    best = max(chances, key=chances.__getitem__)
    return grammar.answers.get(best) if chances[best] >= (_SURE if surely else _LIKELY)[encoder is not None] else None


def features(question: str) -> list[str]:
    stems = [stem(word.plain) for word in split(question)]
    return list(dict.fromkeys([*stems, *map(" ".join, pairwise(stems))]))


def context(grammar: Grammar) -> list[str]:
    return [f"answers={file}" for file in grammar.answer_files]
