"""Looks an answer up, in the rules or in the story. Nothing is made up: where nothing fits there is no answer."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from grammars.data import word_list
from grammars.grammar import Grammar
from grammars.scope import Encoder
from grammars.text.stems import stem, telling_stems
from grammars.text.words import split

if TYPE_CHECKING:
    from grammars.classifier.network import Network

WEIGHTS = Path(__file__).with_name("en") / "answers.npz"
NO_ANSWER = "none"

# Chances, by whether there is an encoder. Chosen on questions that were held out of a fit.
_LIKELY = {True: 0.6, False: 0.5}
_SURE = {True: 0.95, False: 0.85}


def from_rules(question: str, grammar: Grammar, encoder: Encoder | None, surely: bool = False) -> str | None:
    """`surely` is for words that may not be about the rules at all. `python -m benchmarks.questions.fit` fits it."""
    vector = encoder.meaning(question) if encoder else None
    chances = _network().chances([*features(question), *context(grammar)], vector, [*grammar.answers, NO_ANSWER])
    best = max(chances, key=chances.__getitem__)
    return grammar.answers.get(best) if chances[best] >= (_SURE if surely else _LIKELY)[encoder is not None] else None


def features(question: str) -> list[str]:
    stems = [stem(word.plain) for word in split(question)]
    return list(dict.fromkeys([*stems, *map(" ".join, pairwise(stems))]))


def context(grammar: Grammar) -> list[str]:
    return [f"answers={file}" for file in grammar.answer_files]


@cache
def _network() -> "Network":
    from grammars.classifier.network import Network  # numpy, which the host's first words do not wait for

    return Network.load(WEIGHTS)


def from_story(question: str, sentences: Sequence[str], encoder: Encoder | None) -> str | None:
    """A sentence about what the question is about. Of several, the one that is most like an answer."""
    wanted = telling_stems(question) - set(map(stem, word_list("about_a_story")))
    shared = [len(wanted & telling_stems(sentence)) for sentence in sentences]
    found = [sentence for sentence, count in zip(sentences, shared, strict=True) if count == max(shared) > 0]
    if found and {word.plain for word in split(question)} & set(word_list("asking_a_name")):
        return next((sentence for sentence in found if _has_a_name(sentence)), None)
    return max(found, key=_likeness(question, encoder), default=None)


def _has_a_name(sentence: str) -> bool:
    words = split(sentence)
    named = any(word.plain in word_list("asking_a_name") for word in words)
    written = [sentence[word.start : word.end] for word in words if word.plain not in word_list("common_words")]
    return named or any(word.istitle() for word in written)


def _likeness(question: str, encoder: Encoder | None) -> Callable[[str], float]:
    if encoder:
        vector = encoder.meaning(question)
        return lambda other: float(vector @ encoder.meaning(other))
    own = telling_stems(question)
    return lambda other: len(own & telling_stems(other)) / max(len(own | telling_stems(other)), 1)
