"""Find one raised voice in talk that never pauses, by its loudness alone."""

from collections import deque

import numpy as np

from voice.audio.sound import decibels, frames_in
from voice.turns.turn import Frame

_WORD = frames_in(0.29)  # loudness is judged over this long, as single syllables of plain talk can be loud
_LEAD_IN = frames_in(0.42)  # it may have begun on unstressed words
_TAIL = frames_in(0.16)  # and may end on them
_LEAST_TALK = frames_in(0.3)  # that shows how loud the table is
_LONGEST = frames_in(4)
_USUAL = 80  # the percentile of recent talk that counts as the table's level
_RAISED_DB = 3.0
_SAME_VOICE_DB = 6.0  # below its loudest word. Quieter talk that led into it is left out
_FALLEN_DB = 9.0  # below it too. A longer call has soft words


class Shouts:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque(maxlen=_LEAD_IN)
        self._powers: deque[float] = deque(maxlen=_WORD)
        self._talk: deque[float | None] = deque(maxlen=_LONGEST)  # levels, and None where nobody spoke
        self._shout: list[Frame] = []
        self._levels: list[float] = []  # of its frames after the lead-in
        self._bar, self._fallen = 0.0, 0

    def feed(self, frame: Frame) -> list[Frame]:
        """The frames of a shout that has just ended, if one has."""
        self._frames.append(frame)
        self._powers.append(10 ** (decibels(frame.samples) / 10))
        level = 10 * float(np.log10(sum(self._powers) / _WORD))
        self._talk.append(level if frame.voiced else None)
        if not self._shout:
            self._watch(level)
            return []
        self._shout.append(frame)
        self._levels.append(level)
        self._fallen = 0 if level > max(self._bar, max(self._levels) - _FALLEN_DB) else self._fallen + 1
        if self._fallen <= _TAIL and len(self._shout) < _LONGEST:
            return []
        shout, self._shout = self._shout, []
        begins = next(at for at, one in enumerate(self._levels) if one > max(self._levels) - _SAME_VOICE_DB)
        return shout[begins:] if len(shout) < _LONGEST else []

    def _watch(self, level: float) -> None:
        talk = sorted(one for one in list(self._talk)[:-_LEAD_IN] if one is not None)
        if len(talk) >= _LEAST_TALK and level > (table := talk[len(talk) * _USUAL // 100]) + _RAISED_DB:
            self._shout, self._bar, self._fallen = list(self._frames), table + _RAISED_DB / 2, 0
            self._levels = [level]
