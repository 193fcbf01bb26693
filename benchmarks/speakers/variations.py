"""More speakers and rooms to fit on than were recorded."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from benchmarks.clips import in_room, with_noise
from voice.audio.sound import RATE, Samples, Sound

_ROOM_SAMPLES = RATE // 2
_CLOSE = 0.15  # of the sittings have no room
_TAIL = RATE // 5


def as_another(samples: Samples, speed: float) -> Samples:
    """Played faster or slower, a voice is a smaller or a larger person's."""
    return Sound(samples, round(RATE * speed)).at(RATE)


def colouring(chance: Generator, spread_db: float) -> Samples:
    """The response of a microphone with a smooth random curve."""
    pitches = np.log(np.fft.rfftfreq(512, 1 / RATE) + 100)
    gains = np.interp(pitches, np.linspace(pitches[0], pitches[-1], 9), chance.normal(0, spread_db, 9))
    return np.roll(np.fft.irfft(10 ** (gains / 20)), 64)[:128].astype(np.float32)


def random_room(chance: Generator) -> Samples:
    """A direct sound, and noise that dies away, the high notes first."""
    seconds, time = chance.uniform(0.25, 0.8), np.arange(_ROOM_SAMPLES) / RATE
    noise = chance.standard_normal(_ROOM_SAMPLES)
    low = np.fft.irfft(np.fft.rfft(noise) / (1 + (np.fft.rfftfreq(_ROOM_SAMPLES, 1 / RATE) / 1500) ** 2))
    tail = low * chance.uniform(1, 2) * 10 ** (-3 * time / seconds)
    tail += (noise - low) * 10 ** (-3 * time / (seconds * chance.uniform(0.5, 1)))
    tail[:48] = 0
    tail *= 10 ** (chance.uniform(-6, 6) / 20) / np.linalg.norm(tail) * (chance.random() > _CLOSE)
    tail[0] = 1
    return np.convolve(tail, colouring(chance, 4)).astype(np.float32)


def at_one_sitting(sentences: Sequence[Samples], babbles: Sequence[Samples], chance: Generator) -> list[Samples]:
    room, below, babble = random_room(chance), chance.uniform(14, 32), babbles[int(chance.integers(len(babbles)))]
    carried = (in_room(one, room)[: len(one) + _TAIL] for one in sentences)
    return [
        with_noise(one, np.resize(np.roll(babble, chance.integers(len(babble))), len(one)), below) for one in carried
    ]
