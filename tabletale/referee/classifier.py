"""Weighs the evidence on a pair of sentences. `python -m benchmarks.grouping_fit` fits the weights."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Self

Evidence = dict[str, float]

WEIGHTS = Path(__file__).with_name("scales.json")


@dataclass(frozen=True)
class PairClassifier:
    weights: dict[str, float]
    bias: float
    threshold: float
    """The least mean likeness at which two groups merge."""

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(**json.loads(WEIGHTS.read_bytes())[name])

    def probability(self, evidence: Evidence) -> float:
        log_odds = self.bias + sum(weight * evidence[name] for name, weight in self.weights.items())
        return (1 + math.tanh(log_odds / 2)) / 2
