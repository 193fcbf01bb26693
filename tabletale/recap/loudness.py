"""How loud speech is, moment by moment, and making every voice as loud as the narrator."""

import numpy as np
from numpy.typing import NDArray

from voice.audio.sound import Sound

Levels = NDArray[np.float64]

STEP = 0.01  # seconds between levels
NARRATOR_DB = -20.0  # the host's Piper voice, while it is speaking
_MOST_GAIN_DB = 40.0
_KNEE, _CEILING = 0.6, 0.9


def levels(sound: Sound) -> Levels:
    """Decibels for each step."""
    size = round(STEP * sound.rate)
    steps = sound.samples[: len(sound.samples) // size * size].reshape(-1, size)
    return np.asarray(10 * np.log10(np.square(steps).mean(axis=1) + 1e-12), dtype=np.float64)


def quiet_below(heard: Levels) -> float:
    """The level that parts speech from the room: above its noise, and well below the voice."""
    room, voice = np.percentile(heard, [5, 95])
    return float(np.clip(room + 6, voice - 35, voice - 14))


def speech_level(sound: Sound) -> float:
    """Mean power while somebody is speaking. Neither pauses nor one knock on the table count."""
    heard = levels(sound)
    if not len(heard):
        return NARRATOR_DB
    spoken = np.minimum(heard[heard > quiet_below(heard)], np.percentile(heard, 98))
    return float(10 * np.log10(np.mean(10 ** (spoken / 10))))


def matched(sound: Sound) -> Sound:
    """Makes the sound as loud as the narrator. Peaks are rounded off, because clipping them would crackle."""
    samples = sound.samples * 10 ** (min(NARRATOR_DB - speech_level(sound), _MOST_GAIN_DB) / 20)
    size, room = np.abs(samples), _CEILING - _KNEE
    rounded = np.where(size > _KNEE, np.sign(samples) * (_KNEE + room * np.tanh((size - _KNEE) / room)), samples)
    return Sound(rounded.astype(np.float32), sound.rate)
