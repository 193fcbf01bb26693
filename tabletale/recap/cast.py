"""Who reads a recap: the narrator, and a steady voice for each player whose recording is not used."""

import re
import threading
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Literal

import numpy as np

from grammars.text.rewording import with_full_stop
from grammars.text.spoken.lexicon import Pronunciations
from grammars.text.words import fold
from tabletale import speech
from tabletale.recap import loudness
from voice.audio.sound import Sound
from voice.speaking.synthesiser import Synthesiser, sentences

if TYPE_CHECKING:
    from gender_guesser.detector import Detector

RATE = 22_050  # Piper's own
Register = Literal["low", "high"]

_PACE = 0.95  # a story is read a little more slowly than an announcement
_WITHIN_SENTENCE = 0.3  # seconds, at an ellipsis or between the clauses of a very long sentence
# Factors on the narrator's pitch, where there are too few other voices. The first four are the furthest apart.
_PITCHES = (0.78, 1.12, 0.87, 1.22, 0.73, 0.93, 0.82, 1.06, 1.17, 1.28)


@dataclass(frozen=True)
class Voice:
    load: Callable[[], Synthesiser]
    register: Register
    rank: int = 0  # the lowest are given out first


@dataclass(frozen=True)
class Script:
    """Words to be read, and all that decides how they sound."""

    text: str
    seats: tuple[str, ...] = ()  # the players' names, up to the teller's. With none, the narrator reads
    taught: Pronunciations = ()
    pace: float = 1.0


class Cast:
    def __init__(self, narrator: Synthesiser, others: Sequence[Voice] = ()) -> None:
        self._narrator = narrator
        pitched = (
            Voice(partial(_Pitched, narrator, pitch), "low" if pitch < 0.9 else "high", 2 + at // 4)
            for at, pitch in enumerate(_PITCHES)
        )
        self._voices = [*others, *pitched]
        self._loaded = cache(lambda at: self._voices[at].load())
        self._parts = cache(self._give_out)
        self._one_at_a_time = threading.Lock()

    def read(self, script: Script) -> Sound:
        """Narrates the script, as loud as every other voice. Safe from any thread."""
        # To a synthesiser "[[x]]" is markup, and it would be dropped. Here it is a player's word.
        text = with_full_stop(re.sub(r"[\[\]]", " ", script.text).strip())
        pieces = sentences(text, speech.language(lambda: script.taught))
        with self._one_at_a_time:
            voice = self._loaded(self._parts(script.seats)[-1]) if script.seats else self._narrator
            said = [voice.synthesise(piece, _PACE * script.pace).trimmed() for piece in pieces]
        return loudness.matched(one_after_another(said, _WITHIN_SENTENCE))

    def close(self) -> None:
        self._narrator.close()

    def _give_out(self, names: tuple[str, ...]) -> list[int]:
        """Assigns voices by name, so that a player keeps theirs in the next game. A late joiner changes nobody's."""
        given: list[int] = []
        for name in names:
            free = [at for at in range(len(self._voices)) if at not in given] or [0]
            given.append(min(free, key=partial(self._misfit, name)))
        return given

    def _misfit(self, name: str, at: int) -> tuple[bool, int, int]:
        voice = self._voices[at]
        return _register(name) not in (None, voice.register), voice.rank, zlib.crc32(f"{at} {fold(name)}".encode())


def one_after_another(sounds: Sequence[Sound], pause: float) -> Sound:
    """Joins the sounds with a pause between them. No sounds give one pause."""
    gap = np.zeros(round(pause * RATE), dtype=np.float32)
    parts = [part for sound in sounds for part in (gap, sound.at(RATE))]
    return Sound(np.concatenate(parts[1:] or [gap]), RATE)


class _Pitched:
    """Another voice's pitch, shifted by resampling. It is synthesised at the opposite pace to keep its speed."""

    def __init__(self, voice: Synthesiser, factor: float) -> None:
        self._voice, self._factor = voice, factor

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        sound = self._voice.synthesise(text, pace / self._factor)
        return Sound(sound.samples, round(sound.rate * self._factor))

    def close(self) -> None:
        """Nothing to close: the narrator owns the synthesiser."""


def _register(name: str) -> Register | None:
    """Only a guess at the voice that a listener expects. It is never shown or said."""
    guesses = (_first_names().get_gender(word) for word in name.split())
    guess = next((guess for guess in guesses if guess.endswith("male")), None)
    return guess and ("high" if guess.endswith("female") else "low")


@cache
def _first_names() -> "Detector":
    from gender_guesser.detector import Detector

    return Detector(case_sensitive=False)
