"""How far the players are from the microphone.

close  The recording as it is.
table  About a metre away: a room's response, its tail scaled to the energy of its direct sound, and babble 20 dB down.
far    The room's response as recorded, and babble 15 dB down.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from benchmarks.clips import in_room, with_noise
from benchmarks.split import Recordings
from voice.audio.sound import RATE, Samples

Condition = Literal["close", "table", "far"]

CONDITIONS: tuple[Condition, ...] = ("close", "table", "far")
BABBLE_BELOW: dict[Condition, float] = {"table": 20.0, "far": 15.0}  # dB under the speech

_DIRECT = round(0.0025 * RATE)  # samples on each side of the peak


def response(recorded: Samples, tail_db: float | None = None) -> Samples:
    """From its direct sound on, at unit energy. `tail_db` sets the tail's energy against the direct sound's."""
    peak = int(np.abs(recorded).argmax())
    direct, tail = recorded[max(0, peak - _DIRECT) : peak + _DIRECT + 1], recorded[peak + _DIRECT + 1 :]
    if tail_db is not None and tail.any():
        tail = tail * (10 ** (tail_db / 20) * np.linalg.norm(direct) / np.linalg.norm(tail))
    whole = np.concatenate([direct, tail])
    return (whole / np.linalg.norm(whole)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Acoustics:
    """One room and one babble, in one condition."""

    condition: Condition
    room: Samples  # its response, as recorded
    babble: Samples

    def carried(self, samples: Samples) -> Samples:
        """What reaches the microphone, at the same level and with no babble yet. The room's tail makes it longer."""
        if self.condition == "close":
            return samples
        return in_room(samples, response(self.room, 0.0 if self.condition == "table" else None))

    def heard(self, samples: Samples) -> Samples:
        carried = self.carried(samples)
        if self.condition == "close":
            return carried
        return with_noise(carried, np.resize(self.babble, len(carried)), BABBLE_BELOW[self.condition])


def acoustics(recordings: Recordings, condition: Condition, number: int) -> Acoustics:
    """The rooms in turn, every building before a second of any, and another stretch of babble for each number."""
    listed, babbles = recordings.rooms(), recordings.noise("babble")
    rooms = sorted(listed, key=lambda room: [one for one in listed if one.speaker == room.speaker].index(room))
    babble = np.roll(babbles[number % len(babbles)].samples, -number * RATE)
    return Acoustics(condition, rooms[number % len(rooms)].samples, babble)
