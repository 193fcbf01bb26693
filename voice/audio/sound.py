"""Samples, and the arithmetic on them that hearing and speaking share."""

import math
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000  # of everything that is heard
FRAME = 512  # samples; the only size that Silero takes
FRAME_SECONDS = FRAME / RATE
SILENCE_DB = -120.0


@dataclass(frozen=True, eq=False)
class Sound:
    """Mono samples at a rate of their own."""

    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> Samples:
        if rate == self.rate or not len(self.samples):
            return self.samples
        return np.asarray(soxr.resample(self.samples, self.rate, rate), dtype=np.float32)

    def trimmed(self) -> "Sound":
        """Drops the silence at both ends, so that we set the pauses between sentences."""
        size = np.abs(self.samples)
        audible = np.flatnonzero(size > 0.01 * size.max(initial=0))
        if not len(audible):
            return Sound(silence(0), self.rate)
        margin = self.rate // 50
        return Sound(self.samples[max(0, audible[0] - margin) : audible[-1] + margin], self.rate)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), dtype=np.float32)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def decibels(samples: Samples) -> float:
    """Mean power, relative to full scale."""
    power = float(np.dot(samples, samples)) / max(1, len(samples))
    return max(SILENCE_DB, 10 * math.log10(power + 1e-20))


def meter(samples: Samples) -> float:
    """A level for display: 0 at -60 dB and below, 1 at full scale."""
    return min(1.0, max(0.0, 1 + decibels(samples) / 60))


def levelled(samples: Samples) -> Samples:
    """Scaled to a usual loudness. The percentile keeps one click from setting the gain."""
    loud = float(np.percentile(np.abs(samples), 99.5)) if len(samples) else 0.0
    return np.asarray(np.clip(samples * (0.3 / max(loud, 1e-4)), -1, 1), dtype=np.float32)


def chime() -> Sound:
    """Two rising notes, pure enough that no speech detector takes them for a voice."""
    rate = 48_000
    time = np.arange(round(0.13 * rate)) / rate
    envelope = np.minimum(time / 0.005, 1) * (1 - time / 0.13) ** 2
    notes = [0.35 * envelope * np.sin(2 * np.pi * pitch * time) for pitch in (1047, 1568)]
    return Sound(np.concatenate(notes).astype(np.float32), rate)
