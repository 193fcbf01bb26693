"""DeBERTa in torch, with a low-rank change (LoRA) to each linear layer, and a head of its own."""

import json
from pathlib import Path

import torch
from safetensors.numpy import load_file
from torch import Tensor
from torch.nn import functional

from tabletale.downloads.deberta_conversion import distance_vectors


class Model:
    def __init__(self, checkpoint: Path, rank: int) -> None:
        self._config = json.loads((checkpoint / "config.json").read_bytes())
        published = load_file(checkpoint / "model.safetensors")
        self._distances = torch.tensor(distance_vectors(published.__getitem__, self._config))
        self._weights = {name: torch.tensor(weight) for name, weight in published.items()}
        matrices = {name: one for name, one in self._weights.items() if ".layer." in name and one.ndim == 2}
        self.changes = {"head.weight": torch.zeros(self._config["hidden_size"]), "head.bias": torch.zeros(())}
        for name, (outputs, inputs) in ((name, one.shape) for name, one in matrices.items()):
            self.changes[f"{name}.down"] = torch.randn(rank, inputs) / inputs**0.5
            self.changes[f"{name}.up"] = torch.zeros(outputs, rank)
        for change in self.changes.values():
            change.requires_grad_()

    def __call__(self, tokens: Tensor, shares: Tensor) -> Tensor:
        """The log-odds for each of some texts that are all as long, so nothing is masked."""
        states = self._norm(self._weights["deberta.embeddings.word_embeddings.weight"][tokens], "deberta.embeddings")
        states = functional.dropout(states, 0.1)
        for number in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"deberta.encoder.layer.{number}")
        pooled = functional.dropout(torch.einsum("bt,btw->bw", shares, states), 0.1)
        return pooled @ self.changes["head.weight"] + self.changes["head.bias"]

    def _layer(self, states: Tensor, name: str) -> Tensor:
        attended = self._linear(self._attention(states, f"{name}.attention.self"), f"{name}.attention.output.dense")
        states = self._norm(states + attended, f"{name}.attention.output")
        wide = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._norm(states + self._linear(wide, f"{name}.output.dense"), f"{name}.output")

    def _attention(self, states: Tensor, name: str) -> Tensor:
        """As `tabletale.downloads.deberta_conversion` has it."""
        length, middle = states.shape[1], len(self._distances) // 2
        distances = self._distances[None, middle + 1 - length : middle + length]
        query, key, value = (self._by_head(states, f"{name}.{part}_proj") for part in ("query", "key", "value"))
        columns = torch.arange(length)
        places = (columns[:, None] - columns + length - 1).expand(*query.shape[:2], -1, -1)
        from_query = (query @ self._by_head(distances, f"{name}.key_proj").mT).gather(3, places)
        from_key = (self._by_head(distances, f"{name}.query_proj") @ key.mT).gather(2, places)
        scores = (query @ key.mT + from_query + from_key) / (3 * query.shape[-1]) ** 0.5
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)

    def _by_head(self, states: Tensor, name: str) -> Tensor:
        return self._linear(states, name).unflatten(2, (self._config["num_attention_heads"], -1)).transpose(1, 2)

    def _linear(self, states: Tensor, name: str) -> Tensor:
        down, up = (self.changes[f"{name}.weight.{part}"] for part in ("down", "up"))
        frozen = functional.linear(states, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
        return frozen + states @ down.T @ up.T

    def _norm(self, states: Tensor, name: str) -> Tensor:
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, weight.shape, weight, bias, self._config["layer_norm_eps"])
