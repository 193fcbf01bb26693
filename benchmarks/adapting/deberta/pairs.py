"""Pairs of sentences to fit on, some with the mistakes that hearing makes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from random import Random

from jellyfish import metaphone
from rapidfuzz import fuzz, process

from benchmarks import grouping_scores as scores
from benchmarks.grouping_scores import Round
from tabletale.referee import normalising

_ALIKE, _UNLIKE = 3, 4  # the most pairs of a round in one pass
_MISHEARD = 0.3  # the share of sentences. A third of those have two mistakes
_LEFT_OUT = 0.15  # the share of mistakes
_NO_STORY, _OTHER_STORY = 0.07, 0.07  # shares of pairs: players do not always follow the story
_SOUND_ALIKES = 6


@dataclass(frozen=True)
class Pair:
    story: tuple[str, ...]
    one: str
    other: str
    alike: bool


class Pairs:
    def __init__(self, rounds: Sequence[Round], chance: Random) -> None:
        self._rounds, self._chance = rounds, chance
        written = {word for one in rounds for word in normalising.words(" ".join(one.story + one.sentences))}
        self._sounds = {word: f"{metaphone(word)} {word}" for word in sorted(written)}
        self._sound_alikes = cache(self._nearest)

    def endless(self) -> Iterator[Pair]:
        """Each round's pairs, and one of sentences that have nothing to do with it or with each other."""
        while True:
            for round_ in self._chance.sample(self._rounds, len(self._rounds)):
                yield from self._of(round_)
                one, other = (self._chance.choice(self._any().sentences) for _ in range(2))
                if one and other and not normalising.same(one, other):
                    yield self._pair(round_, one, other, alike=False)

    def _of(self, round_: Round) -> Iterator[Pair]:
        """Unlike pairs teach most where they share words."""
        texts, grouped = round_.sentences, scores.pairs(round_.groups)
        every = [pair for pair in combinations(range(len(texts)), 2) if all(texts[at] for at in pair)]
        self._chance.shuffle(every)
        unlike = [pair for pair in every if pair not in grouped]
        unlike.sort(key=lambda pair: -fuzz.token_sort_ratio(*(texts[at] for at in pair)) * self._chance.uniform(0.3, 1))
        for pair in [one for one in every if one in grouped][:_ALIKE] + unlike[:_UNLIKE]:
            yield self._pair(round_, *(texts[at] for at in self._chance.sample(pair, 2)), alike=pair in grouped)

    def _pair(self, round_: Round, *sentences: str, alike: bool) -> Pair:
        drawn = self._chance.random()
        story = [] if drawn < _NO_STORY else (self._any() if drawn < _NO_STORY + _OTHER_STORY else round_).story
        one, other = (normalising.tidy(self._misheard(sentence)) for sentence in sentences)
        return Pair(normalising.recent(tuple(story)), one, other, alike)

    def _any(self) -> Round:
        return self._chance.choice(self._rounds)

    def _misheard(self, sentence: str) -> str:
        parts = sentence.split()
        if len(parts) < 3 or self._chance.random() > _MISHEARD:
            return sentence
        for _ in range(self._chance.choice((1, 1, 2))):
            at, size = self._chance.randrange(len(parts)), self._chance.choice((1, 1, 1, 2))  # two may run together
            others = self._sound_alikes("".join(normalising.words(" ".join(parts[at : at + size]))))
            left_out = size == 1 and len(parts) > 2 and self._chance.random() < _LEFT_OUT
            parts[at : at + size] = [] if left_out else [self._chance.choice(others)]
        return " ".join(parts)

    def _nearest(self, word: str) -> list[str]:
        found = process.extract(f"{metaphone(word)} {word}", self._sounds, scorer=fuzz.ratio, limit=_SOUND_ALIKES)
        return [other for _, _, other in found if other != word]
