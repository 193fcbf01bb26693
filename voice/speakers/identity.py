"""Which of the people at a table spoke."""

import math
from collections.abc import Mapping
from itertools import combinations

from voice.speakers.model import shipped
from voice.speakers.voices import Voiceprint, Voices

# How likely somebody is to speak, against one person whose voice is known.
_ONLOOKER = 0.3
_UNLEARNT = 4.0  # more than one, since families play together, and an unlearnt voice may be much like a known one
_TWINS = 0.0  # log-odds that two voices are one: about one pair of unrelated people in a hundred passes it


def chances(heard: Voiceprint, voices: Voices) -> dict[int, float]:
    """The chance of each known voice. What is left over is the chance that it was none of them."""
    odds = {who: math.exp(score) for who, score in log_odds(heard, voices.known).items()}
    total = sum(odds.values()) + _ONLOOKER + _UNLEARNT * voices.unknown
    return {who: one / total for who, one in odds.items()}


def log_odds(heard: Voiceprint, known: Mapping[int, Voiceprint]) -> dict[int, float]:
    """Voices that are too alike get the same odds, since any difference between them is chance."""
    scores = shipped().log_odds(heard, known)
    for pair in twins(known):
        scores |= dict.fromkeys(pair, max(scores[who] for who in pair))
    return scores


def twins(known: Mapping[int, Voiceprint]) -> list[tuple[int, int]]:
    alike = {who: shipped().log_odds(voice, known) for who, voice in known.items()}
    return [(one, other) for one, other in combinations(known, 2) if alike[one][other] + alike[other][one] > 2 * _TWINS]
