"""Looks an answer up, in the rules or in the story. Nothing is made up: where nothing fits there is no answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from grammars.data import word_list
from grammars.scope import Encoder
from grammars.text.stems import stem, telling_stems
from grammars.text.words import between_pauses, original, split

# How alike two questions have to be: by their sentence vectors, and by their words where there is no encoder.
_ALIKE = {True: 0.6, False: 0.45}
_MUCH_ALIKE = {True: 0.76, False: 0.6}
_SHORTEST_QUESTION = 3  # words


def from_rules(
    question: str, answers: Sequence[Mapping[str, Any]], encoder: Encoder | None, surely: bool = False
) -> str | None:
    """`surely` is for words that may not be about the rules at all."""
    asks = [(ask, one["answer"]) for one in answers for ask in one["asks"]]
    likenesses = [_likeness(words, encoder) for words in {question, _last_clause(question)}]
    best, answer = max(((like(ask), answer) for like in likenesses for ask, answer in asks), default=(0.0, None))
    return answer if best >= (_MUCH_ALIKE if surely else _ALIKE)[encoder is not None] else None


def _last_clause(question: str) -> str:
    """People give their reason first: "We only have half an hour, which is quickest?"."""
    clauses = [clause for clause in between_pauses(split(question)) if len(clause) >= _SHORTEST_QUESTION]
    return original(question, clauses[-1]) if clauses else question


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
