"""Speech, cut at every dip where one person may have stopped and another begun.

The cuts follow loudness, because a room's echo carries the speech detector across a short gap.
"""

from itertools import pairwise

import numpy as np

from voice.audio.sound import FRAME, SILENCE_DB, Samples, decibels, frames_in

Span = tuple[int, int]  # frames, from the first to the one after the last

_NEARBY = frames_in(0.6)
_DIP_DB = 15.0  # below the loudest frame nearby
_FAINT_DB = 26.0  # below the loudest of all
_ABOVE_ROOM_DB = 5.0
_MURMUR_DB = 16.0  # the peaks of other tables' talk rise no further above the room
_ALWAYS_DB = 12.0  # below the loudest of all, and yet somebody at this table
_GAP = frames_in(0.1)
_SHORTEST = frames_in(0.3)  # a shorter one says little, and joins a neighbour
_CLOSE = frames_in(0.25)  # if that is no further away
_LEAST = frames_in(0.16)
_LONGEST = frames_in(2.0)


def stretches(samples: Samples) -> list[Span]:
    levels = np.array([decibels(samples[at : at + FRAME]) for at in range(0, len(samples) - FRAME + 1, FRAME)])
    if not (sounding := levels[levels > SILENCE_DB]).size:  # a recording is padded with digital silence
        return []
    room, peak = np.percentile(sounding, (10, 97))
    loud = np.flatnonzero(_is_loud(levels, room, peak))
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _GAP) + 1)
    murmur = np.clip(room + _MURMUR_DB, peak - _FAINT_DB, peak - _ALWAYS_DB)
    spans = [(int(run[0]), int(run[-1]) + 1) for run in runs if levels[run].max() > murmur]
    return [part for span in _with_short_ones_joined(spans) for part in _no_longer(span)]


def _is_loud(levels: np.ndarray, room: float, peak: float) -> np.ndarray:
    nearby = np.lib.stride_tricks.sliding_window_view(np.pad(levels, _NEARBY, "edge"), 2 * _NEARBY + 1).max(axis=1)
    least = np.clip(room + _ABOVE_ROOM_DB, peak - _FAINT_DB, peak - _DIP_DB)
    return np.asarray(levels > np.maximum(nearby - _DIP_DB, least))


def _with_short_ones_joined(spans: list[Span]) -> list[Span]:
    """Joins short spans to their neighbours, across the narrowest gaps first."""
    while True:
        gaps = [
            (after[0] - before[1], at)
            for at, (before, after) in enumerate(pairwise(spans))
            if min(before[1] - before[0], after[1] - after[0]) < _SHORTEST
        ]
        if not gaps or min(gaps)[0] > _CLOSE:
            return [span for span in spans if span[1] - span[0] >= _LEAST]
        at = min(gaps)[1]
        spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]


def _no_longer(span: Span) -> list[Span]:
    start, size = span[0], span[1] - span[0]
    parts = -(-size // _LONGEST)
    return [(start + at * size // parts, start + (at + 1) * size // parts) for at in range(parts)]
