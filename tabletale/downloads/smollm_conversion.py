"""Turns the published SmolLM2 checkpoint into the network that `tabletale.second_listening.language_model` runs."""

import json
import shutil
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches numpy bfloat16, in which the weights are published)
import numpy as np
from safetensors import safe_open

from voice.inference.graph import Array, Graph

_BITS, _BLOCK = 4, 64


def convert(source: Path, target: Path) -> None:
    """`source` holds model.safetensors, config.json and tokenizer.json."""
    with safe_open(source / "model.safetensors", "numpy") as checkpoint:
        network = _Network(checkpoint, json.loads((source / "config.json").read_bytes()))
        network.save(target / "model.onnx", "weights.bin")
        np.save(target / "tokens.npy", checkpoint.get_tensor("model.embed_tokens.weight").astype(np.float16))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Network(Graph):
    """From tokens' `vectors` to the log-probability of each `following` token after its `parent`.

    The `mask` says which tokens each one sees, so they may form a tree of texts.
    """

    def __init__(self, checkpoint: Any, config: dict[str, Any]) -> None:
        super().__init__()
        self._checkpoint, self._config = checkpoint, config
        self._head_width = config["hidden_size"] // config["num_attention_heads"]
        states = self.takes("vectors", "tokens", config["hidden_size"])
        self._mask = self.takes("mask", "tokens", "tokens")
        rates = config["rope_theta"] ** (-np.arange(0, self._head_width, 2) / self._head_width)
        angles = self.op("Mul", self.takes("places", "tokens", 1), np.tile(rates, 2).astype(np.float32))
        signs = np.repeat(np.array([-1, 1], dtype=np.float32), len(rates))
        self._cosines, self._sines = self.op("Cos", angles), self.op("Mul", self.op("Sin", angles), signs)
        for number in range(config["num_hidden_layers"]):
            name = f"model.layers.{number}"
            for norm, apply in (("input", self._attention), ("post_attention", self._feed_forward)):
                states = self.op("Add", states, apply(self._norm(states, f"{name}.{norm}_layernorm"), name))
        states = self._norm(self.op("Gather", states, self.takes("parents", "parents", whole=True)), "model.norm")
        logits = self._linear(states, "model.embed_tokens")
        following = self.takes("following", "wanted", 2, whole=True)
        self.gives("scores", self.op("GatherND", self.op("LogSoftmax", logits), following))

    def _attention(self, states: str, name: str) -> str:
        """Several heads of queries share each head of keys and values."""
        queries, keys, values = (self._by_head(states, f"{name}.self_attn.{part}_proj") for part in "qkv")
        scores = self.op("MatMul", self._turned(queries), self.op("Transpose", self._turned(keys), perm=[0, 1, 3, 2]))
        scaled = self.op("Mul", scores, np.array(self._head_width**-0.5, dtype=np.float32))
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scaled, self._mask)), values)
        rows = self.op("Reshape", self.op("Transpose", mixed, perm=[2, 0, 1, 3]), np.array([0, -1]))
        return self._linear(rows, f"{name}.self_attn.o_proj")

    def _by_head(self, states: str, name: str) -> str:
        shape = np.array([0, self._config["num_key_value_heads"], -1, self._head_width])
        return self.op("Transpose", self.op("Reshape", self._linear(states, name), shape), perm=[1, 2, 0, 3])

    def _turned(self, heads: str) -> str:
        """Rotary position embedding."""
        swapped = self.op("Gather", heads, np.roll(np.arange(self._head_width), self._head_width // 2), axis=3)
        return self.op("Add", self.op("Mul", heads, self._cosines), self.op("Mul", swapped, self._sines))

    def _feed_forward(self, states: str, name: str) -> str:
        gates, values = (self._linear(states, f"{name}.mlp.{part}_proj") for part in ("gate", "up"))
        opened = self.op("Mul", gates, self.op("Sigmoid", gates))
        return self._linear(self.op("Mul", opened, values), f"{name}.mlp.down_proj")

    def _norm(self, states: str, name: str) -> str:
        return self.op("SimplifiedLayerNormalization", states, self._weight(name), epsilon=self._config["rms_norm_eps"])

    def _linear(self, states: str, name: str) -> str:
        return self.in_blocks(states, self._weight(name), _BITS, _BLOCK)

    def _weight(self, name: str) -> Array:
        return np.asarray(self._checkpoint.get_tensor(f"{name}.weight"), dtype=np.float32)
