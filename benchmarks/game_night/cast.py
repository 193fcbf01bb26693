"""Who sits at the table, in which room, and every sound that they make. All of it follows from the game's seed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import yaml

from benchmarks.clips import Clip, MissingClipsError, at_level, trimmed
from benchmarks.conditions import BABBLE_BELOW, Condition, acoustics, response
from benchmarks.game_night.adapter import synthesised
from benchmarks.split import VOICES, Recording, Recordings, wordings
from voice.audio.sound import RATE, Samples, Sound, decibels, silence

WORDINGS: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))

_SPEECH_DB = -26.0
_SEAT_SPREAD_DB = 3.0
_TALK_BELOW_DB = 6.0  # people chat more softly than they speak up
_ECHO_GAIN = 0.4  # makes the host about as loud at the microphone as a player
_ECHO_SECONDS = 0.45
_PITCHES = (0.9, 1.07, 0.95, 1.12)  # never the host's own
_READING_WORDS = range(5, 23)


@dataclass(frozen=True)
class Seat:
    voice: str  # for commands and heckles
    pitch: float
    level: float
    sentences: Sequence[Clip]  # one real speaker's


class Cast:
    def __init__(self, recordings: Recordings, condition: Condition, seed: int, size: int) -> None:
        self._recordings, self._seed = recordings, seed
        self._acoustics = acoustics(recordings, condition, seed)
        self.names = self.chance("names").sample(self.ours(WORDINGS["names"]), size)
        self._seats = {
            name: self._seat(at, sentences)
            for at, (name, sentences) in enumerate(zip(self.names, self._readers(size), strict=True))
        }

    def chance(self, *occasion: object) -> Random:
        """One for each occasion, so that a mistake in one round changes nothing that happens in the next."""
        return Random(repr((self._seed, *occasion)))

    def ours(self, written: Sequence[str]) -> list[str]:
        return wordings(written, self._recordings.split)

    def echo(self) -> Samples:
        return _ECHO_GAIN * response(self._acoustics.room, 0.0)[: round(_ECHO_SECONDS * RATE)]

    def babble(self) -> Samples:
        """To be played over and over."""
        below = BABBLE_BELOW.get(self._acoustics.condition)
        return silence(1) if below is None else at_level(self._acoustics.babble, _SPEECH_DB - below)

    def sentence(self, name: str, number: int) -> Clip:
        sentences = self._seats[name].sentences
        return sentences[number % len(sentences)]

    def reading(self, name: str, clip: Clip) -> "Speech":
        return self._carried(trimmed(clip.samples), self._seats[name].level)

    def saying(self, name: str, text: str, pace: float = 1.0) -> "Speech":
        seat = self._seats[name]
        sound = synthesised(seat.voice, text, pace / seat.pitch).trimmed()
        return self._carried(Sound(sound.samples, round(sound.rate * seat.pitch)).at(RATE), seat.level)

    def real_word(self, name: str, word: str | None, chance: Random) -> "Speech | None":
        clips = [clip for clip in self._recordings.words() if clip.text == word]
        return self.reading(name, chance.choice(clips)) if clips else None

    def laugh(self, chance: Random) -> "Speech":
        return self._carried(trimmed(chance.choice(self._recordings.noise("laugh")).samples), _SPEECH_DB)

    def talk(self, chance: Random, seconds: float) -> "Speech":
        meeting, size = chance.choice(self._recordings.noise("talk")).samples, round(seconds * RATE)
        start = chance.randrange(max(1, len(meeting) - size))
        # The whole meeting sets the level, so that a pause in it stays quiet.
        stretch = at_level(meeting, _SPEECH_DB - _TALK_BELOW_DB)[start : start + size]
        return self._carried(stretch, decibels(stretch))

    def _carried(self, samples: Samples, level: float) -> "Speech":
        carried = self._acoustics.carried(samples)
        gain = 10 ** ((level - decibels(carried[: len(samples)])) / 20)
        return Speech(carried * np.float32(gain), len(samples) / RATE)

    def _seat(self, at: int, sentences: Sequence[Recording]) -> Seat:
        voices, chance = VOICES[self._recordings.split], self.chance("seat", at)
        level = _SPEECH_DB + chance.uniform(-_SEAT_SPREAD_DB, _SEAT_SPREAD_DB)
        pitch = _PITCHES[(self._seed // len(voices) + at) % len(_PITCHES)]
        return Seat(voices[(self._seed + at) % len(voices)], pitch, level, chance.sample(sentences, len(sentences)))

    def _readers(self, size: int) -> list[list[Recording]]:
        """The seats take the data sets in turn, so that a large one does not fill every table."""
        usable = (
            [clip for clip in clips if len(clip.text.split()) in _READING_WORDS]
            for clips in self._recordings.readers().values()
        )
        free = list(filter(None, usable))
        if len(free) < size:
            raise MissingClipsError(
                f"A table needs {size} readers with sentences of {_READING_WORDS[0]} to {_READING_WORDS[-1]} words, "
                f"and the {self._recordings.split} split has {len(free)}."
            )
        self.chance("readers").shuffle(free)
        kinds, seated = sorted({clips[0].kind for clips in free}), []
        for at in range(size):
            seated.append(next((clips for clips in free if clips[0].kind == kinds[at % len(kinds)]), free[0]))
            free.remove(seated[-1])
        return seated


@dataclass(frozen=True, eq=False)
class Speech:
    samples: Samples  # as they reach the microphone
    seconds: float  # without the room's tail
