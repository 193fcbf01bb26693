"""Finds where a spoken command, such as "end scene", meets the story in a recording.

The words are known, so no recogniser is needed. Their spelling gives a row of broad kinds of sound (vowel, hum,
hiss, stop), each 10 ms of the recording is scored for each kind, and dynamic programming lays the row over the
recording from its outer end inwards. A pause where the row ends is welcome, and not required.
"""

import re
from collections.abc import Mapping

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from grammars.data import read
from tabletale.recap.loudness import STEP, Levels, quiet_below
from voice.audio.sound import RATE, Samples

Costs = Mapping[str, Levels]  # for each kind of sound, how badly each step fits it

_HOP = round(STEP * RATE)
_WINDOW = 400
_SEARCHED = 8 * RATE
_USUAL_STEPS = {"vowel": 8.5, "hum": 7, "hiss": 11, "stop": 6}
_LONGEST_STEPS = 45
_SHORTEST_COMMAND = 15  # steps of speech
_STIFFNESS = 3.0  # the cost of a sound that is e times too long or too short
_SWALLOWED = {"vowel": 7.0, "hum": 4.0, "hiss": 20.0, "stop": 12.0}  # the cost of a sound that is missing
_STRAY = 0.5  # a step of laughter or clatter outside the command
_PAUSE_STEPS, _PAUSE_WORTH = 15, 0.5
_SPEECH_WORTH = 0.055  # a step of speech that the command accounts for, or the shortest fit would always win
_WORST_FIT = 0.055  # so that one odd step cannot rule a sound out
_VOWEL_DB, _WEAK_DB = 16, 14  # below the loudest speech: where a vowel ends, and where a stop begins
_HISS_DB = 4  # a hiss may be this much weaker than the voice under it
_DULL_VOWEL, _BRIGHT_HUM = 0.25, 0.55  # how well a vowel and a hum pass for each other


def lead_ends(samples: Samples, words: str) -> int:
    """The first sample after the words that open a 16 kHz recording."""
    return _reach(samples[:_SEARCHED], [_kinds(word) for word in words.split()])


def tail_begins(samples: Samples, words: str) -> int:
    """The first sample of the words that close it."""
    backwards = [_kinds(word)[::-1] for word in reversed(words.split())]
    return len(samples) - _reach(samples[::-1][:_SEARCHED], backwards)


def _kinds(word: str) -> list[str]:
    rules = [(re.compile(pattern), kinds) for pattern, kinds in read("storybook")["sounds"]]
    found: list[str] = []
    at = 0
    while at < len(word):
        fits = ((match.end(), kinds) for pattern, kinds in rules if (match := pattern.match(word, at)))
        at, kinds = next(fits, (at + 1, []))
        found += kinds
    return found


def _reach(samples: Samples, words: list[list[str]]) -> int:
    if not words or len(samples) < _WINDOW:
        return 0
    costs = _costs(samples)
    best = _running(np.minimum(costs["quiet"], _STRAY))  # the cheapest way to get to each step
    for at, word in enumerate(words):
        if at:
            best = _after_pause(best, costs["quiet"])
        for kind in word:
            best = _after_sound(best, costs[kind], kind)
    return _cut(best, costs["quiet"]) * _HOP


def _costs(samples: Samples) -> Costs:
    frames = sliding_window_view(np.pad(samples, (_WINDOW - _HOP) // 2), _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW))) ** 2
    pitches = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    whole, low, middle, high = (
        10 * np.log10(power[:, (pitches >= first) & (pitches < last)].sum(axis=1) + 1e-9)
        for first, last in ((100, 8000), (100, 450), (450, 3200), (3800, 8000))
    )
    quiet = _chance(quiet_below(whole) - whole, 2)
    hiss = _chance(high - np.maximum(low, middle) + _HISS_DB, 3)
    bright = _chance(middle - np.percentile(middle, 95) + _VOWEL_DB, 4)
    weak = _chance(np.percentile(whole, 95) - whole - _WEAK_DB, 3)
    voiced = (1 - quiet) * (1 - hiss)
    chances = {
        "quiet": quiet,
        "hiss": (1 - quiet) * hiss,
        "vowel": voiced * np.maximum(bright, _DULL_VOWEL),
        "hum": voiced * np.maximum(1 - bright, _BRIGHT_HUM),
        "stop": np.maximum(0.8 * weak, 0.4 * hiss),
    }
    likeliest = np.max(list(chances.values()), axis=0)
    costs = {kind: -np.log(np.maximum(chance / likeliest, _WORST_FIT)) for kind, chance in chances.items()}
    return {kind: cost if kind == "quiet" else cost - _SPEECH_WORTH * (1 - quiet) for kind, cost in costs.items()}


def _chance(decibels: Levels, softness: float) -> Levels:
    return np.asarray(0.5 + 0.5 * np.tanh(decibels / softness / 2))


def _running(costs: Levels) -> Levels:
    return np.concatenate([[0.0], np.cumsum(costs)])


def _after_pause(best: Levels, quiet: Levels) -> Levels:
    """Any length of pause between two words, or none. A long one is unlikely inside a command."""
    total = _running(quiet + 0.08)
    return np.asarray(np.minimum.accumulate(best - total) + total)


def _after_sound(best: Levels, costs: Levels, kind: str) -> Levels:
    total, after = _running(costs), best + _SWALLOWED[kind]
    for steps in range(2, min(_LONGEST_STEPS, len(costs))):
        stretch = _STIFFNESS * np.log(steps / _USUAL_STEPS[kind]) ** 2
        after[steps:] = np.minimum(after[steps:], best[:-steps] + total[steps:] - total[:-steps] + stretch)
    return after


def _cut(best: Levels, quiet: Levels) -> int:
    silent = _running(np.pad(np.exp(-quiet), (0, _PAUSE_STEPS)))
    pause = silent[_PAUSE_STEPS:] - silent[:-_PAUSE_STEPS]
    too_soon = np.arange(len(best)) - silent[: len(best)] < _SHORTEST_COMMAND
    return int(np.argmin(np.where(too_soon, np.inf, best - _PAUSE_WORTH * pause)))
