"""A toy acoustics in which every word is a steady value of its own, so that tests can script a table."""

import math
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from voice.audio.sound import FRAME, FRAME_SECONDS, RATE, Samples, frames_in
from voice.expectation import Claim, Expectation, Mode
from voice.language import Language, words
from voice.recognition.recogniser import LONGEST_SECONDS, Transcript
from voice.turns.listener import Listener
from voice.turns.turn import Frame
from voice.utterance import Utterance

CLOSING_QUIET = {
    "maya and ben": 0.6,
    "yes": 0.6,
    "pass": 0,
    "we're ready": 0,
    "narrator stop": 0,
    "end scene": 0,
    "i've got it": 0,
}


def expect(mode: Mode, tag: int = 1) -> Expectation:
    return Expectation(tag, mode, "Narrator", ("Maya", "Siobhán"))


class Table:
    """Plays words and pauses to a listener, and is both that listener's recogniser and its application."""

    def __init__(self, language: Language) -> None:
        self.listener = Listener(self, language)
        self.utterances: list[Utterance] = []
        self.provisional: list[Utterance] = []
        self.decoded_seconds = 0.0
        self.now = 0.0
        self.leak = math.inf  # dB. Words are at about -12
        self._words: list[str] = []

    @property
    def heard(self) -> list[tuple[str, int | None]]:
        return [(one.text, one.tag) for one in self.utterances]

    def play(self, *script: str | float, host: bool = False, behind: float = 0, loud: bool = False) -> None:
        """Text is spoken at a third of a second a word; a number is seconds of quiet."""
        for item in script:
            if isinstance(item, str):
                for word in item.split():
                    self._words.append(word)
                    self._feed(loud + 0.25 + len(self._words) / 2**14, 0.3, host, behind)
                    self._feed(0, FRAME_SECONDS, host, behind)
            else:
                self._feed(0, item, host, behind)

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        assert len(samples) <= (LONGEST_SECONDS + 0.5) * RATE
        self.decoded_seconds += len(samples) / RATE
        values = [value for value, _ in groupby(samples[::FRAME]) if value]
        if any(value > 1 for value in values):  # a shout drowns the talk around it
            values = [value for value in values if value > 1]
        return Transcript(" ".join(self._words[round((value % 1 - 0.25) * 2**14) - 1] for value in values))

    def _feed(self, value: float, seconds: float, host: bool, behind: float) -> None:
        for _ in range(frames_in(seconds)):
            frame = Frame(np.full(FRAME, value, dtype=np.float32), self.now, float(bool(value)), host, self.leak)
            for one in self.listener.feed(frame, behind):
                (self.utterances if one.final else self.provisional).append(one)
                if claim := _claim(one):
                    self.listener.claim(claim)
            self.now += FRAME_SECONDS


def _claim(utterance: Utterance) -> Claim | None:
    said = " ".join(words(utterance.text))
    if utterance.final:
        return None if said == "hahaha" else Claim()
    if said in CLOSING_QUIET:
        return Claim(CLOSING_QUIET[said])
    return Claim() if said.startswith("narrator") else None
