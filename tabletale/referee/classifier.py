"""Weighs the evidence on a pair of sentences. `python -m benchmarks.grouping_fit` fits the weights."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

Evidence = dict[str, float]

WEIGHTS = Path(__file__).with_name("scales.json")

# Outside these a second look changes next to nothing, and it takes three times as long as the first.
_UNSURE = 0.1, 0.8


@dataclass(frozen=True)
class PairClassifier:
    weights: dict[str, float]
    bias: float
    threshold: float
    """The least mean likeness at which two groups merge."""
    second_look: "PairClassifier | None" = None

    @classmethod
    def named(cls, name: str) -> Self:
        fields = json.loads(WEIGHTS.read_bytes())[name]
        second_look = fields.pop("second_look")
        return cls(**fields, second_look=second_look and cls(**second_look))

    def probability(self, evidence: Evidence, more: Callable[[], Evidence] = dict) -> float:
        """`more` gathers what only a second look weighs."""
        log_odds = self.bias + sum(weight * evidence[name] for name, weight in self.weights.items())
        likeness = (1 + math.tanh(log_odds / 2)) / 2
        if self.second_look and _UNSURE[0] <= likeness <= _UNSURE[1]:
            return self.second_look.probability(evidence | more())
        return likeness
