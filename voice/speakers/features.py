"""A fixed list of figures for a stretch of speech: its spectrum, how that varies, and its pitch.

Products use einsum, which stays off BLAS, whose idle threads would spin on the cores that the recogniser needs.
"""

from functools import cache

import numpy as np

from voice.audio.sound import RATE, Samples, levelled
from voice.backends.whisper.network import log_mel

_BANDS = 80
_MEL_HOP = 160
_SPAN, _HOP, _SIZE = 768, 320, 1024  # samples: long enough to show a deep voice's harmonics
_HARMONIC_BINS = 160  # up to 2.5 kHz
_FINE_BINS = 128
_PITCHES = np.geomspace(65, 450, 64)
_QUANTILES = np.array([0.15, 0.5, 0.8, 0.96])
_WIDE_BANDS = 20


def features(samples: Samples) -> Samples:
    """The features of a sound, which must last at least a tenth of a second."""
    samples = levelled(samples)
    mel = log_mel(samples, len(samples) // RATE + 1, _BANDS)[0, :, : len(samples) // _MEL_HOP].T
    slices = np.lib.stride_tricks.sliding_window_view(samples, _SPAN)[::_HOP]
    spectrum = np.abs(np.fft.rfft(slices * np.hanning(_SPAN).astype(np.float32), _SIZE)).astype(np.float32) + 1e-6
    return np.concatenate([*_of_bands(mel), *_of_harmonics(spectrum)]).astype(np.float32)


def _of_bands(mel: Samples) -> list[Samples]:
    weights = _weights((10 ** (4 * mel)).sum(axis=1))
    mean = _mean(weights, mel)
    across = [mel[:, step:] - mel[:, :-step] for step in (1, 2, 4)] + [np.diff(mel, 2)]
    wide = (mel - mean).reshape(len(mel), _WIDE_BANDS, -1).mean(axis=2)
    sizes, axes = np.linalg.eigh(np.einsum("t,ta,tb->ab", weights, wide, wide) + 1e-3 * np.eye(_WIDE_BANDS))
    return [
        mean,
        np.sqrt(_mean(weights, (mel - mean) ** 2)),
        np.sort(mel, axis=0)[(_QUANTILES * len(mel)).astype(int)].ravel(),
        *(_mean(weights, np.abs(change)) for change in across),
        *(_mean(weights[step:], np.abs(mel[step:] - mel[:-step])) for step in (1, 3)),
        ((axes * np.log(sizes)) @ axes.T)[np.triu_indices(_WIDE_BANDS)],  # the logarithm of their covariance
    ]


def _of_harmonics(spectrum: Samples) -> list[Samples]:
    weights, low = _weights((spectrum**2).sum(axis=1)), np.sqrt(spectrum[:, :_HARMONIC_BINS])
    fits = np.einsum("tb,bp->tp", low, _combs()) / low.sum(axis=1, keepdims=True)
    best = fits.max(axis=1)
    pitch = np.exp(25 * (fits - best[:, np.newaxis]))
    levels = _mean(weights, np.log(spectrum[:, :-1] + 1e-3 * spectrum.max()))
    return [
        _mean(weights, fits),
        _mean(weights, np.maximum(fits, 0)),
        np.sqrt(_mean(weights * np.maximum(best, 0), pitch / pitch.sum(axis=1, keepdims=True))),
        levels[:_FINE_BINS],
        levels[_FINE_BINS:].reshape(-1, 3).mean(axis=1),
    ]


@cache
def _combs() -> Samples:
    """For each pitch, a wave over the spectrum that peaks at its harmonics, and is blind to the spectrum's outline."""
    bins = np.arange(_HARMONIC_BINS)[:, np.newaxis]
    blur, waves = np.exp(-0.5 * ((bins - bins.T) / 8) ** 2), np.cos(2 * np.pi * bins * RATE / _SIZE / _PITCHES)
    return np.asarray(waves - np.einsum("ab,bp->ap", blur / blur.sum(axis=0), waves), dtype=np.float32)


def _weights(power: Samples) -> Samples:
    """A weight for each frame, by its power, since quiet ones are mostly the room."""
    weights = np.sqrt(np.minimum(power / np.percentile(power, 80), 1))
    return np.asarray(weights / weights.sum())


def _mean(weights: Samples, frames: Samples) -> Samples:
    return np.asarray(np.einsum("t,tf->f", weights, frames))
