"""One stretch of speech, frame by frame, with the pauses inside it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from voice.audio.sound import FRAME_SECONDS, Samples, decibels, frames_in
from voice.expectation import Expectation
from voice.speakers.voices import Voiceprint
from voice.utterance import Utterance

STARTS_AT = 0.5  # probability of speech
GOES_ON_AT = 0.3
LEAD_IN = frames_in(0.42)  # the detector is late on soft consonants
SHORT_PAUSE = frames_in(0.2)
BREATH = frames_in(0.1)  # the first sign that a command is over
STORY_LEAD_IN = frames_in(0.7)  # across a room the detector misses whole soft words
STORY_TAIL = frames_in(0.26)
SHORT_TURN = 2.5  # seconds: likelier one speaker's command than talk and then a command

_NOISY_DB = 20  # a pause that is less than this below the speech
_DIED_DOWN_DB = 15  # below the loudest frame
_CLEAR_DB = 8  # above the likely leak. On the fit split, a steady echo reached 6, and nine players in ten passed 12
_CLEAR_FRAMES = frames_in(0.13)


@dataclass(frozen=True, eq=False)
class Frame:
    samples: Samples
    time: float  # of its first sample
    speech: float  # probability
    host: bool = False  # the host's voice may be in it
    leak: float = math.inf  # the level that is likely to be left of that voice, in dB; infinite if unknown

    @property
    def voiced(self) -> bool:
        return self.speech >= GOES_ON_AT


def joined(frames: Sequence[Frame]) -> Samples:
    return np.concatenate([frame.samples for frame in frames])


def is_clear_of_echo(frames: Sequence[Frame]) -> bool:
    """Whether their speech is too loud to be what is left of the host's voice."""
    voiced = [one for one in frames if one.voiced]
    if len(voiced) < _CLEAR_FRAMES:
        return False
    own, leak = (10 ** (np.array([(decibels(one.samples), one.leak) for one in voiced]) / 10)).sum(0)
    return bool(own > leak * 10 ** (_CLEAR_DB / 10))


@dataclass(frozen=True)
class Speech:
    """Frames of one person's speech, as far as is known."""

    frames: Sequence[Frame]
    voice: Voiceprint | None = None
    leads: bool = False  # it is a remark, and the reader had not begun


@dataclass(frozen=True)
class Ended:
    """A reading that its reader may yet go on with."""

    expectation: Expectation
    time: float
    usual: float  # when it would have been ended, for a reader who gets no longer than others
    unhurried: float  # when it would have been ended, had the voice not been known
    frames: Sequence[Frame] = ()  # the reader's own, to be heard again with the rest


@dataclass(eq=False)
class Turn:
    expectation: Expectation | None  # open when it began
    frames: list[Frame]  # a lead-in, then everything that has not been settled
    began: float
    over_host: bool = False
    early: bool = False  # it answers a question, though the host had the floor for some of it
    clear_from: float | None = None  # when it first stood clear of the host's echo
    settled: list[Utterance] = field(default_factory=list)  # earlier parts of a long reading
    settled_remarks: list[Speech] = field(default_factory=list)  # what others said in those
    follows: Ended | None = None  # a reading that ended just before
    goes_on: bool = False  # with that reading
    quiet: int = 0  # frames since the last voiced one
    longest_pause: int = 0
    claimed: bool | None = None  # is it meant for the host? None until the application has had a look
    # Of the present pause, and void when the speaker goes on:
    offers: Iterator[Utterance] | None = None  # what is still to be recognised
    heard: Utterance | None = None  # the best evidence for all of `speech`
    own: Sequence[Frame] = ()  # the reader's part of `speech`
    remarks: Sequence[Speech] = ()  # what others said in it
    talk: Sequence[str] = ()  # its sentences that the application took for table talk
    closing_quiet: float | None = None  # as the application set it

    def add(self, frame: Frame) -> None:
        self.frames.append(frame)
        if self.clear_from is None and is_clear_of_echo(latest := self.frames[-_CLEAR_FRAMES:]):
            self.clear_from = latest[0].time
        if frame.speech >= (STARTS_AT if self.quiet >= SHORT_PAUSE else GOES_ON_AT):
            self.longest_pause, self.quiet = max(self.longest_pause, self.quiet), 0
            self.reopen()
        else:
            self.quiet += 1

    def answer(self, question: Expectation, over_host: bool = False) -> None:
        """It began before that question was open, and belongs to it all the same."""
        self.expectation, self.over_host = question, over_host
        self.reopen()

    def answer_early(self, question: Expectation) -> None:
        """The same, though the host goes on speaking."""
        self.answer(question, self.over_host)
        self.early = True

    def start_at(self, time: float) -> None:
        """Drops the sound before that, but for a short lead-in."""
        self.frames = [one for one in self.frames if one.time >= time - SHORT_PAUSE * FRAME_SECONDS]
        self.began = time

    def reopen(self) -> None:
        self.offers = self.heard = self.closing_quiet = None
        self.own = self.remarks = self.talk = ()

    @property
    def had_the_floor(self) -> bool:
        return self.expectation is not None and not self.early

    @property
    def is_story(self) -> bool:
        return self.expectation is not None and self.expectation.is_story

    @property
    def is_reading(self) -> bool:
        return self.is_story and not self.is_scene

    @property
    def is_open_to_a_shout(self) -> bool:
        """A short turn that has paused is about to be recognised whole."""
        unclaimed = self.expectation is not None and not (self.is_story or self.claimed)
        return unclaimed and (self.quiet < BREATH or self.seconds > SHORT_TURN)

    @property
    def is_scene(self) -> bool:
        return self.expectation is not None and self.expectation.mode == "scene"

    @property
    def speech(self) -> list[Frame]:
        """The frames up to a little after the last word, however long the quiet has lasted since."""
        return self.frames[: len(self.frames) - max(0, self.quiet - (STORY_TAIL if self.is_story else BREATH))]

    @property
    def ended(self) -> float:
        return self.frames[-1].time + (1 - self.quiet) * FRAME_SECONDS

    @property
    def seconds(self) -> float:
        return self.ended - self.began

    @property
    def is_in_noise(self) -> bool:
        """Whether the pause that the turn is in has other sound in it."""
        return decibels(joined(self.frames[-SHORT_PAUSE:])) > decibels(joined(self.speech)) - _NOISY_DB

    def last_phrase(self) -> list[Frame]:
        """What followed the last short pause; empty if there was none."""
        speech, run = self.speech, 0
        for index in range(len(self.frames) - self.quiet - 1, -1, -1):
            run = 0 if speech[index].voiced else run + 1
            if run == SHORT_PAUSE and speech[index].time > self.began:
                return speech[index:]
        return []

    def has_died_down(self) -> bool:
        """True of a pause, and of the reverberation after the last word."""
        levels = [decibels(frame.samples) for frame in self.frames]
        return self.quiet >= BREATH or max(levels[-2:]) < max(levels) - _DIED_DOWN_DB

    def cut(self, first: int, last: int) -> list[Frame]:
        """Remove and return the frames up to the best pause between two of them."""
        # Among frames that the detector rates alike, the quietest lie between words.
        cost = [frame.speech + decibels(frame.samples) / 60 for frame in self.frames[first:last]]
        # The stretch around a frame counts too, so that a real pause beats the closure of a "p" or a "t".
        around = np.convolve(cost, np.ones(SHORT_PAUSE) / SHORT_PAUSE, "same")
        index = first + SHORT_PAUSE + int((cost + around)[SHORT_PAUSE:-SHORT_PAUSE].argmin())
        head, self.frames = self.frames[:index], self.frames[index:]
        return head
