"""The microphone and the speaker, each at its own rate. Their callbacks only move samples."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from voice.audio import portaudio, sound_server
from voice.audio.choosing import Device, chosen
from voice.audio.sound import Samples, Sound
from voice.errors import NoMicrophoneError, NoSpeakerError

OnBlock = Callable[[Sound], None]

_BLOCK_SECONDS = 0.02
_LATENCY_SECONDS = 0.08  # enough to ride out a busy interpreter
_STALL_SECONDS = 5.0


def _open(stream_type: Any, device: Device, callback: Callable[..., None], **settings: object) -> Any:
    """Mono where the device allows it; some take only all their channels."""
    settings |= {"samplerate": device.rate, "blocksize": round(device.rate * _BLOCK_SECONDS), "dtype": "float32"}
    settings |= {"device": device.index, "latency": _LATENCY_SECONDS, "callback": callback}
    with sound_server.routed(device.kind, device.node):
        try:
            stream = stream_type(channels=1, **settings)
        except portaudio.library().PortAudioError:
            stream = stream_type(channels=device.channels, **settings)
        try:
            stream.start()
        except portaudio.library().PortAudioError:
            stream.close()
            raise
    return stream


class Microphone:
    """Open from construction until `close`."""

    def __init__(self, on_block: OnBlock) -> None:
        self.device, library = chosen("input"), portaudio.library()
        self._on_block = on_block
        try:
            self._stream = _open(library.InputStream, self.device, self._take)
        except library.PortAudioError as error:
            raise NoMicrophoneError(
                f"The microphone ({self.device.name}) cannot be opened; allow access to it, "
                "and close other programs that use it."
            ) from error

    def _take(self, block: Samples, *_: object) -> None:
        self._on_block(Sound(block[:, 0].copy(), self.device.rate))

    def close(self) -> None:
        self._stream.close()


class Speaker:
    """Runs all the time, on silence if need be, so that its delay to the microphone stays the same."""

    def __init__(self, on_block: OnBlock | None = None) -> None:
        """`on_block` gets everything that is played, as the reference for echo cancellation."""
        self.device, library = chosen("output"), portaudio.library()
        self.volume = 1.0
        self.started = False  # it has taken some sound
        self._last_block = time.monotonic()
        self._ended = False
        self._on_block = on_block
        self._blocks: deque[Samples] = deque()
        try:
            self._stream = _open(library.OutputStream, self.device, self._give, finished_callback=self._end)
        except library.PortAudioError as error:
            raise NoSpeakerError(
                f"The speaker ({self.device.name}) cannot be opened; close other programs that use it."
            ) from error

    @property
    def stopped(self) -> bool:
        """Some systems end the stream of a speaker that has gone, and others just stop asking it for sound."""
        return self._ended or time.monotonic() - self._last_block > _STALL_SECONDS

    def play(self, sound: Sound, cancelled: threading.Event) -> None:
        """Return when the last sample has left the speaker, or as soon as `cancelled` is set."""
        samples, size = sound.at(self.device.rate), self._stream.blocksize
        self._blocks.extend(samples[start : start + size] for start in range(0, len(samples), size))
        while self._blocks and not cancelled.wait(_BLOCK_SECONDS / 2):
            if self.stopped:
                raise NoSpeakerError("The speaker has stopped; plug it in again.")
        self._blocks.clear()
        cancelled.wait(self._stream.latency)

    def _give(self, out: Samples, *_: object) -> None:
        self.started, self._last_block = True, time.monotonic()
        out.fill(0)
        with contextlib.suppress(IndexError):
            block = self._blocks.popleft()
            out[: len(block)] = np.clip(block * self.volume, -1, 1)[:, np.newaxis]
        if self._on_block:
            self._on_block(Sound(out[:, 0].copy(), self.device.rate))

    def _end(self) -> None:
        self._ended = True

    def close(self) -> None:
        self._end()
        self._stream.close()
