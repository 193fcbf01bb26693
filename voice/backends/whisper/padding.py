"""Which of Whisper's 30 seconds are worth encoding.

Whisper pads all speech to 30 seconds, and that padding is most of its work. Without it the decoder cannot find the
end, and repeats itself. But one row of padding is much like the next. So only a few are kept, each in its true
place, and attention counts each of them as all those that it stands for.

The exception is a few dozen places, always the same ones, where the model parks the attention that it does not need.
These sinks are kept whole: without them, another row now and then becomes one, and the text is nonsense.
"""

import numpy as np
from numpy.typing import NDArray

from voice.audio.sound import Samples

Places = NDArray[np.int64]

ROWS_A_SECOND = 50
ALL_ROWS = 30 * ROWS_A_SECOND

_SINKS = 32
_SPARE_ROWS = 10
_LONGEST_RUN = 53  # a prime, so that it does not line up with any period of the position encoding


def thinned(speech_rows: int, sinks: Places) -> tuple[Places, Places]:
    """The rows to encode, and how many rows each stands for. Rows near the speech differ most, so more are kept."""
    whole = np.union1d(np.arange(min(ALL_ROWS, speech_rows + _SPARE_ROWS)), [*sinks, ALL_ROWS - 1])
    rest = np.setdiff1d(np.arange(ALL_ROWS), whole)
    ends = np.cumsum([min(2 << number, _LONGEST_RUN) for number in range(ALL_ROWS // _LONGEST_RUN + 6)])
    runs = [run for run in np.split(rest, ends) if len(run)]
    places = np.array([*whole, *(run[len(run) // 2] for run in runs)], dtype=np.int64)
    return places, np.array([1] * len(whole) + [len(run) for run in runs], dtype=np.int64)


def sinks_in(values: Samples) -> Places:
    """Finds the attention sinks: rows whose decoder values, given as (head, row, width), are nearly zero."""
    sizes = np.linalg.norm(values, axis=(0, 2))
    return (np.argsort(sizes[ROWS_A_SECOND:])[:_SINKS] + ROWS_A_SECOND).astype(np.int64)
