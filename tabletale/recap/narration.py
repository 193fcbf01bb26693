"""Narrates a book as a stream, one sentence or recording at a time, so that a long one needs no more memory."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tabletale.recap import loudness
from tabletale.recap.book import Book, Paragraph, Part, Sentence, Stretch
from tabletale.recap.cast import RATE, Cast, Script
from tabletale.recap.jingles import jingle
from tabletale.recap.own_voices import own_voice
from tabletale.store import recordings
from voice.audio.sound import Samples, Sound

# Seconds of quiet.
_AFTER_SENTENCE = 0.45
_AFTER = {"title": 0.9, "byline": 1.2, "heading": 0.9, "prompt": 0.7, "note": 0.6, "told": 0.65, "outtake": 0.8}
_BEFORE_HEADING, _BEFORE_PART, _BEFORE_LONE_LINE = 1.8, 1.1, 0.15
_LOOK_AROUND = 1.0  # for the pause between two recorded sentences
_PAUSE_STEPS = 15

Progress = Callable[[float], None]  # is told the share that is done


@dataclass(frozen=True)
class Cue:
    """When a sentence is heard, in seconds."""

    start: float
    end: float


class Narration:
    def __init__(self, book: Book, cast: Cast, progress: Progress = lambda share: None) -> None:
        self.cues: dict[int, Cue] = {}  # by sentence, filled in as the sound is taken
        self.seconds = 0.0
        self._book, self._cast, self._progress = book, cast, progress
        self._letters, self._letters_heard = spoken_letters(book), 0

    def __iter__(self) -> Iterator[Samples]:
        for sound in self._sounds():
            samples = sound.at(RATE)
            self.seconds += len(samples) / RATE
            yield samples

    def _sounds(self) -> Iterator[Sound]:
        yield from (_rest(0.2), jingle("opening"))
        yield from self._paragraph(self._book.title)
        yield from self._paragraph(self._book.byline)
        for part in self._book.parts:
            yield _rest(_pause_before(part))
            for paragraph in part.spoken:
                yield from self._paragraph(paragraph)
        yield from (jingle("closing"), _rest(0.3))

    def _paragraph(self, paragraph: Paragraph) -> Iterator[Sound]:
        for at, stretch in enumerate(paragraph.stretches):
            yield _rest(_AFTER_SENTENCE if at else 0)
            yield from self._stretch(stretch, self._book.seats_up_to(paragraph))
        yield _rest(_AFTER[paragraph.role])

    def _stretch(self, stretch: Stretch, seats: tuple[str, ...]) -> Iterator[Sound]:
        if stretch.recordings and (kept := recordings.read(self._book.path, stretch.recordings)):
            sound = own_voice(kept)
            edges = [self.seconds + edge for edge in _edges(sound, stretch.sentences)]
            yield sound
            for sentence, start, end in zip(stretch.sentences, edges, edges[1:], strict=False):
                self._heard(sentence, Cue(start, end))
            return
        for at, sentence in enumerate(stretch.sentences):
            yield _rest(_AFTER_SENTENCE if at else 0)
            start = self.seconds
            yield self._cast.read(Script(sentence.text, seats, self._book.pronunciations))
            self._heard(sentence, Cue(start, self.seconds))

    def _heard(self, sentence: Sentence, cue: Cue) -> None:
        self.cues[sentence.number] = cue
        self._letters_heard += len(sentence.text)
        self._progress(self._letters_heard / self._letters)


def spoken_letters(book: Book) -> int:
    paragraphs = [book.title, book.byline, *(paragraph for part in book.parts for paragraph in part.spoken)]
    return sum(len(sentence.text) for paragraph in paragraphs for sentence in paragraph.sentences)


def _rest(seconds: float) -> Sound:
    return Sound(np.zeros(round(seconds * RATE), dtype=np.float32), RATE)


def _pause_before(part: Part) -> float:
    """Where each part is one line, the parts are one story and must flow."""
    return _BEFORE_HEADING if part.heading else _BEFORE_PART if len(part.paragraphs) > 1 else _BEFORE_LONE_LINE


def _edges(sound: Sound, told: Sequence[Sentence]) -> list[float]:
    """Where sentences begin and end in a recording: at the quietest moment near where their lengths suggest."""
    heard, edges = loudness.levels(sound), [0.0]
    if not len(heard):
        return [0.0] * (len(told) + 1)
    lull = np.convolve(np.maximum(heard, loudness.quiet_below(heard)), np.ones(_PAUSE_STEPS) / _PAUSE_STEPS)
    times, letters = np.arange(len(heard)) * loudness.STEP, [len(sentence.text) for sentence in told]
    for at in range(len(told) - 1):
        guess = edges[-1] + (sound.seconds - edges[-1]) * letters[at] / sum(letters[at:])
        cost = lull[: len(heard)] + 6 * ((times - guess) / _LOOK_AROUND) ** 2
        possible = (times > (edges[-1] + guess) / 2) & (times < (guess + sound.seconds) / 2)
        edges.append(float(times[possible][cost[possible].argmin()]) if possible.any() else guess)
    return [*edges, sound.seconds]
