"""MiniLM: tokens in, a vector for each token out."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnxruntime import OrtValue
from tokenizers import Tokenizer

from tabletale.referee.runtime import open_model, unloadable

Vectors = NDArray[np.float32]

_MOST_TOKENS_A_WORD = 8  # a typed web address has dozens, and the model takes 512 in all
_WORD_VECTORS = "embeddings.word_embeddings.weight_quantized"


class Encoder:
    def __init__(self, folder: Path, change: Callable[[Path], bytes] | None = None) -> None:
        """`change` makes another model from the file of the downloaded one."""
        path = folder / "model.onnx"
        try:
            self._tokenizer = _tokenizer(folder)
            self._session = open_model(change(path) if change else path, **_word_vectors(path))
        except Exception as error:  # onnxruntime's errors share no narrower base class.
            raise unloadable("minilm", folder) from error
        self._start, self._end = self._tokenizer.encode("", padding=None).ids
        [self._unknown] = self._tokenizer.encode("[UNK]", add_special_tokens=False, padding=None).ids

    def tokens(self, text: str) -> list[int]:
        """Leaves out what the model has no token for, all of which would look the same to it."""
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
        return [token for token in encoding.ids if token != self._unknown]

    def marked(self, tokens: Sequence[int]) -> list[int]:
        return [self._start, *tokens, self._end]

    def read(self, tokens: Sequence[int]) -> Vectors:
        """One row a token, with the start marker's first and the end marker's last.

        Texts are never batched: an int8 model scales each batch as a whole, so a text's vectors would
        depend on its neighbours.
        """
        ids = np.array([self.marked(tokens)], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, feed)[0][0], dtype=np.float32)

    def by_word(self, words: Sequence[str]) -> Vectors:
        """Each word's mean vector, in its context."""
        tokens, shares = self.pooling(words)
        return np.asarray(shares @ self.read(tokens), dtype=np.float32)

    def pooling(self, words: Sequence[str]) -> tuple[list[int], Vectors]:
        """The words' tokens, and the matrix that takes `read` of them to one row a word."""
        pieces = [self.tokens(word)[:_MOST_TOKENS_A_WORD] or [self._unknown] for word in words]
        owners = np.array([-1, *(at for at, piece in enumerate(pieces) for _ in piece), -1])
        held = owners == np.arange(len(words))[:, np.newaxis]
        return [token for piece in pieces for token in piece], (held / held.sum(1, keepdims=True)).astype(np.float32)

    def embed(self, tokens: Sequence[int]) -> Vectors:
        """The model's usual vector for a whole text."""
        return unit(self.read(tokens).mean(axis=0))


@cache
def as_published(folder: Path) -> Encoder:
    """The referee and the understanding share it."""
    return Encoder(folder)


@cache
def _tokenizer(folder: Path) -> Any:
    return Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


@cache
def _word_vectors(path: Path) -> dict[str, OrtValue]:
    """Half of the model, which no adapter changes."""
    [table] = (one for one in onnx.load(path).graph.initializer if one.name == _WORD_VECTORS)
    return {_WORD_VECTORS: OrtValue.ortvalue_from_numpy(onnx.numpy_helper.to_array(table))}


def unit(vector: Vectors) -> Vectors:
    return vector / np.float32(max(float(np.linalg.norm(vector)), 1e-9))
