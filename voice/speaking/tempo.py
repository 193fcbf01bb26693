"""Faster or slower speech at the same pitch, for a synthesiser that has one pace only.

Overlapping slices are laid closer together or further apart (WSOLA). Each is shifted to where it best continues the
one before, so that the voice's periods line up.
"""

import numpy as np

from voice.audio.sound import Sound

_HOP_SECONDS = 0.015  # half a slice
_REACH_SECONDS = 0.008  # either way, which spans one period of a deep voice


def at_pace(sound: Sound, pace: float) -> Sound:
    if pace == 1:
        return sound
    hop, reach = round(_HOP_SECONDS * sound.rate), round(_REACH_SECONDS * sound.rate)
    size, length = 2 * hop, round(len(sound.samples) / pace)
    source = np.pad(sound.samples, (reach, 2 * (size + reach)))
    window = np.hanning(size + 1)[:-1].astype(np.float32)
    result = np.zeros(length + size, dtype=np.float32)
    follows = reach
    for at in range(0, length, hop):
        earliest = round(at * pace)
        fit = np.correlate(source[earliest : earliest + 2 * reach + size], source[follows : follows + size])
        start = earliest + int(fit.argmax())
        result[at : at + size] += window * source[start : start + size]
        follows = start + hop
    return Sound(result[:length], sound.rate)
