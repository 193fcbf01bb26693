"""The demo players' voices: one Piper voice, at a different pitch for each seat."""

import numpy as np

from tabletale import downloads, speech
from voice.audio.sound import RATE, Samples, Sound, silence
from voice.backends.piper import Piper
from voice.speaking.synthesiser import sentences

_VOICE = "piper-kristin"
_PITCHES = (1.0, 0.88, 0.94, 1.06)
_BREATH_SECONDS = 0.3


class Voices:
    def __init__(self) -> None:
        self._piper = Piper(downloads.ensure(_VOICE), steady=True)

    def say(self, seat: int, text: str, attempt: int = 0) -> Samples:
        """16 kHz. Like anyone who was not heard, a player slows down when they say it again."""
        pitch = _PITCHES[(seat + attempt) % len(_PITCHES)]
        parts = []
        for sentence in sentences(text, speech.language()):
            sound = self._piper.synthesise(sentence, pace=(0.92 - 0.04 * attempt) / pitch).trimmed()
            parts += [silence(_BREATH_SECONDS), Sound(sound.samples, round(sound.rate * pitch)).at(RATE)]
        return np.concatenate(parts)
