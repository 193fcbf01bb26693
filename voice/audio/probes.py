"""Quick checks of the sound devices. Each raises a VoiceError that names the cure."""

import threading
import time
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from voice.audio.choosing import chosen
from voice.audio.devices import Microphone, Speaker
from voice.audio.sound import Sound, chime, decibels, meter
from voice.errors import NoMicrophoneError

_START_SECONDS = 4.0


@dataclass(frozen=True)
class Level:
    meter: float  # 0 to 1
    decibels: float
    muted: bool  # a live microphone is never all zeros


def microphone_name() -> str:
    return chosen("input").name


def speaker_name() -> str:
    return chosen("output").name


def microphone_level(seconds: float = 1.0) -> Level:
    blocks: list[Sound] = []
    deadline = time.monotonic() + seconds + _START_SECONDS
    with closing(Microphone(blocks.append)):
        while sum(block.seconds for block in blocks) < seconds and time.monotonic() < deadline:
            time.sleep(0.05)
    if not blocks:
        raise NoMicrophoneError("The microphone delivers no sound; plug it in again, or choose another.")
    samples = np.concatenate([block.samples for block in blocks])
    return Level(meter(samples), decibels(samples), muted=not samples.any())


def play_chime() -> None:
    with closing(Speaker()) as speaker:
        speaker.play(chime(), threading.Event())
        time.sleep(0.3)  # closing discards what a slow device still holds
