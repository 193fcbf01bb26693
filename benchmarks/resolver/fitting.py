"""Conditional logistic regression: in each example, the right rivals should get all the probability."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tabletale.understanding.noise import Features

_RIDGE = 0.3  # keeps a weight small until the examples insist
_STEPS = 60
_SETTLED = 1e-3


@dataclass(frozen=True)
class Example:
    rivals: Sequence[Features]
    right: Sequence[bool]  # none of them, if the speech was not for the host
    weight: float = 1.0


def fit(examples: Sequence[Example], signs: Mapping[str, int]) -> dict[str, float]:
    """A feature whose weight comes out with the wrong sign has met too few examples, and is left out."""
    names = sorted({name for example in examples for features in example.rivals for name in features})
    while True:
        weights = _fitted(examples, names)
        worst = min(names, key=lambda name: weights[name] * signs.get(name, 0))
        if weights[worst] * signs.get(worst, 0) >= 0:
            return {name: weight for name, weight in weights.items() if weight}
        names.remove(worst)


def _fitted(examples: Sequence[Example], names: Sequence[str]) -> dict[str, float]:
    """By Newton's method, on an array of (example, rival, feature) whose first rival is "none of these"."""
    shape = len(examples), 1 + max(len(example.rivals) for example in examples)
    values, present, right = np.zeros((*shape, len(names))), np.zeros(shape), np.zeros(shape)
    for at, example in enumerate(examples):
        size = 1 + len(example.rivals)
        values[at, 1:size] = [[features.get(name, 0.0) for name in names] for features in example.rivals]
        present[at, :size], right[at, :size] = 1, [not any(example.right), *example.right]
    counts, weights = np.array([example.weight for example in examples]), np.zeros(len(names))
    for _ in range(_STEPS):
        scores = values @ weights
        odds = np.exp(np.clip(scores - scores.max(axis=1, keepdims=True), -50, 0))
        given, wanted = (odds * mask / (odds * mask).sum(axis=1, keepdims=True) for mask in (present, right))
        slope = np.einsum("e,er,erf->f", counts, wanted - given, values) - _RIDGE * weights
        centred = values - np.einsum("er,erf->ef", given, values)[:, np.newaxis]
        curve = np.einsum("er,erf,erg->fg", counts[:, np.newaxis] * given, centred, centred, optimize=True)
        step = np.linalg.solve(curve + _RIDGE * np.eye(len(names)), slope)
        weights += step / max(1.0, float(np.abs(step).max()))
        if np.abs(step).max() < _SETTLED:
            break
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
