"""Samples as the signed little-endian integers that other programs take and give."""

import numpy as np

from voice.audio.sound import Samples

WIDTH = 2  # bytes a sample, in what `to_pcm` writes


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def from_pcm(data: bytes, width: int, channels: int) -> Samples:
    """Mixed to mono. Raises ValueError if the bytes do not fit the format."""
    if not 1 <= width <= 4 or channels < 1:
        raise ValueError("not a PCM format")
    given = np.frombuffer(data, np.uint8).reshape(-1, width)
    widened = np.pad(given, ((0, 0), (4 - width, 0))).view("<i4")
    return np.asarray(widened.reshape(-1, channels).mean(axis=1) / 2**31, dtype=np.float32)
