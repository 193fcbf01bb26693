"""Fine-tunes MiniLM on the wordings, and replaces grammars/en/adapter.npz. Fit the classifier again afterwards.

    python -m benchmarks.wordings.tune [SPEECH_DIR…] [--without SOURCE…]

It needs torch, which Tabletale itself does not.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch.nn import functional

from benchmarks.wordings.showing import Shown, from_arguments, repeated
from grammars.classifier.adapter import ADAPTER, dequantised, matrices
from grammars.classifier.labels import context, labels
from tabletale import downloads
from tabletale.referee.encoder import Encoder

_RANK = 12
_PASSES = 2
_BATCH = 32
_STEP, _HEAD_STEP = 0.0015, 0.01
_WARM_UP = 0.06  # of the steps
_GAIN = 12.0  # on a vector of length one
_SMOOTHING = 0.04  # the labels are a model's, and some are wrong
_HEADS, _LAYERS, _WIDTH = 12, 6, 384
_MOST_TOKENS = 32

Lesson = tuple[list[int], Shown]


class Tunable:
    """The downloaded model's own weights, which stay as they are, each with a low-rank change beside it."""

    def __init__(self, model: onnx.ModelProto) -> None:
        stored = {tensor.name: tensor for tensor in model.graph.initializer}
        self._plain = {name: torch.tensor(numpy_helper.to_array(tensor)) for name, tensor in stored.items()}
        self._matrices = {layer: torch.tensor(dequantised(stored, name)) for layer, name in matrices(model).items()}
        self._words, self._places, self._kinds = (
            torch.tensor(dequantised(stored, f"embeddings.{kind}_embeddings.weight"))
            for kind in ("word", "position", "token_type")
        )
        self.changes = {}
        for layer, (inputs, outputs) in ((layer, matrix.shape) for layer, matrix in self._matrices.items()):
            self.changes[f"{layer}.down"] = (torch.randn(inputs, _RANK) / inputs**0.5).requires_grad_()
            self.changes[f"{layer}.up"] = torch.zeros(_RANK, outputs, requires_grad=True)

    def __call__(self, tokens: torch.Tensor) -> torch.Tensor:
        """Of sentences that are all as long, so nothing is masked."""
        states = self._words[tokens] + self._places[: tokens.shape[1]] + self._kinds[0]
        states = functional.dropout(self._norm(states, "embeddings"), 0.1)
        for number in range(_LAYERS):
            states = self._layer(states, f"encoder.layer.{number}")
        return functional.normalize(states.mean(dim=1), dim=1)

    def _layer(self, states: torch.Tensor, name: str) -> torch.Tensor:
        query, key, value = (
            self._linear(states, f"{name}.attention.self.{part}").unflatten(2, (_HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
        states = self._norm(states + self._linear(mixed, f"{name}.attention.output.dense"), f"{name}.attention.output")
        wide = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._norm(states + self._linear(wide, f"{name}.output.dense"), f"{name}.output")

    def _linear(self, states: torch.Tensor, name: str) -> torch.Tensor:
        change = states @ self.changes[f"{name}.down"] @ self.changes[f"{name}.up"]
        return states @ self._matrices[name] + self._plain[f"{name}.bias"] + change

    def _norm(self, states: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = (self._plain[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, (_WIDTH,), weight, bias, 1e-12)


class Head:
    """Chooses among the labels that a moment allows. It serves only the tuning."""

    def __init__(self, shown: Sequence[Shown], order: random.Random) -> None:
        moments = {(id(scope), route): (scope, route) for one in shown for scope, route in one.ways}
        self._labels = sorted({one.label for one in shown})
        names = sorted({name for way in moments.values() for name in context(*way)})
        self._rows = {key: [names.index(name) for name in context(*way)] for key, way in moments.items()}
        self._allowed = {key: np.isin(self._labels, labels(*way)) for key, way in moments.items()}
        self.by_vector = torch.zeros(_WIDTH, len(self._labels), requires_grad=True)
        self.by_moment = torch.zeros(len(names), len(self._labels), requires_grad=True)
        self._order = order

    def loss(self, vectors: torch.Tensor, batch: Sequence[Shown]) -> torch.Tensor:
        keys = [(id(scope), route) for scope, route in (self._order.choice(one.ways) for one in batch)]
        allowed = torch.tensor(np.stack([self._allowed[key] for key in keys]))
        moment = self.by_moment[torch.tensor([self._rows[key] for key in keys])].sum(dim=1)
        chances = (_GAIN * vectors @ self.by_vector + moment).masked_fill(~allowed, -1e4).log_softmax(dim=1)
        right = chances[range(len(batch)), [self._labels.index(one.label) for one in batch]]
        spread = (chances * allowed).sum(dim=1) / allowed.sum(dim=1)
        return -((1 - _SMOOTHING) * right + _SMOOTHING * spread).mean()


def _batches(lessons: Sequence[Lesson], order: random.Random) -> Iterator[Sequence[Lesson]]:
    for _ in range(_PASSES):
        by_length = sorted(order.sample(lessons, len(lessons)), key=lambda lesson: len(lesson[0]))
        alike = [list(same) for _, same in groupby(by_length, lambda lesson: len(lesson[0]))]
        batches = [same[at : at + _BATCH] for same in alike for at in range(0, len(same), _BATCH)]
        yield from order.sample(batches, len(batches))


def tune(shown: Sequence[Shown], model: Tunable, tokens: Callable[[str], list[int]]) -> None:
    order = random.Random(0)
    head, batches = Head(shown, order), list(_batches([(tokens(one.sentence), one) for one in repeated(shown)], order))
    groups = [(list(model.changes.values()), _STEP), ([head.by_vector, head.by_moment], _HEAD_STEP)]
    optimiser = torch.optim.AdamW([{"params": weights, "lr": step} for weights, step in groups], fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda at: min((at + 1) / (_WARM_UP * len(batches)), 1 - at / len(batches))
    )
    losses = []
    for at, batch in enumerate(batches, 1):
        loss = head.loss(model(torch.tensor([ids for ids, _ in batch])), [one for _, one in batch])
        optimiser.zero_grad()
        (loss * len(batch) / _BATCH).backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if at % 100 == 0:
            print(f"{at} of {len(batches)}: {np.mean(losses[-100:]):.3f}", flush=True)


def main() -> None:
    shown, folder = from_arguments(__doc__), downloads.ensure("minilm")
    torch.manual_seed(0)
    model, encoder = Tunable(onnx.load(folder / "model.onnx")), Encoder(folder)
    tune(shown, model, lambda text: encoder.marked(encoder.tokens(text)[:_MOST_TOKENS]))
    np.savez_compressed(ADAPTER, **{name: one.detach().half().numpy() for name, one in model.changes.items()})


if __name__ == "__main__":
    main()
