"""Rooms and noise to fit on. There are few recorded rooms, so most are made up."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.random import Generator

from benchmarks.clips import at_level, convolved, with_noise
from benchmarks.conditions import response
from benchmarks.split import Recording, Recordings
from voice.audio.sound import RATE, Samples, decibels

_RECORDED = 0.35  # the share of rooms that are real
_TAIL_DB = (-5.0, 7.0)  # against the direct sound: from half a metre away to the far side of a table
_NOISE_BELOW = (13.0, 28.0)  # dB
_DECAY_SECONDS = (0.25, 0.9)  # to fall by 60 dB
_BANDS = np.array([0, 250, 500, 1000, 2000, 4000, RATE // 2 + 1])  # Hz
_REFLECTIONS = 12


def free_noise(recordings: Recordings) -> list[Recording]:
    """Only sounds whose licence allows weights to be fitted on them and passed on."""
    return [one for one in recordings.noise() if "_snap" not in one.path.name]


def stretch(samples: Samples, size: int, chance: Generator) -> Samples:
    return np.resize(np.roll(samples, -chance.integers(len(samples))), size)


def murmur(recordings: Recordings, size: int, chance: Generator) -> Samples:
    """Four conversations at once."""
    return _mixed(_talk(recordings) * 4, 4, size, chance)


@cache
def _talk(recordings: Recordings) -> list[Samples]:
    return [one.samples for one in free_noise(recordings) if one.kind == "talk"]


def _mixed(sources: Sequence[Samples], count: int, size: int, chance: Generator) -> Samples:
    picked = chance.choice(len(sources), count, replace=False)
    return np.asarray(np.sum([at_level(stretch(sources[at], size, chance), -30) for at in picked], 0), np.float32)


class Rooms:
    def __init__(self, recordings: Recordings) -> None:
        self._recorded = [one.samples[: 2 * RATE] for one in recordings.rooms()]
        self._noises = [one.samples for one in free_noise(recordings) if one.kind in ("babble", "kitchen")]
        self._recordings = recordings

    def heard(self, samples: Samples, chance: Generator) -> Samples:
        """As long as the speech, and in step with it."""
        recorded = chance.random() < _RECORDED
        room = self._recorded[chance.integers(len(self._recorded))] if recorded else made_up_room(chance)
        carried = convolved(samples, response(room, chance.uniform(*_TAIL_DB)))[: len(samples)]
        carried = at_level(carried, decibels(samples))
        return with_noise(carried, self._noise(len(samples), chance), chance.uniform(*_NOISE_BELOW))

    def _noise(self, size: int, chance: Generator) -> Samples:
        if chance.random() < 0.6:
            return _mixed(self._noises, 1, size, chance)
        return murmur(self._recordings, size, chance)


def made_up_room(chance: Generator) -> Samples:
    """A direct sound, a few early reflections, and noise that dies away at its own rate in each band."""
    time, pitches = np.arange(RATE) / RATE, np.fft.rfftfreq(RATE, 1 / RATE)
    noise = chance.normal(size=RATE) * np.minimum(1, time / chance.uniform(0.005, 0.03))
    noise[chance.integers(RATE // 400, RATE // 25, _REFLECTIONS)] += chance.normal(0, 5, _REFLECTIONS)
    spectrum, band = np.fft.rfft(noise), np.digitize(pitches, _BANDS) - 1
    decay, tail = chance.uniform(*_DECAY_SECONDS), np.zeros(RATE)
    for at, slower in enumerate(np.linspace(chance.uniform(0.9, 1.3), chance.uniform(0.5, 1.0), len(_BANDS) - 1)):
        gain = 10 ** ((chance.normal(0, 2.5) - 0.8 * at) / 20)
        tail += gain * np.fft.irfft(spectrum * (band == at)) * 10 ** (-3 * time / (decay * slower))
    tail[0] = 100 * np.abs(tail).max()  # `response` sets the balance afterwards
    return tail.astype(np.float32)
