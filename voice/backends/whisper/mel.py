"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from voice.audio.sound import RATE, Samples

_SPAN = 400
_HOP = 160


def log_mel(samples: Samples, window_seconds: int, bands: int) -> Samples:
    """Features of shape (1, bands, time) for the samples followed by silence."""
    steps = window_seconds * RATE // _HOP
    padded = np.pad(samples, (_SPAN // 2, _SPAN))
    slices = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::_HOP][:steps]
    power = np.abs(np.fft.rfft(slices * np.hanning(_SPAN + 1)[:-1].astype(np.float32))) ** 2
    energy = np.zeros((bands, steps), dtype=np.float32)
    # einsum stays off BLAS, whose idle threads would spin on the cores that the model needs next.
    energy[:, : len(slices)] = np.einsum("bf,tf->bt", _filters(bands), power)
    logs = np.log10(np.maximum(energy, 1e-10))
    scaled = (np.maximum(logs, logs.max() - 8) + 4) / 4
    return np.ascontiguousarray(scaled[np.newaxis], dtype=np.float32)


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    pitches = np.fft.rfftfreq(_SPAN, 1 / RATE)
    triangles = [
        np.interp(pitches, edges[band : band + 3], (0, 2 / (edges[band + 2] - edges[band]), 0)) for band in range(bands)
    ]
    return np.array(triangles, dtype=np.float32)
