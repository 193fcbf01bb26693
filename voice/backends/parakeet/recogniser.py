"""Parakeet as a recogniser. It converts between text and the network's tokens."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from voice.audio.sound import RATE, Samples
from voice.backends.parakeet.alignments import Alignments
from voice.backends.parakeet.hints import Hinted
from voice.backends.parakeet.network import Encoder, Transducer
from voice.backends.parakeet.vocabulary import Vocabulary
from voice.errors import VoiceError
from voice.inference.search import WIDE, Prompted, Text
from voice.language import capital
from voice.recognition.recogniser import Transcript
from voice.recognition.spelling import marked_like

_BEAM = 4
_TOKENS_A_SECOND = 15  # faster than anyone talks


def _most_tokens(samples: Samples) -> int:
    return 10 + math.ceil(len(samples) / RATE * _TOKENS_A_SECOND)


class Parakeet:
    def __init__(self, folder: Path) -> None:
        """`folder` was written by `voice.backends.parakeet.conversion.convert`."""
        try:
            self._encoder, self._transducer = Encoder(folder), Transducer(folder)
            self._vocabulary = Vocabulary(folder)
        except Exception as error:  # the libraries raise anything from ValueError to a bare Exception
            raise VoiceError(
                f"The Parakeet model in {folder} cannot be loaded; delete that folder and download it again."
            ) from error
        self._end = self._transducer.blank
        self._endings = [[self._end], *([self._vocabulary.tokens(f"a{mark}")[-1], self._end] for mark in ".?!")]
        self._sound: tuple[Samples, Samples] | None = None
        self._written = ""  # for that sound

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        prompted = self._prompted(samples, hints)
        texts = prompted.likeliest(_most_tokens(samples), _BEAM if careful else 1)
        first, *others = (self._transcript(text, math.exp(prompted.first[self._end])) for text in texts)
        self._written = first.text
        return replace(first, others=tuple(others))

    def alternatives(self, samples: Samples, *, hints: Sequence[str] = ()) -> list[str]:
        texts = self._prompted(samples, hints).likeliest(_most_tokens(samples), *WIDE)
        return [self._vocabulary.text(text.tokens) for text in texts]

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        """The model is as sure of its commas and capitals as of its words, so each text is given those."""
        prompted = self._prompted(samples, hints)
        own = self._written or self.transcribe(samples, hints=hints).text
        bodies = [self._vocabulary.tokens(marked_like(capital(text), own).rstrip(",.!?")) for text in texts]
        scores = prompted.scores([body + end for body in bodies for end in self._endings])
        return [float(one) for one in np.logaddexp.reduce(np.reshape(scores, (-1, len(self._endings))), axis=1)]

    def forget(self) -> None:
        self._sound, self._written = None, ""

    def _transcript(self, found: Text, no_speech: float) -> Transcript:
        confidence = math.exp(found.score / (len(found.tokens) + 1))
        return Transcript(self._vocabulary.text(found.tokens), confidence, no_speech, found.score)

    def _prompted(self, samples: Samples, hints: Sequence[str]) -> Prompted:
        if self._sound is None or not np.array_equal(self._sound[0], samples):
            self._sound, self._written = (samples, self._encoder.encode(samples)), ""
        tree = Hinted(Alignments(self._transducer, self._sound[1]), hints, self._vocabulary.tokens)
        return Prompted(tree, 0, tree.grow([(-1, self._end)])[0], self._end)
