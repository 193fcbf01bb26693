"""The short music-box tunes that open and close a recap."""

from typing import Literal

import numpy as np

from voice.audio.sound import Samples, Sound

_RATE = 44_100
_MIDDLE_C = 261.63
_BEAT = 0.17
_RING = 1.5  # seconds that a note lasts
_PEAK = 0.4
_PARTIALS = ((1, 1.0), (2, 0.3), (3, 0.08), (5.4, 0.03))  # (multiple of the pitch, strength); the last is the tine

# (beat, semitones above middle C)
_TUNES = {
    "opening": ((0, 0), (0, 7), (1, 12), (2, 16), (3, 14), (4.5, 19), (4.5, 11), (4.5, -5)),
    "closing": ((0, 19), (0, 5), (1, 16), (2, 14), (2, -5), (3.2, 7), (4.8, 12), (4.8, 4), (4.8, 0)),
}


def jingle(which: Literal["opening", "closing"]) -> Sound:
    notes = [(round(beat * _BEAT * _RATE), _note(semitones)) for beat, semitones in _TUNES[which]]
    tune = np.zeros(max(start + len(note) for start, note in notes), dtype=np.float32)
    for start, note in notes:
        tune[start : start + len(note)] += note
    return Sound(tune * np.float32(_PEAK / np.abs(tune).max()), _RATE)


def _note(semitones: int) -> Samples:
    time = np.arange(round(_RING * _RATE)) / _RATE
    pitch = _MIDDLE_C * 2 ** (semitones / 12)
    tone = sum(size * np.exp(-2.2 * n * time) * np.sin(2 * np.pi * n * pitch * time) for n, size in _PARTIALS)
    return np.asarray(tone * np.minimum(time / 0.004, 1) * (1 - time / _RING), dtype=np.float32)
