"""How loud the talk further off gets: a television, the next room, other tables.

Such talk rises far above its own lulls, so the noise floor says little about it. Its peaks do, and they show in the
seconds when nobody at the table speaks.
"""

from collections import deque

from voice.audio.sound import SILENCE_DB, frames_in

_SPAN = frames_in(1.0)  # long enough to hold a peak of any talk that is going on
_STEP = frames_in(0.25)
_REMEMBERED = frames_in(60) // _STEP
_RECENT = frames_in(6) // _STEP  # longer than any pause that a turn waits out
_UNSPOKEN, _SPOKEN = 0.2, 0.1  # the least shares of the time in which the table is quiet, and speaks up
_SPREAD_DB = 8.0  # between the background's quieter peaks and its loudest
_LULL_DB = 4.0  # a second that is further under its quieter peaks shows that it has stopped, or was the table's own
_NEARER_DB = 13.0  # the least by which the table's peaks stand over the background's


class Background:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_SPAN)
        self._peaks: deque[float] = deque(maxlen=_REMEMBERED)  # each is the loudest frame of a span
        self._frames = 0
        self._quiet = self._loud = SILENCE_DB

    def ceiling(self, level: float) -> float:
        """Takes the next frame's level. Sound under the result is usual for the room, and far below the table's."""
        self._levels.append(level)
        self._frames += 1
        if self._frames % _STEP == 0:
            self._peaks.append(max(self._levels))
            ranked, recent = sorted(self._peaks), list(self._peaks)[-_RECENT:]
            self._quiet = min(ranked[int(len(ranked) * _UNSPOKEN)], min(recent) + _LULL_DB)
            self._loud = max(ranked[-1 - int(len(ranked) * _SPOKEN)], *recent)
        if self._loud - self._quiet < _NEARER_DB + _LULL_DB:
            return SILENCE_DB  # these are one talker's softer and louder words
        return min(self._quiet + _SPREAD_DB, self._loud - _NEARER_DB)
