"""The mel spectrogram that the recognisers begin with."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice.audio.sound import RATE, Samples

STEPS_A_SECOND = 100


def mel_energy(samples: Samples, window: NDArray[np.float64], bands: int) -> Samples:
    """Of shape (bands, time). The first window is centred on the first sample."""
    slices = np.lib.stride_tricks.sliding_window_view(np.pad(samples, len(window) // 2), len(window))
    power = np.abs(np.fft.rfft(slices[:: RATE // STEPS_A_SECOND] * window.astype(np.float32))) ** 2
    # einsum stays off BLAS, whose idle threads would spin on the cores that the model needs next.
    return np.asarray(np.einsum("bf,tf->bt", _filters(bands, len(window)), power))


@cache
def _filters(bands: int, span: int) -> Samples:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    pitches = np.fft.rfftfreq(span, 1 / RATE)
    triangles = [
        np.interp(pitches, edges[band : band + 3], (0, 2 / (edges[band + 2] - edges[band]), 0)) for band in range(bands)
    ]
    return np.array(triangles, dtype=np.float32)
