"""Which of the people at a table spoke."""

import math
from collections.abc import Mapping
from itertools import combinations

from voice.speakers.model import shipped
from voice.speakers.voices import Voiceprint, Voices

# How likely somebody is to speak, against one person whose voice is known.
_ONLOOKER = 0.25
_UNLEARNT = 4.0  # more than one, since families play together, and an unlearnt voice may be much like a known one
_TWINS = 0.5  # log-odds that two voices are one: about one pair of unrelated people in a hundred passes it
_BY_CHANCE = 3.0  # log-odds between them, for each one beyond that


def chances(heard: Voiceprint, voices: Voices) -> dict[int, float]:
    """The chance of each known voice. What is left over is the chance that it was none of them."""
    odds = {who: math.exp(score) for who, score in log_odds(heard, voices.known).items()}
    total = sum(odds.values()) + _ONLOOKER + _UNLEARNT * voices.unknown
    return {who: one / total for who, one in odds.items()}


def log_odds(heard: Voiceprint, known: Mapping[int, Voiceprint]) -> dict[int, float]:
    """The more alike two voices are, the more of the difference between their odds is chance, and is taken away."""
    scores = shipped().log_odds(heard, known)
    for pair, likeness in _likenesses(known).items():
        lower, higher = sorted(pair, key=scores.__getitem__)
        scores[lower] = min(scores[higher], scores[lower] + _BY_CHANCE * max(0.0, likeness - _TWINS))
    return scores


def twins(known: Mapping[int, Voiceprint]) -> list[tuple[int, int]]:
    return [pair for pair, likeness in _likenesses(known).items() if likeness > _TWINS]


def _likenesses(known: Mapping[int, Voiceprint]) -> dict[tuple[int, int], float]:
    alike = {who: shipped().log_odds(voice, known) for who, voice in known.items()}
    return {(one, other): (alike[one][other] + alike[other][one]) / 2 for one, other in combinations(known, 2)}
