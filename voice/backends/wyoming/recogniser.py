"""A Wyoming speech-to-text server as a recogniser."""

from collections.abc import Iterator, Sequence

import numpy as np
from wyoming import asr
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event

from voice.audio.pcm import WIDTH, to_pcm
from voice.audio.sound import RATE, Samples, levelled
from voice.backends.wyoming.server import Server
from voice.errors import VoiceError
from voice.recognition.recogniser import Transcript

_PATIENCE = 15.0  # seconds, and as long again as the speech: the server may be a small board too
_CHUNK = 2048  # samples


class WyomingRecogniser:
    def __init__(self, host: str, port: int, language: str = "en", patience: float = _PATIENCE) -> None:
        self._server = Server(host, port)
        self._language, self._patience = language, patience
        self._last: tuple[Samples, Transcript] | None = None

    def probe(self) -> None:
        if not self._server.describe().asr:
            raise VoiceError(f"The Wyoming server at {self._server.name} does not hear; name a speech-to-text server.")

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        """An answer has no figures by which to judge a hinted text, so hints are ignored and cost no second request."""
        if not samples.any():
            return Transcript("")
        if not (hints and self._last and np.array_equal(self._last[0], samples)):
            text = self._server.ask(self._request(samples), _text, self._patience + len(samples) / RATE)
            self._last = samples, Transcript(text)
        return self._last[1]

    def close(self) -> None:
        self._server.close()

    def _request(self, samples: Samples) -> list[Event]:
        sound = levelled(samples)
        chunks = [AudioChunk(RATE, WIDTH, 1, to_pcm(sound[at : at + _CHUNK])) for at in range(0, len(sound), _CHUNK)]
        messages = [asr.Transcribe(language=self._language), AudioStart(RATE, WIDTH, 1), *chunks, AudioStop()]
        return [message.event() for message in messages]


def _text(events: Iterator[Event]) -> str:
    """A streaming server sends pieces first, and then the whole."""
    whole = next(event for event in events if asr.Transcript.is_type(event.type))
    return " ".join(asr.Transcript.from_event(whole).text.split())
