"""A Wyoming text-to-speech server as a synthesiser."""

from collections.abc import Iterator
from itertools import takewhile

import numpy as np
from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import Event
from wyoming.tts import Synthesize

from voice.audio.pcm import from_pcm
from voice.audio.sound import RATE, Sound, silence
from voice.backends.wyoming.server import Server
from voice.errors import VoiceError
from voice.language import words
from voice.speaking.synthesiser import speakable
from voice.speaking.tempo import at_pace

_PATIENCE = 10.0  # seconds, and about as long again as the text takes to say
_LETTERS_A_SECOND = 15
_HEADROOM = 0.7  # as for Piper: room for "louder"
_RATES = range(4_000, 192_001)
_MOST_BYTES = 2**26


class WyomingSynthesiser:
    def __init__(self, host: str, port: int, patience: float = _PATIENCE) -> None:
        self._server = Server(host, port)
        self._patience = patience

    def probe(self) -> None:
        if not self._server.describe().tts:
            raise VoiceError(f"The Wyoming server at {self._server.name} does not speak; name a text-to-speech server.")

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        """The protocol has no pace, so it is set here."""
        plain = speakable(text)
        if not words(plain):
            return Sound(silence(0), RATE)
        seconds = self._patience + len(plain) / _LETTERS_A_SECOND
        return at_pace(self._server.ask([Synthesize(plain).event()], _sound, seconds), pace)

    def close(self) -> None:
        self._server.close()


def _sound(events: Iterator[Event]) -> Sound:
    audio, chunk = bytearray(), None
    for event in takewhile(lambda event: not AudioStop.is_type(event.type), events):
        if AudioChunk.is_type(event.type):
            chunk = AudioChunk.from_event(event)
            audio += chunk.audio
        if len(audio) > _MOST_BYTES:
            raise ValueError("too much sound for one sentence")
    if not audio or chunk is None or chunk.rate not in _RATES:
        raise ValueError("no sound that can be played")
    samples = from_pcm(bytes(audio), chunk.width, chunk.channels)
    return Sound(samples * np.float32(_HEADROOM), chunk.rate)
