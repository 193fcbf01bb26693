"""Gathers the evidence on pairs of next sentences, for one state of the story."""

from functools import lru_cache, partial
from pathlib import Path
from statistics import fmean

from tabletale.referee import normalising
from tabletale.referee.classifier import Evidence, PairClassifier
from tabletale.referee.encoder import Encoder
from tabletale.referee.entailment import Entailment, Verdict
from tabletale.referee.negation import Negation
from tabletale.referee.novelty import Novelty

_SENTENCES_KEPT = 32


class Models:
    """The models and word lists. They keep nothing of what they read, and any thread may use them."""

    def __init__(self, minilm: Path, deberta: Path | None) -> None:
        self.encoder = Encoder(minilm)
        self.novelty = Novelty(self.encoder)
        self.negation = Negation()
        self.entailment = Entailment(deberta) if deberta else None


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
        return classifier.probability(self.evidence(one, other), partial(self.evidence_in_story, one, other))

    def evidence(self, one: str, other: str) -> Evidence:
        one, other = normalising.tidy(one), normalising.tidy(other)
        first, second = set(normalising.words(one)), set(normalising.words(other))
        claims = self._models.negation.claims
        evidence = {
            "same_news": float(self._novelty(one) @ self._novelty(other)),
            "shared_words": len(first & second) / len(first | second),
            "denial": float(claims(one).contradict(claims(other))),
        }
        if self._models.entailment:  # without the story, a contradiction stands out more
            verdicts = self._both_ways(one, other, ())
            evidence |= {"contradiction": max(verdict.contradiction for verdict in verdicts)} | _units(
                "alone", verdicts
            )
        return evidence

    def evidence_in_story(self, one: str, other: str) -> Evidence:
        """The story shows that "Pop!" means "It burst"."""
        verdicts = self._both_ways(normalising.tidy(one), normalising.tidy(other), self._story)
        return {"entailment": fmean(verdict.entailment for verdict in verdicts)} | _units("in_story", verdicts)

    def _both_ways(self, one: str, other: str, story: tuple[str, ...]) -> tuple[Verdict, Verdict]:
        entailment = self._models.entailment
        assert entailment, "MiniLM's own classifier takes no second look"
        return entailment.judge(one, other, story), entailment.judge(other, one, story)

    def _readable(self, sentence: str) -> bool:
        """Both with and without its other signs, one of which can make a whole word unknown."""
        tidied = normalising.tidy(sentence)
        return all(self._models.encoder.tokens(text) for text in (tidied, " ".join(normalising.words(tidied))))


def _units(name: str, verdicts: tuple[Verdict, Verdict]) -> Evidence:
    state = (verdicts[0].state + verdicts[1].state).tolist()
    return {f"unit_{name}_{number}": value for number, value in enumerate(state)}
