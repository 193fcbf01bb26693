"""Turns a published DeBERTa-v3 classifier into files that onnxruntime and numpy can use, without torch.

Two thirds of the checkpoint is a table of token vectors, of which a game needs a few hundred rows. So the table
is a file of its own, read row by row, and the graph starts from those rows. Our adapter is added to the layers,
which are then rounded to 8 bits, and it brings the head that takes the place of the published one.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from voice.inference.graph import Array, Graph, with_change

_MOST_TOKENS = 192
_ROWS_AT_ONCE = 8192
_BITS, _BLOCK = 8, 64


def convert(source: Path, target: Path, adapter: Path) -> None:
    """`source` holds model.safetensors, config.json and tokenizer.json."""
    save_pieces(source, target / "pieces.tsv")
    with safe_open(source / "model.safetensors", "numpy") as checkpoint:
        _save_token_vectors(checkpoint, target / "tokens.npy")
        network = _Network(checkpoint, json.loads((source / "config.json").read_bytes()), dict(np.load(adapter)))
        network.save(target / "model.onnx", "weights.bin")


def save_pieces(source: Path, path: Path) -> None:
    pieces = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    path.write_text("".join(f"{piece}\t{score}\n" for piece, score in pieces), encoding="utf-8", newline="\n")


def distance_vectors(weight: Callable[[str], Array], config: dict[str, Any]) -> Array:
    """A row for each distance between two tokens, negative ones first. Far distances share rows."""
    buckets, reach = config["position_buckets"], config["max_position_embeddings"] - 1
    near = buckets // 2
    distance = np.arange(1 - _MOST_TOKENS, _MOST_TOKENS)
    far = near + np.ceil(np.log(np.maximum(abs(distance), near) / near) / np.log(reach / near) * (near - 1))
    bucket = np.where(abs(distance) <= near, distance, np.sign(distance) * far).astype(int)
    rows = weight("deberta.encoder.rel_embeddings.weight")[buckets + bucket]
    rows = rows - rows.mean(axis=1, keepdims=True)
    rows /= np.sqrt(rows.var(axis=1, keepdims=True) + config["layer_norm_eps"])
    return np.asarray(rows * weight("deberta.encoder.LayerNorm.weight") + weight("deberta.encoder.LayerNorm.bias"))


def _save_token_vectors(checkpoint: Any, path: Path) -> None:
    table = checkpoint.get_slice("deberta.embeddings.word_embeddings.weight")
    halved = np.empty(table.get_shape(), dtype=np.float16)
    for start in range(0, len(halved), _ROWS_AT_ONCE):
        end = min(start + _ROWS_AT_ONCE, len(halved))
        halved[start:end] = table[start:end]
    np.save(path, halved)


class _Network(Graph):
    """From `tokens`, a vector for each token of one text, and their `shares` in the answer, to `log_odds`."""

    def __init__(self, checkpoint: Any, config: dict[str, Any], changes: dict[str, Array]) -> None:
        super().__init__()
        self._checkpoint, self._config, self._changes = checkpoint, config, changes
        self._width, self._heads = config["hidden_size"], config["num_attention_heads"]
        self.takes("tokens", "length", self._width)
        self._distances = distance_vectors(self._weight, config)
        self._window, self._places = self._distances_in_use()
        states = self._norm("tokens", "deberta.embeddings.LayerNorm")
        for number in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"deberta.encoder.layer.{number}")
        pooled = self.op("MatMul", self.takes("shares", "length"), states)
        weight, bias = (changes[f"head.{part}"].astype(np.float32) for part in ("weight", "bias"))
        self.gives("log_odds", self.op("Add", self.op("MatMul", pooled, weight), bias))

    def _weight(self, name: str) -> Array:
        return with_change(np.asarray(self._checkpoint.get_tensor(name)), name, self._changes)

    def _layer(self, states: str, name: str) -> str:
        attended = self._linear(self._attention(states, f"{name}.attention.self"), f"{name}.attention.output.dense")
        states = self._norm(self.op("Add", states, attended), f"{name}.attention.output.LayerNorm")
        widened = self.op("Gelu", self._linear(states, f"{name}.intermediate.dense"))
        narrowed = self._linear(widened, f"{name}.output.dense")
        return self._norm(self.op("Add", states, narrowed), f"{name}.output.LayerNorm")

    def _attention(self, states: str, name: str) -> str:
        """Each score is the sum of three products: query and key, query and distance, key and distance."""
        query, key, value = (self._by_head(states, f"{name}.{part}_proj") for part in ("query", "key", "value"))
        from_query = self.op("MatMul", query, self._projected_distances(f"{name}.key_proj"))
        from_key = self._flip(self.op("MatMul", key, self._projected_distances(f"{name}.query_proj")))
        scores = self.op(
            "Sum",
            self.op("MatMul", query, self._flip(key)),
            self.op("GatherElements", from_query, self._places, axis=2),
            self.op("GatherElements", from_key, self._places, axis=1),
        )
        scale = np.array((3 * self._width / self._heads) ** -0.5, dtype=np.float32)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Mul", scores, scale)), value)
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([-1, self._width]))

    def _distances_in_use(self) -> tuple[tuple[str, str], str]:
        """The range of distances that occur in this text, and each pair of tokens' place in that range."""
        length = self.op("Shape", "tokens", end=1)
        start, end = (
            self.op("Sub", np.array([_MOST_TOKENS]), length),
            self.op("Add", np.array([_MOST_TOKENS - 1]), length),
        )
        columns = self.op("Range", np.array(0), self.op("Squeeze", length), np.array(1))
        distance = self.op("Sub", self.op("Unsqueeze", columns, np.array([1])), columns)
        places = self.op("Add", distance, self.op("Sub", length, np.array(1)))
        return (start, end), self.op("Expand", places, np.array([self._heads, 1, 1]))

    def _projected_distances(self, name: str) -> str:
        rows = self._distances @ self._weight(f"{name}.weight").T + self._weight(f"{name}.bias")
        by_head = rows.reshape(len(rows), self._heads, -1).transpose(1, 2, 0)
        return self.op("Cast", self.op("Slice", by_head.astype(np.float16), *self._window, np.array([2])), to=1)

    def _by_head(self, states: str, name: str) -> str:
        shape = np.array([-1, self._heads, self._width // self._heads])
        return self.op("Transpose", self.op("Reshape", self._linear(states, name), shape), perm=[1, 0, 2])

    def _flip(self, matrices: str) -> str:
        return self.op("Transpose", matrices, perm=[0, 2, 1])

    def _linear(self, states: str, name: str) -> str:
        product = self.in_blocks(states, self._weight(f"{name}.weight"), _BITS, _BLOCK)
        return self.op("Add", product, self._weight(f"{name}.bias"))

    def _norm(self, states: str, name: str) -> str:
        weight, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return self.op("LayerNormalization", states, weight, bias, epsilon=self._config["layer_norm_eps"])
