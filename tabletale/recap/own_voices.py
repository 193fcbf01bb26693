"""Prepares a player's recordings for playback: commands cut off, silence trimmed and loudness matched."""

import io
from collections.abc import Sequence

import numpy as np
import soundfile

from tabletale.errors import TabletaleError
from tabletale.recap import commands, loudness
from tabletale.store.recordings import Stored
from voice.audio.sound import RATE, Samples, Sound, silence

BREATH = 0.3  # seconds between the pieces of one telling
_BEFORE, _AFTER = 0.08, 0.14  # kept around the speech, for soft consonants
_FADE = 0.025
_ONSET, _DIP_DB = 0.1, 15.0  # the most of a command that a late cut leaves, and the dip that shows where it began


class DamagedRecordingError(TabletaleError):
    def __init__(self) -> None:
        super().__init__("A recording in this game is damaged; use --narrator-only.")


def own_voice(recordings: Sequence[Stored]) -> Sound:
    """Joins the recordings of one telling: trimmed, without its commands, and as loud as the narrator."""
    pieces = [part for recording in recordings for part in (silence(BREATH), cleaned(recording).samples)]
    return Sound(np.concatenate([silence(0), *pieces[1:]]), RATE)


def cleaned(recording: Stored) -> Sound:
    samples = _decoded(recording.flac)
    if recording.tail:
        samples = _without_onset(samples[: commands.tail_begins(samples, recording.tail)])
    samples = samples[commands.lead_ends(samples, recording.lead) :]
    return loudness.matched(Sound(_faded(_trimmed(samples)), RATE))


def _decoded(flac: bytes) -> Samples:
    try:
        samples: Samples = soundfile.read(io.BytesIO(flac), dtype="float32")[0]
    except soundfile.SoundFileError as error:
        raise DamagedRecordingError from error
    offset = np.float32(samples.sum() / max(len(samples), 1))  # a microphone's, which would click at each cut
    return np.asarray(samples - offset, dtype=np.float32)


def _without_onset(samples: Samples) -> Samples:
    """A cut made just after a command began leaves a fragment of it, so the cut moves back to the dip before."""
    start = max(len(samples) - round(_ONSET * RATE), 0)
    heard = loudness.levels(Sound(samples[start:], RATE))
    if not len(heard) or heard[-1] - heard.min() < _DIP_DB:
        return samples
    return samples[: start + round((int(heard.argmin()) + 1) * loudness.STEP * RATE)]


def _trimmed(samples: Samples) -> Samples:
    heard = loudness.levels(Sound(samples, RATE))
    if not len(heard):
        return samples
    spoken = np.flatnonzero(heard > loudness.quiet_below(heard))
    first, last = int(spoken[0]) * loudness.STEP, int(spoken[-1]) * loudness.STEP
    return samples[max(0, round((first - _BEFORE) * RATE)) : round((last + _AFTER) * RATE)]


def _faded(samples: Samples) -> Samples:
    ramp = np.linspace(0, 1, min(round(_FADE * RATE), len(samples) // 2), dtype=np.float32)
    envelope = np.concatenate([ramp, np.ones(len(samples) - 2 * len(ramp)), ramp[::-1]])
    return np.asarray(samples * envelope, dtype=np.float32)
