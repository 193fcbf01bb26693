"""What the adapter is fitted on: speech in a room, with either its text or the same speech without the room."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from benchmarks.adapting.rooms import Rooms, free_noise, stretch
from benchmarks.adapting.texts import lines_to_say, unreported
from benchmarks.clips import Clip, MissingClipsError, trimmed
from benchmarks.players import synthesiser
from benchmarks.split import VOICES, Recordings
from voice.audio.sound import RATE, Samples, Sound, silence

T = TypeVar("T")

_SECONDS = (1.5, 4.5)  # of a stretch without a text
_LEAD, _TAIL = (0.1, 0.7), (0.1, 0.35)  # seconds, as a turn has them
_PITCHES = (0.88, 1.2)


@dataclass(frozen=True)
class Example:
    samples: Samples
    text: str = ""
    dry: Samples | None = None  # the published encoder's states for this sound are the target


def held_out(recordings: Recordings) -> list[str]:
    """Speakers of the fit split whom the adapter never hears, so that what depends on it can be tuned on them."""
    return sorted({one.speaker for one in recordings.read("ocean")})[::8]


class Examples:
    """`untranscribed` holds clear recordings of many speakers, none of whom is reported on."""

    def __init__(self, recordings: Recordings, untranscribed: Path) -> None:
        self._rooms = Rooms(recordings)
        learners, held = unreported(recordings.read("ocean"), replace(recordings, split="report")), held_out(recordings)
        self._learners = [one for one in learners if one.speaker not in held]
        self._readers = [Clip(path) for path in sorted(untranscribed.glob("*.flac"))]
        self._lines, self._noise = lines_to_say(), free_noise(recordings)
        if not self._readers:
            raise MissingClipsError(f"{untranscribed} holds no .flac files.")

    def endless(self, shares: Sequence[float], chance: Generator) -> Iterator[Example]:
        """`shares` are those of learners, fluent readers, synthesised lines and noise."""
        kinds = [
            _shuffled(self._learners, self._learner, chance),
            _shuffled(self._readers, self._reader, chance),
            _shuffled(self._lines, self._line, chance),
            _shuffled(self._noise, self._no_speech, chance),
        ]
        while True:
            yield next(kinds[chance.choice(len(kinds), p=shares)])

    def _learner(self, clip: Clip, chance: Generator) -> Example:
        speech = _as_a_turn(trimmed(clip.samples), chance)
        return Example(self._rooms.heard(speech, chance) if chance.random() < 0.6 else speech, clip.text)

    def _reader(self, clip: Clip, chance: Generator) -> Example:
        dry = _as_a_turn(stretch(clip.samples, round(chance.uniform(*_SECONDS) * RATE), chance), chance)
        return Example(self._rooms.heard(dry, chance) if chance.random() < 0.85 else dry, dry=dry)

    def _line(self, text: str, chance: Generator) -> Example:
        pitch, voices = chance.uniform(*_PITCHES), VOICES["fit"]
        sound = synthesiser(voices[chance.integers(len(voices))]).synthesise(text, chance.uniform(0.9, 1.2) / pitch)
        speech = _as_a_turn(Sound(sound.trimmed().samples, round(sound.rate * pitch)).at(RATE), chance)
        return Example(self._rooms.heard(speech, chance), text)

    def _no_speech(self, clip: Clip, chance: Generator) -> Example:
        """Without these the model would learn that every sound has words in it."""
        samples = stretch(clip.samples, round(chance.uniform(*_SECONDS) * RATE), chance)
        return Example(samples, dry=samples)


def _as_a_turn(speech: Samples, chance: Generator) -> Samples:
    padded = np.concatenate([silence(chance.uniform(*_LEAD)), speech, silence(chance.uniform(*_TAIL))])
    return np.asarray(padded + chance.normal(0, np.abs(speech).max() / 1500, len(padded)), np.float32)


def _shuffled(items: Sequence[T], make: Callable[[T, Generator], Example], chance: Generator) -> Iterator[Example]:
    while True:
        yield from (make(items[at], chance) for at in chance.permutation(len(items)))
