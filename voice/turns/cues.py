"""What the speech detector's figures say about an utterance, and about the seconds before it."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from voice.audio.sound import FRAME_SECONDS, decibels, frames_in
from voice.turns.turn import STARTS_AT, Frame
from voice.utterance import Cues

_LEAST_VOICE = frames_in(0.09)  # no word is shorter
_NO_DOUBT = 0.9  # probability of speech
_RECENT = frames_in(3)


def has_voice(frames: Sequence[Frame]) -> bool:
    """Whether the frames hold enough speech to be worth recognising."""
    return _spoken(frames) >= _LEAST_VOICE


def cues(frames: Sequence[Frame], before: Sequence[Frame]) -> Cues:
    voiced, recent = [frame.speech for frame in frames if frame.voiced], before[-_RECENT:]
    talk = [frame.speech >= STARTS_AT and not frame.host for frame in recent]  # the host's question is no table talk
    pause = sum(1 for _ in takewhile(lambda spoken: not spoken, reversed(talk)))
    # A recording is padded with digital silence, which says nothing about its room.
    around, own = ([decibels(frame.samples) for frame in some if frame.samples.any()] for some in (recent, frames))
    lull, peak = np.percentile([*around, *own], 10), np.percentile(own, 90)
    return Cues(
        voiced_seconds=_spoken(frames) * FRAME_SECONDS,
        clarity=sum(speech > _NO_DOUBT for speech in voiced) / max(1, len(voiced)),
        contrast=float(peak - lull),
        pause_before=pause * FRAME_SECONDS if pause < len(recent) else float("inf"),
        talk_before=sum(talk) / _RECENT,
    )


def _spoken(frames: Sequence[Frame]) -> int:
    return sum(frame.speech >= STARTS_AT for frame in frames)
