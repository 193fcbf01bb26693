"""How wrong the model is on one example."""

from functools import lru_cache
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from benchmarks.adapting.examples import Example
from benchmarks.adapting.model import Model
from voice.language import capital

_ENGLISH_ONLY_END = 50256
_CAPITALS = ("i", "i'm", "i'll", "i've", "i'd")


class Losses:
    def __init__(self, model: Model, checkpoint: Path) -> None:
        self._model = model
        self._tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json")).compile()
        self._end = self._token("endoftext")
        task = ("en", "transcribe") if self._end != _ENGLISH_ONLY_END else ()
        self._start = [self._token(name) for name in ("startoftranscript", *task, "notimestamps")]
        self._marks = [token for mark in ",.?!" for token in self._tokens(mark)]
        self._cases = lru_cache(maxsize=None)(self._in_either_case)

    def __call__(self, example: Example) -> Tensor:
        if example.dry is None:
            return self._of_text(example)
        with torch.no_grad():
            wanted, _ = self._model.encode(example.dry, adapted=False)
        return functional.smooth_l1_loss(self._model.encode(example.samples)[0], wanted, beta=0.5)

    def _of_text(self, example: Example) -> Tensor:
        """Transcripts have no capitals or stops, and the model must not unlearn them. So neither is an error."""
        text = _as_a_sentence(example.text) if example.text.isupper() else example.text
        tokens = [*self._tokens(f" {text}"), self._end]
        given = torch.tensor([*self._start, *tokens[:-1]])
        scores = self._model.decode(given, *self._model.encode(example.samples))[len(self._start) - 1 :]
        right = [
            row[[*self._marks, *(() if token in self._marks else self._cases(token))]].logsumexp(0)
            if token in self._marks or token == self._end
            else self._among_words(row, token)
            for row, token in zip(scores, tokens, strict=True)
        ]
        return -torch.stack(right).mean()

    def _among_words(self, scores: Tensor, token: int) -> Tensor:
        """A comma that the model would write here is not held against it."""
        return scores[self._cases(token)].logsumexp(0) - torch.log1p(-scores[self._marks[0]].exp().clamp(max=0.999))

    def _in_either_case(self, token: int) -> list[int]:
        piece = self._tokenizer.decode([token])
        spellings = (self._tokens(one) for one in (piece.lower(), piece.title()))
        return sorted({token, *(one[0] for one in spellings if len(one) == 1)})

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _token(self, name: str) -> int:
        number = self._tokenizer.token_to_id(f"<|{name}|>")
        assert number is not None, f"this is no Whisper checkpoint: it lacks the token {name}"
        return int(number)


def _as_a_sentence(text: str) -> str:
    return capital(" ".join(capital(word) if word in _CAPITALS else word for word in text.lower().split())) + "."
