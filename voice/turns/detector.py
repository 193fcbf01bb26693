"""Detects speech in each frame: Silero's probability, corrected for the room's noise level."""

from collections import deque

import numpy as np

from voice import model_folders
from voice.audio.sound import SILENCE_DB, Samples, decibels, frames_in
from voice.inference.silero import SileroNetwork
from voice.turns.background import Background
from voice.turns.turn import STARTS_AT

_TARGET_DB = -20.0
_MOST_GAIN_DB = 30.0
_RELEASE_DB = 0.4  # a frame: a quiet speaker gets full gain about two seconds after a loud one
_ABOVE_FLOOR_DB = 4.0  # less is the room's own sound
_ABOVE_MURMUR_DB = 10.0  # the peaks of other tables' talk stay under this
_LOUD_DB, _NOT_RULED_OUT = 18.0, 0.1  # so far above the floor, this probability is enough
_MURMUR = 0.4  # a probability that keeps a turn going, and starts none
_HOLD = 3  # frames for which a peak counts
_FLOOR_FRAMES = frames_in(4)
_DOZE_FRAMES = frames_in(0.4)


class Silero:
    def __init__(self) -> None:
        self._model = SileroNetwork(model_folders.find("silero"))
        self._levels = deque([SILENCE_DB] * _FLOOR_FRAMES, maxlen=_FLOOR_FRAMES)
        self._recent: deque[Samples] = deque(maxlen=frames_in(0.29))
        self._background = Background()
        self._peak = SILENCE_DB
        self._flat = self._murmuring = 0  # frames since one stood out from the floor, and from a murmur

    def __call__(self, frame: Samples) -> float:
        """The probability of speech in the next frame of a stream."""
        level = decibels(frame)
        self._levels.append(level)
        self._peak = max(level, self._peak - _RELEASE_DB)
        floor = sorted(self._levels)[_FLOOR_FRAMES // 10]
        self._flat = 0 if level > floor + _ABOVE_FLOOR_DB else self._flat + 1
        dozed = self._murmuring >= _DOZE_FRAMES
        murmur = max(floor + _ABOVE_MURMUR_DB, self._background.ceiling(level))
        self._murmuring = 0 if level > murmur else self._murmuring + 1
        self._recent.append(frame)
        if self._murmuring >= _DOZE_FRAMES:
            return 0.0  # skipping the model saves most of the processor's work in a quiet room
        probability = self._probability(afresh=dozed)
        if level > max(floor + _LOUD_DB, murmur) and probability > _NOT_RULED_OUT:
            return max(probability, STARTS_AT)  # in an echoing room it doubts whole words
        # Silero rates distant talk as speech, which would never let a turn end, and would be taken for the next
        # reading.
        return 0.0 if self._flat >= _HOLD else min(probability, _MURMUR) if self._murmuring >= _HOLD else probability

    def _probability(self, afresh: bool) -> float:
        """Silero adapts to background talk and then misses clear speech, so it is reset before each new sound."""
        if afresh:
            self._model.reset()
        gain = np.float32(10 ** (min(_MOST_GAIN_DB, max(0.0, _TARGET_DB - self._peak)) / 20))
        frames = self._recent if afresh else [self._recent[-1]]
        return [self._model(frame * gain) for frame in frames][-1]
