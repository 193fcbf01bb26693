"""Finds the sentences of a story that answer a question about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grammars.data import word_list
from grammars.scope import Encoder
from grammars.text.stems import stem, telling_stems
from grammars.text.story import has_a_name
from grammars.text.words import split

_MOST_COMPARED = 60  # sentences, since each costs a run of the encoder
# Likenesses of sentence vectors, chosen on the `fit` stories.
_RELATED = 0.2
_SAME_THING = 0.45
_AS_GOOD = 0.08  # a second sentence this near the best is read too


@dataclass(frozen=True)
class Found:
    sentences: tuple[str, ...]  # in the story's order
    sure: bool  # the best has all the question's own words


def search(question: str, story: Sequence[str], encoder: Encoder | None, surely: bool = False) -> Found | None:
    wanted = telling_stems(question) - set(map(stem, word_list("about_a_story")))
    shared = {sentence: len(wanted & telling_stems(sentence)) for sentence in story}
    if {word.plain for word in split(question)} & set(word_list("asking_a_name")):
        best = _naming(question, shared, encoder)
    elif encoder:
        best = _by_meaning(question, shared, encoder, _SAME_THING if surely else _RELATED)
    else:
        best = [] if surely else _by_words(shared)[:1]
    in_order = tuple(sentence for sentence in shared if sentence in best)
    return Found(in_order, sure=shared[best[0]] == len(wanted) > 0) if best else None


def _by_words(shared: Mapping[str, int]) -> list[str]:
    return [sentence for sentence, count in shared.items() if count == max(shared.values()) > 0]


def _by_meaning(question: str, shared: Mapping[str, int], encoder: Encoder, least: float) -> list[str]:
    """The best, and a close second. Of a long story, those that share words are compared, and then the latest."""
    compared = sorted(shared, key=shared.__getitem__)[-_MOST_COMPARED:]
    likeness = {sentence: float(encoder.meaning(question) @ encoder.meaning(sentence)) for sentence in compared}
    best = sorted(compared, key=likeness.__getitem__, reverse=True)[:2]
    return [sentence for sentence in best if likeness[sentence] >= max(least, likeness[best[0]] - _AS_GOOD)]


def _naming(question: str, shared: Mapping[str, int], encoder: Encoder | None) -> list[str]:
    """Any name is like an answer, so the sentence must be about the right thing. A name is given at first mention."""
    named = {sentence: count for sentence, count in shared.items() if has_a_name(sentence)}
    return _by_words(named)[:1] or (_by_meaning(question, named, encoder, _SAME_THING) if encoder else [])
