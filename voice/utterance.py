"""What hearing gives the application: evidence of what was said, and no verdict on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Self

from voice.speakers.voices import Voiceprint

if TYPE_CHECKING:
    from voice.audio.sound import Samples

_LIKELY, _MOST = -3.0, -0.5  # log-probabilities: one in twenty with no prompt, and most of the chance with one


@dataclass(frozen=True)
class Hypothesis:
    """One text that the speech may be. Scores are log-probabilities, and None where the recogniser gives none."""

    text: str = field(repr=False)  # table talk must not reach a log
    plain: float | None = None  # with no prompt
    prompted: float | None = None  # once the prompt has made the expected words familiar
    written: bool = True  # the recogniser wrote it; otherwise it is an expected phrase that was only scored
    second: float | None = None  # by another recogniser, where one was consulted

    @property
    def is_clear(self) -> bool:
        """So likely that the same recogniser would write nothing else."""
        return self.plain is not None and self.prompted is not None and self.plain > _LIKELY and self.prompted > _MOST


@dataclass(frozen=True)
class Recognition:
    hypotheses: tuple[Hypothesis, ...]  # the first is what the recogniser wrote first
    confidence: float | None = None  # in that text, from 0 to 1; None is unknown, and not certain
    no_speech: float = 0.0  # the recogniser's probability that nobody spoke
    rescored: bool = False  # the expected phrases are among the hypotheses
    more_to_come: bool = False  # another pass will rescore them, unless the application closes the turn
    possible_ending: str | None = field(default=None, repr=False)  # the text, if it closes a story after all
    finished: float | None = None  # log-odds that a story's sentence is over, where the recogniser can judge


@dataclass(frozen=True)
class Cues:
    """What the sound says besides its words."""

    voiced_seconds: float = 0.0
    clarity: float = 1.0  # the share of the voice that left the speech detector no doubt
    contrast: float = 60.0  # dB from the lulls around it to its peaks. A murmur has little
    pause_before: float = float("inf")  # seconds since other speech
    talk_before: float = 0.0  # the share of the few seconds before it that held speech
    since_asked: float = 0.0  # seconds
    raised: bool = False  # it was called out over talk that goes on
    over_host: str | None = None  # if the host's voice may be in the sound, the sentences that overlap it
    clear_of_echo: bool = False  # it is too loud to be what is left of that voice
    early: bool = False  # it may overlap any of those sentences, and not only their last words
    remark: bool = False  # another person's, in the same turn as a story
    goes_on_after: float | None = None  # seconds, where a reader goes on with a reading that had been ended
    too_soon_by: float = 0.0  # seconds by which that pause was longer than the usual wait


@dataclass(frozen=True, eq=False)
class Utterance:
    """Times are `time.monotonic()` in a room, and seconds from the start in a recording."""

    recognition: Recognition
    tag: int | None  # of the expectation open when the speech began; None if the host had the floor
    began: float = 0.0
    ended: float = 0.0
    cues: Cues = Cues()
    final: bool = True  # a provisional one comes at a short pause, and its speaker may go on
    source: Literal["microphone", "keyboard"] = "microphone"
    samples: "Samples | None" = field(default=None, repr=False)  # 16 kHz mono
    voice: Voiceprint | None = None  # where voices are told apart
    speakers: Mapping[int, float] = field(default_factory=dict)  # the chance that it is each known voice
    beside: "Utterance | None" = None  # of a remark: what was left of its turn
    whole: "Utterance | None" = None  # where a reader goes on: this and their words before it, heard as one

    @classmethod
    def typed(cls, line: str, tag: int | None, by: int | None = None) -> Self:
        certain = Recognition((Hypothesis(line, 0.0, 0.0),), confidence=1.0)
        return cls(certain, tag, source="keyboard", speakers={} if by is None else {by: 1.0})

    @property
    def text(self) -> str:
        return self.recognition.hypotheses[0].text
