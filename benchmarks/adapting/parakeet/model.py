"""Parakeet's encoder in torch, with its weights rounded as the product rounds them, and narrow layers beside them."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from benchmarks.adapting.parakeet.products import Product, rounded
from voice.audio.sound import Samples
from voice.backends.parakeet.conversion import BITS, BLOCK
from voice.backends.parakeet.network import distances, log_mel
from voice.inference.graph import quantised

_PARTS = {"feed_forward1": "feed_forward1", "self_attn": "self_att", "conv": "conv", "feed_forward2": "feed_forward2"}
_IN_FOUR_BITS = re.compile(r"encoder\.layers\..*(_proj|linear\d|pointwise_conv\d)\.weight")
_MOST_ROWS = 320


class Model:
    def __init__(self, checkpoint: Path, rank: int) -> None:
        self._shape = json.loads((checkpoint / "config.json").read_bytes())["encoder_config"]
        with safe_open(checkpoint / "model.safetensors", "numpy") as published:
            names = published.keys()
            wide = {name for name in names if _IN_FOUR_BITS.fullmatch(name)}
            self._wide = {name: rounded(_as_converted(published.get_tensor(name))) for name in wide}
            self.weights = {name: torch.tensor(published.get_tensor(name)) for name in names if name not in wide}
        width = self._shape["hidden_size"]
        self._layers = [f"encoder.layers.{number}" for number in range(self._shape["num_hidden_layers"])]
        every = torch.tensor(distances(_MOST_ROWS, width))
        self._distances = {
            f"{name}.self_attn": self._by_head(self._linear(every, f"{name}.self_attn.relative_k_proj"))
            for name in self._layers
        }
        self.changes: dict[str, Tensor] = {}
        for name in (f"{layer}.{part}" for layer in self._layers for part in _PARTS):
            self.changes[f"{name}.down"] = (3 * torch.randn(width, rank) / width**0.5).requires_grad_()
            self.changes[f"{name}.up"] = torch.zeros(rank, width, requires_grad=True)

    def encode(self, sounds: Sequence[Samples]) -> Sequence[Tensor]:
        """The sounds' rows go through the wide layers together, which is several times quicker."""
        rows = [self._subsampled(samples) for samples in sounds]
        states, sizes = torch.cat(rows), [len(one) for one in rows]
        applied = self._feed_forward, self._attention, self._convolution, self._feed_forward
        for layer in self._layers:
            for (part, norm), apply in zip(_PARTS.items(), applied, strict=True):
                normed, name = self._norm(states, f"{layer}.norm_{norm}"), f"{layer}.{part}"
                states = states + apply(normed, name, sizes)
                states = states + functional.silu(normed @ self.changes[f"{name}.down"]) @ self.changes[f"{name}.up"]
            states = self._norm(states, f"{layer}.norm_out")
        return list(functional.linear(states, *self._affine("encoder_projector")).split(sizes))

    def _subsampled(self, samples: Samples) -> Tensor:
        states = torch.tensor(log_mel(samples, self._shape["num_mel_bins"]))[None, None]
        for depthwise, pointwise in ((0, None), (2, 3), (5, 6)):
            weight, bias = self._affine(f"encoder.subsampling.layers.{depthwise}")
            states = functional.conv2d(states, weight, bias, 2, 1, groups=len(weight) if pointwise else 1)
            if pointwise:
                states = functional.conv2d(states, *self._affine(f"encoder.subsampling.layers.{pointwise}"))
            states = states.relu()
        return functional.linear(states[0].transpose(0, 1).flatten(1), *self._affine("encoder.subsampling.linear"))

    def _feed_forward(self, states: Tensor, name: str, _: list[int]) -> Tensor:
        return self._linear(functional.silu(self._linear(states, f"{name}.linear1")), f"{name}.linear2") / 2

    def _attention(self, states: Tensor, name: str, sizes: list[int]) -> Tensor:
        parts = (self._by_head(self._linear(states, f"{name}.{part}_proj")).split(sizes, 1) for part in "qkv")
        mixed = [self._attended(name, *one) for one in zip(*parts, strict=True)]
        return self._linear(torch.cat(mixed, 1).transpose(0, 1).flatten(1), f"{name}.o_proj")

    def _attended(self, name: str, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        heads, size, width = queries.shape
        near = self._distances[name][:, _MOST_ROWS - size : _MOST_ROWS + size - 1]
        between = (torch.arange(size)[:, None] - torch.arange(size) + size - 1).expand(heads, -1, -1)
        by_content = (queries + self.weights[f"{name}.bias_u"][:, None]) @ keys.transpose(1, 2)
        by_distance = (queries + self.weights[f"{name}.bias_v"][:, None]) @ near.transpose(1, 2)
        return ((by_content + by_distance.gather(2, between)) * width**-0.5).softmax(-1) @ values

    def _convolution(self, states: Tensor, name: str, sizes: list[int]) -> Tensor:
        gated, weight = (
            functional.glu(self._linear(states, f"{name}.pointwise_conv1")),
            self.weights[f"{name}.depthwise_conv.weight"],
        )
        half = weight.shape[-1] // 2
        # One convolution serves them all, with enough empty rows between the sounds.
        spaced = torch.cat([functional.pad(one, (0, 0, 0, half)) for one in gated.split(sizes)])
        image = functional.conv2d(spaced.T[None, :, None], weight[:, None], padding=(0, half), groups=len(weight))
        mixed = torch.cat([one[:-half] for one in image[0, :, 0].T.split([size + half for size in sizes])])
        usual = (self.weights[f"{name}.norm.running_{part}"] for part in ("mean", "var"))
        normed = functional.batch_norm(mixed, *usual, *self._affine(f"{name}.norm"))
        return self._linear(functional.silu(normed), f"{name}.pointwise_conv2")

    def _linear(self, states: Tensor, name: str) -> Tensor:
        product: Tensor = Product.apply(states, *self._wide[f"{name}.weight"])
        return product

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(1, (self._shape["num_attention_heads"], -1)).transpose(0, 1)

    def _norm(self, states: Tensor, name: str) -> Tensor:
        return functional.layer_norm(states, states.shape[-1:], *self._affine(name))

    def _affine(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]


def _as_converted(weight: Samples) -> Tensor:
    levels, scales = quantised(weight, BITS, BLOCK)
    return torch.tensor((levels.astype(np.float32) - 2 ** (BITS - 1)) * scales[..., np.newaxis]).flatten(1)
