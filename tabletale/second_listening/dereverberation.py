"""Takes late reverberation out of speech by weighted prediction error (WPE; Nakatani and others, 2010).

In each frequency band, whatever can be predicted from the sound of a little earlier is the room's, and is subtracted.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio.sound import Samples

_SIZE, _HOP = 512, 128  # samples
_DELAY, _TAPS = 3, 12  # frames: the voice itself lasts over the first few
_ROUNDS = 2
_FLOOR = 1e-3  # of a band's mean power, so that the quiet does not decide the filter
_LEAST_ROOM = 0.018  # of the energy. Close speech loses less, and what it loses is the voice itself
_BANDS_AT_ONCE = 16  # which keeps the memory small
_WINDOW = np.hanning(_SIZE + 1)[:_SIZE]


def dereverberated(samples: Samples) -> Samples:
    padded = np.pad(samples, _SIZE)
    bands = np.fft.rfft(sliding_window_view(padded, _SIZE)[::_HOP] * _WINDOW).T
    for at in range(0, len(bands), _BANDS_AT_ONCE):
        bands[at : at + _BANDS_AT_ONCE] = _direct(bands[at : at + _BANDS_AT_ONCE])
    joined = np.zeros(len(padded))
    for at, frame in enumerate(np.fft.irfft(bands.T) * _WINDOW):
        joined[at * _HOP : at * _HOP + _SIZE] += frame
    drier = np.asarray(joined[_SIZE:-_SIZE] * _HOP / np.square(_WINDOW).sum(), np.float32)
    return drier if np.square(samples - drier).sum() > _LEAST_ROOM * np.square(samples).sum() else samples


def _direct(bands: np.ndarray) -> np.ndarray:
    earlier = sliding_window_view(np.pad(bands, ((0, 0), (_TAPS + _DELAY - 1, 0))), _TAPS, axis=1)[:, : bands.shape[1]]
    floor, direct = _FLOOR * np.mean(np.abs(bands) ** 2, axis=1, keepdims=True) + 1e-20, bands
    for _ in range(_ROUNDS):
        weighted = (earlier / np.maximum(np.abs(direct) ** 2, floor)[..., np.newaxis]).conj().transpose(0, 2, 1)
        filters = np.linalg.solve(weighted @ earlier + 1e-6 * np.eye(_TAPS), weighted @ bands[..., np.newaxis])
        direct = bands - (earlier @ filters)[..., 0]
    return direct
