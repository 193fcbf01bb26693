"""DeBERTa, with our adapter: whether the same thing happens in two sentences that could come next in a story."""

from pathlib import Path

import numpy as np

from tabletale.referee.encoder import Vectors
from tabletale.referee.runtime import open_model, unloadable
from tabletale.referee.tokeniser import END, START, Tokeniser
from voice.inference.stored_rows import StoredRows

# These bound the time that a pair takes, and keep it within the 192 tokens that the converted model reads.
_STORY_TOKENS = 32
_SENTENCE_TOKENS = 56
_CLEAR = 3.0  # log-odds, from which the other order would change next to nothing


class CrossEncoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            self._tokeniser = Tokeniser(folder / "pieces.tsv")
            self._vectors = StoredRows(folder / "tokens.npy")
            self._session = open_model(folder / "model.onnx")
        except Exception as error:  # onnxruntime's errors share no narrower base class.
            raise unloadable("deberta-nli", folder) from error

    def log_odds(self, story: tuple[str, ...], one: str, other: str) -> float:
        """The mean of both orders, unless the first is clear. Neither sentence may be blank."""
        first = self._run(*laid_out(self._tokeniser, story, one, other))
        return first if abs(first) > _CLEAR else (first + self._run(*laid_out(self._tokeniser, story, other, one))) / 2

    def _run(self, tokens: list[int], shares: Vectors) -> float:
        try:
            vectors = self._vectors.read(tokens)
        except OSError as error:
            raise unloadable("deberta-nli", self._folder) from error
        return float(self._session.run(None, {"tokens": vectors, "shares": shares})[0])


def laid_out(tokeniser: Tokeniser, story: tuple[str, ...], one: str, other: str) -> tuple[list[int], Vectors]:
    """The tokens, and each one's share in the answer: the first token and each sentence count the same."""
    before = [*tokeniser.tokens(" ".join(story))[-_STORY_TOKENS:], *tokeniser.tokens("|")]
    first, second = (tokeniser.tokens(text)[:_SENTENCE_TOKENS] for text in (one, other))
    parts = ([START], 1), (before, 0), (first, 1), ([END], 0), (second, 1), ([END], 0)
    shares = [counts / len(part) for part, counts in parts for _ in part]
    return [token for part, _ in parts for token in part], np.array(shares, dtype=np.float32)
