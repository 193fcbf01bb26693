"""One phone's sound, through the same speech detector, turns and recogniser as the table's."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import soxr

from tabletale import speech
from voice.audio.sound import FRAME, RATE, Samples, silence
from voice.expectation import Claim, Expectation
from voice.recognition.recogniser import Recogniser, StreamingRecogniser, Transcript
from voice.turns import pauses
from voice.turns.detector import Silero
from voice.turns.listener import Listener
from voice.turns.turn import Frame
from voice.utterance import Utterance

_UNHURRIED = 1.0  # a pretended backlog, which stops early decoding: the table's microphone needs the cores


class _WholeUtterances:
    """A streaming recogniser follows one microphone at a time, and that is the table's."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return self._recogniser.transcribe(samples, hints=hints, careful=careful)


class Stream:
    def __init__(self, recogniser: Recogniser, rate: int, began: float) -> None:
        streaming = isinstance(recogniser, StreamingRecogniser)
        self._listener = Listener(_WholeUtterances(recogniser) if streaming else recogniser, speech.language())
        self._resampler, self._detect = soxr.ResampleStream(rate, RATE, 1), Silero()
        self._unframed, self._time = silence(0), began

    @property
    def settled(self) -> float:
        return self._listener.turn.began if self._listener.turn else self._time

    def ask(self, expectation: Expectation) -> None:
        self._listener.give_floor(expectation)

    def feed(self, pcm: bytes, last: bool, claim: Callable[[Utterance], Claim | None]) -> Iterator[Utterance]:
        """The final utterances. After the `last` sound, whatever is being said is over."""
        samples = self._resampler.resample_chunk(np.frombuffer(pcm, "<i2").astype(np.float32) / 32768, last=last)
        self._unframed = np.concatenate([self._unframed, samples, silence((pauses.UNFINISHED_READING + 1) * last)])
        while len(self._unframed) >= FRAME:
            heard, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
            frame, self._time = Frame(heard, self._time, self._detect(heard)), self._time + FRAME / RATE
            for utterance in self._listener.feed(frame, _UNHURRIED):
                if utterance.final:
                    yield utterance
                elif claimed := claim(utterance):
                    self._listener.claim(claimed)
