"""One Vosk decoder, fed an utterance that grows.

Vosk hears quiet speech badly or not at all, so each utterance gets one gain. That is a guess from its beginning, and
decoding starts again if the first seconds prove it wrong.
"""

import json
from collections.abc import Sequence

import numpy as np
import vosk

from voice.audio.pcm import to_pcm
from voice.audio.sound import RATE, Samples, decibels, silence
from voice.recognition.dictation import Word

_STEP = RATE // 5  # Vosk looks for the end of a sentence only between two calls
_TAIL = RATE // 10
_PAUSE_DB = 10  # below the utterance's mean
_LOUDNESS = 0.5  # of full scale
_GAIN_SETTLES = 3 * RATE
_GAIN_SLACK = 1.5  # either way


class Stream:
    """Keep one and use it again: a new open decoder spends a second or more building its graph."""

    def __init__(self, model: vosk.Model, grammar: Sequence[str] = ()) -> None:
        # A grammar is fixed for life, because SetGrammar on a decoder that has run aborts the process.
        phrases = [json.dumps(list(grammar), ensure_ascii=False)] if grammar else []
        self._decoder = vosk.KaldiRecognizer(model, RATE, *phrases)
        self._decoder.SetWords(True)
        self._samples = silence(0)  # of this utterance, all of them decoded
        self._before = 0  # samples of earlier utterances, which Vosk's clock goes on counting
        self._words: list[Word] = []
        self._gain = 1.0
        self._open = False  # does the decoder hold sound whose words are not yet taken?

    def follow(self, samples: Samples) -> None:
        """Decodes only what is new, if these samples begin with the last ones."""
        if not self._goes_on(samples):
            self._flush()
            self._before += len(self._samples)
            self._samples, self._words, self._gain = silence(0), [], _gain(samples)
        done, self._samples = len(self._samples), samples
        for at in range(done, len(samples), _STEP):
            self._open = True
            if self._decoder.AcceptWaveform(to_pcm(samples[at : at + _STEP] * self._gain)):
                self._take(self._decoder.Result())  # Vosk ends a result at a pause, and cannot be told not to

    def words(self, samples: Samples) -> list[Word]:
        self.follow(samples)
        self._flush()
        return list(self._words)

    def _goes_on(self, samples: Samples) -> bool:
        old = self._samples
        if not len(old) or not np.array_equal(samples[: len(old)], old):
            return False
        if len(old) < _GAIN_SETTLES and not 1 / _GAIN_SLACK < _gain(samples) / self._gain < _GAIN_SLACK:
            return False
        # Words that were taken in the middle of speech end on half of one.
        return self._open or len(samples) == len(old) or decibels(old[-_TAIL:]) <= decibels(old) - _PAUSE_DB

    def _flush(self) -> None:
        if self._open:
            self._open = False
            self._take(self._decoder.FinalResult())

    def _take(self, result: str) -> None:
        origin = self._before / RATE
        self._words += [
            Word(word["word"], word["start"] - origin, word["end"] - origin, min(1.0, word["conf"]))
            for word in json.loads(result).get("result", ())
        ]


def _gain(samples: Samples) -> float:
    """The percentile keeps one click from setting it."""
    loud = float(np.percentile(np.abs(samples), 99.5)) if len(samples) else 0.0
    return _LOUDNESS / max(loud, 1e-3)
