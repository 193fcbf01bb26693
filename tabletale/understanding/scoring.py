"""Turns features into probabilities, with the weights that `python -m benchmarks.resolver` fits."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from tabletale.understanding.noise import Features
from voice.utterance import Recognition

Weights = Mapping[str, Mapping[str, float]]  # by model, and then by feature

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def shipped() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def command_model(recognition: Recognition) -> str:
    """Each kind of evidence has weights of its own, so a recogniser that gives no scores is trusted as it deserves."""
    if recognition.hypotheses[0].second is not None:
        return "third_pass"
    return "unscored" if recognition.confidence is None else "second_pass" if recognition.rescored else "first_pass"


def speech_model(recognition: Recognition) -> str:
    return "unscored_speech" if recognition.confidence is None else "speech"


def probabilities(rivals: Sequence[Features], weights: Mapping[str, float]) -> list[float]:
    """A softmax. What is left over belongs to "none of these", whose score is 0."""
    scores = [sum(weights.get(name, 0.0) * value for name, value in features.items()) for features in rivals]
    top = max([0.0, *scores])
    odds = [math.exp(score - top) for score in scores]
    return [one / (math.exp(-top) + sum(odds)) for one in odds]
