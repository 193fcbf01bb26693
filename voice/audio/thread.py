"""The audio thread: resampling, echo and speech detection. Nothing here is slow, so it keeps up with the microphone."""

import time
from collections.abc import Callable

import numpy as np
import soxr

from voice.audio.sound import FRAME, FRAME_SECONDS, RATE, Samples, Sound, meter, silence
from voice.audio.worker import Worker
from voice.echo.filter import EchoFilter
from voice.turns.detector import Silero
from voice.turns.turn import STARTS_AT, Frame


class _Resampler:
    """A stream to 16 kHz, from whatever rate its blocks have."""

    def __init__(self) -> None:
        self._rate = RATE
        self._stream: soxr.ResampleStream | None = None

    def __call__(self, block: Sound) -> Samples:
        if self._stream is None or block.rate != self._rate:
            # Higher qualities hand their output over in long bursts, which upsets the echo's timing.
            self._rate, self._stream = block.rate, soxr.ResampleStream(block.rate, RATE, 1, quality="LQ")
        return np.asarray(self._stream.resample_chunk(block.samples), dtype=np.float32)


class AudioThread(Worker):
    """Every method returns at once and may be called from any thread."""

    def __init__(self, on_frame: Callable[[Frame], None], on_error: Callable[[Exception], None]) -> None:
        super().__init__("audio", on_error)
        self.level = 0.0
        self.quiet_seconds = float("inf")
        self.playing_voice = False  # and not the chime
        self._on_frame = on_frame
        self._echo, self._detect = EchoFilter(), Silero()
        self._from_microphone, self._from_speaker = _Resampler(), _Resampler()
        self._unframed = silence(0)

    def captured(self, block: Sound) -> None:
        now, self.level = time.monotonic(), meter(block.samples)
        self.put(lambda: self._hear(block, now))

    def played(self, block: Sound) -> None:
        voice = self.playing_voice
        self.put(lambda: self._echo.played(self._from_speaker(block), voice=voice))

    def forget(self) -> None:
        self.level = 0.0
        self.put(self._forget)

    @property
    def echo_seconds(self) -> float:
        return self._echo.tail_seconds

    def _forget(self) -> None:
        self._unframed, self.quiet_seconds = silence(0), float("inf")

    def _hear(self, block: Sound, arrived: float) -> None:
        self._unframed = np.concatenate([self._unframed, self._from_microphone(block)])
        while len(self._unframed) >= FRAME:
            when = arrived - len(self._unframed) / RATE
            heard, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
            samples, host = self._echo.heard(heard)
            speech = self._detect(samples) * (not self._echo.only_echo)
            self.quiet_seconds = 0 if speech >= STARTS_AT else self.quiet_seconds + FRAME_SECONDS
            self._on_frame(Frame(samples, when, speech, host, self._echo.leak))
