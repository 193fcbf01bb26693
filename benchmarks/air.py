"""Simulates a room in real time, in place of PortAudio: the host's speaker reaches its microphone with an echo.

Everything above the sound driver is the product's own code, and no sound card is needed.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.clips import convolved
from voice.audio.sound import RATE, Samples, silence

_BLOCK = RATE // 50
_ECHO_DELAY = RATE // 10  # the buffers of both devices, and the air between them
_HISS = 10 ** (-65 / 20)


class PortAudioError(Exception):
    pass


class _Stream:
    latency = _ECHO_DELAY / RATE / 2
    blocksize = _BLOCK

    def __init__(self, callback: Callable[[Samples], None]) -> None:
        self.callback, self.active = callback, False

    def start(self) -> None:
        self.active = True

    def close(self) -> None:
        self.active = False


class Air:
    """Stands in for the `sounddevice` module. Times are `time.monotonic()`."""

    PortAudioError = PortAudioError

    def __init__(self, response: Samples) -> None:
        self.sounded: list[float] = []  # when each block of the host's sound was handed to the speaker
        self._response = response
        self._microphone = self._speaker = _Stream(lambda _: None)
        self._coming = silence(0)  # what the microphone will hear next
        self._due = time.monotonic()  # when the first of that is in the air
        self._lock = threading.Lock()

    def query_devices(self, kind: str) -> dict[str, Any]:
        return {"name": "simulated", "default_samplerate": RATE, f"max_{kind}_channels": 1}

    def InputStream(self, callback: Callable[[Samples], None], **_: object) -> _Stream:
        self._microphone = _Stream(callback)
        return self._microphone

    def OutputStream(self, callback: Callable[[Samples], None], **_: object) -> _Stream:
        self._speaker = _Stream(callback)
        return self._speaker

    def say(self, samples: Samples) -> float:
        """Returns at once, with the time of the first sample."""
        with self._lock:
            self._mix(samples, 0)
            return self._due

    def run(self, stop: threading.Event) -> None:
        hiss = np.random.default_rng(0)
        while not stop.wait(max(0.0, self._due + _BLOCK / RATE - time.monotonic())):
            played = np.zeros((_BLOCK, 1), dtype=np.float32)
            if self._speaker.active:
                self._speaker.callback(played)
            with self._lock:
                self._mix(hiss.normal(0, _HISS, _BLOCK).astype(np.float32), 0)
                if played.any():
                    self.sounded.append(time.monotonic())
                    self._mix(convolved(played[:, 0], self._response), _ECHO_DELAY)
                heard, self._coming = self._coming[:_BLOCK], self._coming[_BLOCK:]
                self._due += _BLOCK / RATE
            if self._microphone.active:
                self._microphone.callback(heard[:, np.newaxis])

    def _mix(self, samples: Samples, at: int) -> None:
        if (short := at + len(samples) - len(self._coming)) > 0:
            self._coming = np.pad(self._coming, (0, short))
        self._coming[at : at + len(samples)] += samples


@contextmanager
def simulated_air(response: Samples) -> Iterator[Air]:
    air, stop = Air(response), threading.Event()
    thread = threading.Thread(target=air.run, args=(stop,), name="air", daemon=True)
    thread.start()
    try:
        with patch("voice.audio.portaudio.library", lambda: air):
            yield air
    finally:
        stop.set()
        thread.join()
