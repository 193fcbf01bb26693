"""From speech to a voiceprint, and from a voiceprint to the odds that it is each known person's.

`python -m benchmarks.speakers.fit` writes the weights.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from voice.audio.sound import FRAME, FRAME_SECONDS, Samples
from voice.speakers.features import features
from voice.speakers.stretches import Span
from voice.speakers.voices import Voiceprint

WEIGHTS = Path(__file__).with_name("weights.npz")

_CENTRING = 5.0  # voices: the fewer are known, the less their mean says about the room


@dataclass(frozen=True, eq=False)
class Model:
    mean: Samples
    projection: Samples  # to the directions in which people differ most, and one person's sentences least
    calibration: Samples  # a weight for each of `evidence`

    def voiceprint(self, samples: Samples, span: Span) -> Voiceprint:
        vector = np.einsum("f,fv->v", features(sound_of(samples, span)) - self.mean, self.projection)
        return Voiceprint(vector, (span[1] - span[0]) * FRAME_SECONDS)

    def log_odds(self, heard: Voiceprint, known: Mapping[int, Voiceprint]) -> dict[int, float]:
        """The log odds of each known voice, against one stranger."""
        return dict(zip(known, (evidence(heard, known) @ self.calibration).tolist(), strict=True)) if known else {}


@cache
def shipped() -> Model:
    with np.load(WEIGHTS) as weights:
        return Model(**{name: weights[name].astype(np.float32) for name in weights})


def sound_of(samples: Samples, span: Span) -> Samples:
    """The span's samples, with a frame to spare on each side."""
    return samples[max(0, span[0] - 1) * FRAME : (span[1] + 1) * FRAME]


def evidence(heard: Voiceprint, known: Mapping[int, Voiceprint]) -> Samples:
    """A row for each known voice: how like it the speech is, and how much speech there is to go by.

    What all the voices share is the room and the microphone, so it is taken out first.
    """
    voices = np.array([one.vector for one in known.values()])
    centre = voices.sum(axis=0) / (len(voices) + _CENTRING)
    voices, vector = voices - centre, heard.vector - centre
    alike = np.einsum("kv,v->k", voices, vector) / (np.linalg.norm(voices, axis=1) * np.linalg.norm(vector) + 1e-9)
    learnt = np.array([_doubt(one.seconds) for one in known.values()])
    terms = np.broadcast_arrays(1.0, _doubt(heard.seconds), _doubt(heard.seconds) ** 2, learnt, 1 / len(voices))
    return np.stack([*terms, *(alike * term for term in terms)], axis=1).astype(np.float32)


def _doubt(seconds: float) -> float:
    """Past a few sentences, more speech does not make up for what a voice does from one to the next."""
    return 1 / math.sqrt(min(max(seconds, 0.25), 12))
