"""Tunes grammars/en/adapter.npz for one more pass, and replaces punctuation.npz. Fit the classifier again afterwards.

    python -m benchmarks.wordings.tune [SPEECH_DIR…] [--talk FILE…] [--without SOURCE…]

It needs torch, which Tabletale itself does not.
"""

import random
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
import torch
from torch.nn import functional

from benchmarks.wordings import marked, punctuating
from benchmarks.wordings.minilm import WIDTH, Tunable, batches, save, tune
from benchmarks.wordings.showing import Shown, from_arguments, repeats
from grammars.classifier import punctuation
from grammars.classifier.adapter import ADAPTER
from grammars.classifier.labels import context, labels
from tabletale import downloads
from tabletale.referee.encoder import Encoder

_PUNCTUATION_PASSES, _PUNCTUATED = 2, 14_000  # and how many texts are drawn in each
_GAIN = 12.0  # on a vector of length one
_SMOOTHING = 0.04  # the labels are a model's, and some are wrong
_MOST_TOKENS = 32


class Head:
    """Chooses among the labels that a moment allows. It serves only the tuning."""

    def __init__(self, shown: Sequence[Shown], order: random.Random) -> None:
        moments = {(id(scope), route): (scope, route) for one in shown for scope, route in one.ways}
        self._labels = sorted({one.label for one in shown})
        names = sorted({name for way in moments.values() for name in context(*way)})
        self._rows = {key: [names.index(name) for name in context(*way)] for key, way in moments.items()}
        self._allowed = {key: np.isin(self._labels, labels(*way)) for key, way in moments.items()}
        self.by_vector = torch.zeros(WIDTH, len(self._labels), requires_grad=True)
        self.by_moment = torch.zeros(len(names), len(self._labels), requires_grad=True)
        self._order = order

    def loss(self, states: torch.Tensor, batch: Sequence[Shown]) -> torch.Tensor:
        vectors = functional.normalize(states.mean(dim=1), dim=1)
        keys = [(id(scope), route) for scope, route in (self._order.choice(one.ways) for one in batch)]
        allowed = torch.tensor(np.stack([self._allowed[key] for key in keys]))
        moment = self.by_moment[torch.tensor([self._rows[key] for key in keys])].sum(dim=1)
        chances = (_GAIN * vectors @ self.by_vector + moment).masked_fill(~allowed, -1e4).log_softmax(dim=1)
        right = chances[range(len(batch)), [self._labels.index(one.label) for one in batch]]
        spread = (chances * allowed).sum(dim=1) / allowed.sum(dim=1)
        return -((1 - _SMOOTHING) * right + _SMOOTHING * spread).mean()


def _with_marks(shown: Sequence[Shown], order: random.Random) -> list[str]:
    """Texts to learn punctuation from. Whole conversations and lead-ins are the likest to what needs it."""
    natural = [one.text for one in shown if one.source.startswith(("game-", "in-conversation"))]
    framed = [one.text for one in marked.Mixer((), order).draw() if one.reading and one.before + one.after]
    others = sorted({one.text for one in shown} - set(natural))
    texts = [*natural, *framed, *order.sample(others, _PUNCTUATED)]
    return [text for text in texts if re.search(r"[,.?!]", text)]


def main() -> None:
    shown, folder, order = from_arguments(__doc__), downloads.ensure("minilm"), random.Random(0)
    torch.manual_seed(0)
    model, encoder = Tunable(onnx.load(folder / "model.onnx")), Encoder(folder)
    head, marks = Head(shown, order), punctuating.Head()
    with np.load(ADAPTER) as shipped:
        for name, change in model.changes.items():
            change.data = torch.tensor(shipped[name], dtype=torch.float32)
    repeated = [one for one, times in zip(shown, repeats(shown), strict=True) for _ in range(times)]
    lessons = [(encoder.marked(encoder.tokens(one.sentence)[:_MOST_TOKENS]), one) for one in repeated]
    mixed: list[Any] = [*batches(lessons, order)]
    for _ in range(_PUNCTUATION_PASSES):
        mixed += batches(list(punctuating.lessons(_with_marks(shown, order), encoder)), order)

    def loss(states: torch.Tensor, batch: list[Any]) -> torch.Tensor:
        return head.loss(states, batch) if isinstance(batch[0], Shown) else marks.loss(states, batch)

    tune(model, [head.by_vector, head.by_moment, *marks.weights.values()], order.sample(mixed, len(mixed)), loss)
    save(ADAPTER, model.changes)
    save(punctuation.WEIGHTS, marks.weights)


if __name__ == "__main__":
    main()
