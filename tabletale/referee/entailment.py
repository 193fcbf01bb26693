"""DeBERTa: whether one sentence follows from another, or rules it out."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tabletale.referee.encoder import Vectors
from tabletale.referee.runtime import open_model, unloadable
from tabletale.referee.tokeniser import END, START, Tokeniser
from voice.inference.stored_rows import StoredRows

# These bound the time that a pair takes, and keep it within the 192 tokens that the converted model reads.
_STORY_TOKENS = 40
_LEAD_TOKENS = 24
_SENTENCE_TOKENS = 56


@dataclass(frozen=True)
class Verdict:
    contradiction: float
    """A log-probability, as is `entailment`."""
    entailment: float
    state: Vectors
    """The last layer's mean vector over each of the two sentences, added together."""


class Entailment:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            self._tokeniser = Tokeniser(folder / "pieces.tsv")
            self._vectors = StoredRows(folder / "tokens.npy")
            self._session = open_model(folder / "model.onnx")
        except Exception as error:  # onnxruntime's errors share no narrower base class.
            raise unloadable("deberta-nli", folder) from error

    def judge(self, premise: str, hypothesis: str, story: tuple[str, ...] = ()) -> Verdict:
        """The premise is read after the story, and the hypothesis after its last sentence. Neither may be blank."""
        before = [START, *self._tokeniser.tokens(" ".join(story))[-_STORY_TOKENS:]]
        between = [END, *self._tokeniser.tokens(" ".join(story[-1:]))[-_LEAD_TOKENS:]]
        first, second = (self._tokeniser.tokens(text)[:_SENTENCE_TOKENS] for text in (premise, hypothesis))
        try:
            tokens = self._vectors.read([*before, *first, *between, *second, END])
        except OSError as error:
            raise unloadable("deberta-nli", self._folder) from error
        states, logits = self._session.run(["states", "logits"], {"tokens": tokens})
        contradiction, entailment, _ = (logits - np.logaddexp.reduce(logits)).tolist()
        state = states[len(before) :][: len(first)].mean(axis=0) + states[-1 - len(second) : -1].mean(axis=0)
        return Verdict(contradiction, entailment, state)
