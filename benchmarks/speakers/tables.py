"""Tables of five real speakers in one room, and the host's hearing with the words left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from benchmarks.clips import Clip, MissingClipsError, at_level, trimmed
from benchmarks.conditions import BABBLE_BELOW, Acoustics, Condition, acoustics
from benchmarks.split import Recordings
from tabletale import speech
from voice.audio.sound import FRAME, RATE, Samples, decibels, silence
from voice.expectation import Expectation
from voice.recognition.recogniser import Transcript
from voice.recordings import frames_of
from voice.speakers.voices import Voiceprint, Voices, combined
from voice.turns.listener import Listener
from voice.utterance import Utterance

SEATS = 5
FIRST_ROUND = 2  # that is measured, counting from 0

_ROUNDS = 5
SPEECH_DB, _SPREAD_DB = -26.0, 3.0
_MURMUR_SECONDS = 1.0  # before and after, so that the detector knows the room
_AUDIBLE_DB = 20.0  # under a sentence's loudest frame
_LONGEST_READING = 30  # words


@dataclass(frozen=True, eq=False)
class Scene:
    """Sounds one after another, as the microphone has them."""

    samples: Samples
    voiced: list[list[int]]  # for each sound, the samples at which its audible frames begin


@dataclass(frozen=True, eq=False)
class Table:
    room: Acoustics
    clips: Sequence[Sequence[Clip]]  # by seat. The one after the last seat is an onlooker
    levels: Sequence[float]
    chance: Random

    @property
    def seats(self) -> range:
        return range(SEATS)

    @property
    def rounds(self) -> range:
        return range(min(_ROUNDS, *(len(own) - 1 for own in self.clips)))

    def sentence(self, seat: int, number: int) -> Samples:
        return at_level(audible(self.clips[seat][number].samples), self.levels[seat])

    def call(self, seat: int, after: int, seconds: float = 1.0) -> Samples:
        """The start of a sentence that the host has not heard, up to the quietest moment near that length."""
        whole = self.sentence(seat, self.chance.randrange(after + 1, len(self.clips[seat])))
        ends = range(round(0.8 * seconds * RATE), round(1.2 * seconds * RATE), FRAME // 2)
        end = min(ends, key=lambda at: decibels(whole[at : at + FRAME]))
        return at_level(audible(whole[:end]), self.levels[seat])

    def scene(self, *sounds: Samples, gap: float = 0.3) -> Scene:
        parts = [silence(_MURMUR_SECONDS), *(part for one in sounds for part in (one, silence(gap)))]
        starts = np.cumsum([len(part) for part in parts])[:-1:2]
        carried = self.room.carried(np.concatenate([*parts, silence(_MURMUR_SECONDS)]))
        if below := BABBLE_BELOW.get(self.room.condition):
            babble = np.resize(np.roll(self.room.babble, self.chance.randrange(len(self.room.babble))), len(carried))
            carried = carried + at_level(babble, SPEECH_DB - below)
        return Scene(carried, [[start + at for at in _voiced(one)] for start, one in zip(starts, sounds, strict=True)])


def tables(recordings: Recordings, condition: Condition, seeds: range) -> Iterator[Table]:
    """Every other table seats all the speakers of the smaller data sets, so that a large one does not fill them all."""
    usable = (
        [one for one in own if len(one.text.split()) <= _LONGEST_READING] for own in recordings.readers().values()
    )
    readers = [own for own in usable if len(own) > FIRST_ROUND + 1]
    if len(readers) <= SEATS:
        raise MissingClipsError(f"A table needs {SEATS + 1} readers, and the {recordings.split} split has too few.")
    kinds = [own[0].kind for own in readers]
    for number in seeds:
        chance = Random(number)
        shuffled = chance.sample(readers, len(readers))
        seated = sorted(shuffled, key=lambda own: kinds.count(own[0].kind) * (number % 2))[: SEATS + 1]
        yield Table(
            acoustics(recordings, condition, number),
            [chance.sample(own, len(own)) for own in seated],
            [SPEECH_DB + chance.uniform(-_SPREAD_DB, _SPREAD_DB) for _ in seated],
            chance,
        )


def audible(samples: Samples) -> Samples:
    """From the first audible frame to the last, so that a gap between two speakers is no longer than was meant."""
    samples = trimmed(samples)
    voiced = _voiced(samples)
    return samples[max(0, voiced[0] - FRAME) : voiced[-1] + 2 * FRAME]


def _voiced(samples: Samples) -> list[int]:
    levels = {at: decibels(samples[at : at + FRAME]) for at in range(0, len(samples), FRAME)}
    least = max(levels.values()) - _AUDIBLE_DB
    return [at for at, level in levels.items() if level > least]


class _Wordless:
    """Its text never sounds finished, so only a long quiet ends a turn."""

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return Transcript("and", confidence=1.0)


def heard(scene: Scene, voices: Voices) -> list[Utterance]:
    """As a reading if the voices have a reader, and otherwise as a call."""
    listener = Listener(_Wordless(), speech.language())
    listener.give_floor(Expectation(0, "reading" if voices.readers else "waiting", voices=voices))
    return [one for frame in frames_of(scene.samples) for one in listener.feed(frame, behind=1) if one.final]


def known(samples: Sequence[Sequence[Voiceprint]], *readers: int) -> Voices:
    voices = {seat: combined(own) for seat, own in enumerate(samples) if own}
    return Voices(voices, len(samples) - len(voices), readers)


def share_in(utterances: Sequence[Utterance], scene: Scene, sound: int) -> float:
    """Of that sound's audible frames. Hearing passes samples on unchanged, so their values say where they were."""
    kept = np.concatenate([silence(0), *(one.samples for one in utterances if one.samples is not None)])
    marks = np.array(scene.voiced[sound])[:, np.newaxis] + FRAME // 2 + np.arange(4)
    return float(np.isin(scene.samples[marks], kept).all(axis=1).mean())
