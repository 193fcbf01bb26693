"""Gathers the evidence on pairs of next sentences, for one state of the story."""

from functools import lru_cache, partial
from pathlib import Path

from tabletale.referee import normalising
from tabletale.referee.classifier import Evidence, PairClassifier
from tabletale.referee.cross_encoder import CrossEncoder
from tabletale.referee.encoder import as_published
from tabletale.referee.negation import Negation
from tabletale.referee.novelty import Novelty

_SENTENCES_KEPT = 32


class Models:
    """The models and word lists. They keep nothing of what they read, and any thread may use them."""

    def __init__(self, minilm: Path, deberta: Path | None) -> None:
        self.encoder = as_published(minilm)
        self.novelty = Novelty(self.encoder)
        self.negation = Negation()
        self.cross_encoder = CrossEncoder(deberta) if deberta else None


class Comparison:
    def __init__(self, models: Models, story: tuple[str, ...]) -> None:
        self._models = models
        self._story = normalising.recent(story)
        self._novelty = lru_cache(_SENTENCES_KEPT)(partial(models.novelty.vector, self._story))

    def likeness(self, classifier: PairClassifier, one: str, other: str) -> float:
        """From 0 to 1: how likely it is that the same thing happens in both."""
        if normalising.same(one, other):
            return 1.0
        if not (self._readable(one) and self._readable(other)):
            return 0.0  # Emoji or an unknown script, all of which look the same to the models.
        return classifier.probability(self.evidence(one, other))

    def evidence(self, one: str, other: str) -> Evidence:
        one, other = normalising.tidy(one), normalising.tidy(other)
        claims = self._models.negation.claims
        evidence = {
            "same_news": float(self._novelty(one) @ self._novelty(other)),
            "denial": float(claims(one).contradict(claims(other))),
        }
        if cross_encoder := self._models.cross_encoder:
            evidence["same_event"] = cross_encoder.log_odds(self._story, one, other)
        return evidence

    def _readable(self, sentence: str) -> bool:
        """Both with and without its other signs, one of which can make a whole word unknown."""
        tidied = normalising.tidy(sentence)
        return all(self._models.encoder.tokens(text) for text in (tidied, " ".join(normalising.words(tidied))))
