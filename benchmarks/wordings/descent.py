"""Gradient descent for a network of one hidden layer, whose input is a few of many features and one vector."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from grammars.classifier.network import Floats

_HIDDEN = 192
_PASSES = 18
_BATCH = 128
_STEP = 0.004
_VECTOR_GAIN = 6.0  # a vector has length one, where a phrase has dozens of features
# Shares that are hidden at random, so that no one cue decides, and the network works without the encoder too.
_DROPPED_FEATURES, _DROPPED_UNITS, _DROPPED_VECTORS, _DROPPED_QUESTIONS = 0.3, 0.2, 0.15, 0.1


@dataclass(frozen=True)
class Lesson:
    features: list[int]
    vector: Floats
    label: int
    ways: list[tuple[list[int], NDArray[np.bool_]]]  # the features of a moment, and the labels that it allows


class _Weights:
    """With RMSProp, which needs to touch only the rows that a batch used."""

    def __init__(self, shape: tuple[int, int], spread: float, dice: np.random.Generator) -> None:
        self.values = dice.normal(0, spread, shape).astype(np.float32)
        self._squares = np.full(shape, 1e-5, np.float32)

    def step(self, slope: Floats, size: float, rows: NDArray[np.intp] | slice = slice(None)) -> None:
        squares = self._squares[rows] = 0.99 * self._squares[rows] + 0.01 * slope**2
        self.values[rows] -= size * slope / (np.sqrt(squares) + 1e-6)


def descend(lessons: Sequence[Lesson], features: int, labels: int) -> tuple[Floats, Floats, Floats]:
    order, dice = random.Random(0), np.random.default_rng(0)
    shapes = ((features, _HIDDEN), 0.01), ((len(lessons[0].vector), _HIDDEN), 0.05), ((_HIDDEN, labels), 0.07)
    layers = [_Weights(shape, spread, dice) for shape, spread in shapes]
    for done in range(_PASSES):
        shuffled = order.sample(lessons, len(lessons))
        for start in range(0, len(shuffled), _BATCH):
            left = 1 - (done + start / len(shuffled)) / _PASSES
            _learn(shuffled[start : start + _BATCH], layers, _STEP * left, order, dice)
    by_feature, by_vector, output = (layer.values for layer in layers)
    return by_feature, by_vector * np.float32(_VECTOR_GAIN), output


def _learn(
    batch: Sequence[Lesson], layers: Sequence[_Weights], size: float, order: random.Random, dice: np.random.Generator
) -> None:
    by_feature, by_vector, output = layers
    ways = [order.choice(lesson.ways) for lesson in batch]
    rows, present = _features(batch, [moment for moment, _ in ways], dice)
    kept = dice.random((len(batch), 1)) > _DROPPED_VECTORS
    vectors = np.stack([lesson.vector for lesson in batch]) * kept * np.float32(_VECTOR_GAIN)
    gate = (dice.random((len(batch), _HIDDEN)) > _DROPPED_UNITS) / np.float32(1 - _DROPPED_UNITS)
    hidden = np.maximum(present @ by_feature.values[rows] + vectors @ by_vector.values, 0) * gate
    scores = np.where(np.stack([allowed for _, allowed in ways]), hidden @ output.values, -np.inf)
    errors = np.exp(scores - scores.max(axis=1, keepdims=True))
    errors /= errors.sum(axis=1, keepdims=True)
    errors[np.arange(len(batch)), [lesson.label for lesson in batch]] -= 1
    errors /= len(batch)
    back = (errors @ output.values.T) * gate * (hidden > 0)
    output.step(hidden.T @ errors, size / 2)
    by_vector.step(vectors.T @ back, size / 2)
    by_feature.step(present.T @ back, size, rows)


def _features(
    batch: Sequence[Lesson], moments: Sequence[list[int]], dice: np.random.Generator
) -> tuple[NDArray[np.intp], Floats]:
    """The rows that the batch uses, and how strongly each lesson has each of them."""
    sizes = [len(lesson.features) for lesson in batch]
    words = np.array([feature for lesson in batch for feature in lesson.features], np.intp)
    rows, places = np.unique(np.concatenate([words, np.ravel(moments)]), return_inverse=True)
    present, every = np.zeros((len(batch), len(rows)), np.float32), np.arange(len(batch))
    kept = dice.random(len(words)) > _DROPPED_FEATURES
    present[np.repeat(every, sizes), places[: len(words)]] = kept / (1 - _DROPPED_FEATURES)
    route, question = places[len(words) :].reshape(-1, 2).T
    present[every, route], present[every, question] = 1, dice.random(len(batch)) > _DROPPED_QUESTIONS
    return rows, present
