"""How wrong Parakeet is on some examples."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from benchmarks.adapting.examples import Example
from benchmarks.adapting.parakeet.model import Model
from benchmarks.clips import trimmed
from voice.backends.parakeet.alignments import Alignments
from voice.backends.parakeet.network import Transducer
from voice.backends.parakeet.recogniser import Parakeet
from voice.backends.parakeet.vocabulary import Vocabulary
from voice.inference.search import Prompted
from voice.language import capital
from voice.recognition.spelling import marked_like

_MOST_TOKENS = 80
_SURE = 0.7  # as published, it often hears nothing in a short clip, and its next best text is then made up


class Losses:
    def __init__(self, model: Model, converted: Path) -> None:
        """`converted` holds the model with no adapter."""
        self._published = Parakeet(converted)
        self._model, self._transducer, self._vocabulary = model, Transducer(converted), Vocabulary(converted)
        weight, bias = (model.weights[f"joint.head.{part}"] for part in ("weight", "bias"))
        kept = self._vocabulary.published
        self._tokens, self._durations = (weight[kept], bias[kept]), (weight[kept[-1] + 1 :], bias[kept[-1] + 1 :])

    def labelled(self, examples: Iterable[Example]) -> Iterator[Example]:
        """Speech without a text gets the one that the published model hears without the room, if it is sure of one."""
        for one in examples:
            if one.dry is None:
                yield one
            elif ((heard := self._published.transcribe(trimmed(one.dry))).confidence or 0) >= _SURE:
                yield replace(one, text=heard.text)
            elif one.dry is one.samples and heard.no_speech > _SURE:
                yield one

    def __call__(self, examples: Sequence[Example]) -> list[Tensor]:
        sounds = self._model.encode([one.samples for one in examples])
        return [self._of_text(sound, self._text(one, sound)) for one, sound in zip(examples, sounds, strict=True)]

    def _text(self, example: Example, sound: Tensor) -> str:
        return written_like(example.text, self._heard(sound)) if example.text.isupper() else example.text

    def _of_text(self, sound: Tensor, text: str) -> Tensor:
        tokens = self._vocabulary.tokens(text)
        expected, memory = [], None
        for token in (self._transducer.blank, *tokens):
            following, memory = self._transducer.predict(token, memory)
            expected.append(following)
        joined = (torch.tensor(np.array(expected))[:, None] + sound).relu()
        scores = functional.linear(joined, *self._tokens)
        skips = functional.linear(joined, *self._durations).softmax(-1).double()
        return -_log_likelihood(scores.log_softmax(-1), skips, tokens) / (len(tokens) + 1)

    def _heard(self, sound: Tensor) -> str:
        tree, end = Alignments(self._transducer, sound.detach().numpy()), self._transducer.blank
        found = Prompted(tree, 0, tree.grow([(-1, end)])[0], end).likeliest(_MOST_TOKENS, 1)
        return self._vocabulary.text(found[0].tokens)


def _log_likelihood(scores: Tensor, skips: Tensor, tokens: Sequence[int]) -> Tensor:
    """Over all alignments, as `Alignments` adds them up. Both tables are by tokens written, and then by row."""
    size, most = skips.shape[1:]
    moves = torch.stack(
        [torch.ones(size + most - skipped).diag(-skipped)[:, :size] for skipped in range(most)], 2
    ).double()
    chosen = torch.tensor([[-1, token] for token in (*tokens, -1)]) % scores.shape[2]
    blanks, written = scores.gather(2, chosen[:, None].expand(-1, size, -1)).double().exp().unbind(2)
    arrivals, total = torch.eye(size + most).double()[0], torch.zeros(()).double()
    for at in range(len(tokens) + 1):
        waits = functional.pad((moves * skips[at])[..., 1:].sum(2) * blanks[at], (0, most))
        chances = torch.linalg.solve_triangular(torch.eye(size + most) - waits, arrivals[:, None], upper=False)[:, 0]
        arrivals = (moves * skips[at]).sum(2) @ (chances[:size] * written[at]) if at < len(tokens) else chances[size:]
        total, arrivals = total + arrivals.sum().log(), arrivals / arrivals.sum()
    return total.float()


def written_like(transcript: str, heard: str) -> str:
    """A transcript has no capitals or marks, and the model must not unlearn them. So it gets the model's own."""
    text = marked_like(capital(re.sub(r"\bi\b", "I", transcript.lower())), heard)
    return capital(text).rstrip(",.?!") + (heard[-1] if heard.endswith(("?", "!")) else ".")
