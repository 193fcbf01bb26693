"""A recording as the frames that a microphone would give."""

from collections.abc import Iterator

import numpy as np

from voice.audio.sound import FRAME, RATE, Samples, silence
from voice.turns import pauses
from voice.turns.detector import Silero
from voice.turns.turn import Frame

_LEAD_SECONDS = 0.32


def frames_of(samples: Samples) -> Iterator[Frame]:
    """Frames as if these 16 kHz samples were spoken now, and silence followed."""
    detect = Silero()
    sound = np.concatenate([silence(_LEAD_SECONDS), samples, silence(pauses.UNFINISHED_READING + 1)])
    for start in range(0, len(sound) - FRAME + 1, FRAME):
        frame = sound[start : start + FRAME]
        yield Frame(frame, start / RATE - _LEAD_SECONDS, detect(frame))
