"""Fine-tunes MiniLM on the wordings, and replaces grammars/en/adapter.npz. Fit the classifier again afterwards.

    python -m benchmarks.wordings.tune [SPEECH_DIR…] [--without SOURCE…]

It needs torch, which Tabletale itself does not.
"""

import random
from collections.abc import Sequence

import numpy as np
import onnx
import torch
from torch.nn import functional

from benchmarks.wordings.minilm import WIDTH, Tunable, batches, save, tune
from benchmarks.wordings.showing import Shown, from_arguments, repeated
from grammars.classifier.adapter import ADAPTER
from grammars.classifier.labels import context, labels
from tabletale import downloads
from tabletale.referee.encoder import Encoder

_PASSES = 2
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


def main() -> None:
    shown, folder, order = from_arguments(__doc__), downloads.ensure("minilm"), random.Random(0)
    torch.manual_seed(0)
    model, encoder, head = Tunable(onnx.load(folder / "model.onnx")), Encoder(folder), Head(shown, order)
    lessons = [(encoder.marked(encoder.tokens(one.sentence)[:_MOST_TOKENS]), one) for one in repeated(shown)]
    passes = [batch for _ in range(_PASSES) for batch in batches(lessons, order)]
    tune(model, [head.by_vector, head.by_moment], passes, head.loss)
    save(ADAPTER, model.changes)


if __name__ == "__main__":
    main()
