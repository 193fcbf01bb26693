"""MiniLM in torch, and the loop that fits a low-rank change to it."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch.nn import functional

from grammars.classifier.adapter import dequantised, matrices

T = TypeVar("T")

WIDTH = 384

_RANK = 12
_BATCH = 32
_STEP, _HEAD_STEP = 0.0015, 0.01
_WARM_UP = 0.06  # of the steps
_HEADS, _LAYERS = 12, 6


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
        """A vector for each token, of sentences that are all as long, so nothing is masked."""
        states = self._words[tokens] + self._places[: tokens.shape[1]] + self._kinds[0]
        states = functional.dropout(self._norm(states, "embeddings"), 0.1)
        for number in range(_LAYERS):
            states = self._layer(states, f"encoder.layer.{number}")
        return states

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
        return functional.layer_norm(states, (WIDTH,), weight, bias, 1e-12)


def batches(lessons: Sequence[tuple[list[int], T]], order: random.Random) -> Iterator[Sequence[tuple[list[int], T]]]:
    """One pass. A lesson is its tokens, and what is wanted of them."""
    by_length = sorted(order.sample(lessons, len(lessons)), key=lambda lesson: len(lesson[0]))
    alike = [list(same) for _, same in groupby(by_length, lambda lesson: len(lesson[0]))]
    parts = [same[at : at + _BATCH] for same in alike for at in range(0, len(same), _BATCH)]
    yield from order.sample(parts, len(parts))


def tune(
    model: Tunable,
    head: Sequence[torch.Tensor],
    lessons: Sequence[Sequence[tuple[list[int], T]]],
    loss_of: Callable[[torch.Tensor, list[T]], torch.Tensor],
) -> None:
    groups = [(list(model.changes.values()), _STEP), (list(head), _HEAD_STEP)]
    optimiser = torch.optim.AdamW([{"params": weights, "lr": step} for weights, step in groups], fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda at: min((at + 1) / (_WARM_UP * len(lessons)), 1 - at / len(lessons))
    )
    losses = []
    for at, batch in enumerate(lessons, 1):
        loss = loss_of(model(torch.tensor([ids for ids, _ in batch])), [one for _, one in batch])
        optimiser.zero_grad()
        (loss * len(batch) / _BATCH).backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if at % 100 == 0:
            print(f"{at} of {len(lessons)}: {np.mean(losses[-100:]):.3f}", flush=True)


def save(path: Path, weights: Mapping[str, torch.Tensor]) -> None:
    np.savez_compressed(path, **{name: one.detach().half().numpy() for name, one in weights.items()})
