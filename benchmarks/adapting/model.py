"""Whisper in torch, with its padding thinned as the product thins it, and a low-rank change to its encoder."""

import json
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from voice.audio.sound import RATE, Samples, chime
from voice.backends.whisper.network import encoder_inputs
from voice.backends.whisper.padding import ALL_ROWS, sinks_in


class Model:
    def __init__(self, checkpoint: Path, rank: int) -> None:
        self._shape = json.loads((checkpoint / "config.json").read_bytes())
        self._weights = {name: one.float() for name, one in load_file(checkpoint / "model.safetensors").items()}
        self.changes: dict[str, Tensor] = {}
        self._adapted = False
        self.sinks = np.arange(ALL_ROWS)
        states, _ = self.encode(chime().at(RATE), adapted=False)
        values = self._linear(states, "model.decoder.layers.0.encoder_attn.v_proj")
        self.sinks = sinks_in(self._by_head(values).numpy())
        for name, weight in self._weights.items():
            if name.startswith("model.encoder.layers") and weight.dim() == 2:
                outputs, inputs = weight.shape
                self.changes[f"{name}.down"] = (torch.randn(rank, inputs) / inputs**0.5).requires_grad_()
                self.changes[f"{name}.up"] = torch.zeros(outputs, rank, requires_grad=True)

    def encode(self, samples: Samples, *, adapted: bool = True) -> tuple[Tensor, Tensor]:
        """The last layer's states, and the logarithm of how many rows each stands for."""
        given = encoder_inputs(samples, self.sinks, self._shape["num_mel_bins"])
        mel, rows, places, counts = (torch.tensor(given[name]) for name in ("mel", "rows", "places", "counts"))
        self._adapted = adapted
        for number in (1, 2):
            mel = functional.gelu(functional.conv1d(mel, *self._affine(f"model.encoder.conv{number}"), number, 1))
        states = mel[0].T[rows] + self._weights["model.encoder.embed_positions.weight"][places]
        for number in range(self._shape["encoder_layers"]):
            name = f"model.encoder.layers.{number}"
            states = self._feed_forward(self._attention(states, f"{name}.self_attn", None, counts), name)
        return self._norm(states, "model.encoder.layer_norm"), counts

    def decode(self, tokens: Tensor, sound: Tensor, counts: Tensor) -> Tensor:
        """The log-probabilities of what follows each token."""
        table = self._weights["model.decoder.embed_tokens.weight"]
        states = table[tokens] + self._weights["model.decoder.embed_positions.weight"][: len(tokens)]
        causal = torch.full((len(tokens), len(tokens)), -torch.inf).triu(1)
        for number in range(self._shape["decoder_layers"]):
            name = f"model.decoder.layers.{number}"
            states = self._attention(states, f"{name}.self_attn", None, causal)
            states = self._feed_forward(self._attention(states, f"{name}.encoder_attn", sound, counts), name)
        return (self._norm(states, "model.decoder.layer_norm") @ table.T).log_softmax(-1)

    def _attention(self, states: Tensor, name: str, seen: Tensor | None, bias: Tensor) -> Tensor:
        normed = self._norm(states, f"{name}_layer_norm")
        sources = {"q": normed, "k": normed if seen is None else seen, "v": normed if seen is None else seen}
        queries, keys, values = (self._by_head(self._linear(one, f"{name}.{it}_proj")) for it, one in sources.items())
        shares = (queries * queries.shape[-1] ** -0.5 @ keys.transpose(1, 2) + bias).softmax(-1)
        return states + self._linear((shares @ values).transpose(0, 1).flatten(1), f"{name}.out_proj")

    def _feed_forward(self, states: Tensor, name: str) -> Tensor:
        wide = functional.gelu(self._linear(self._norm(states, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return states + self._linear(wide, f"{name}.fc2")

    def _linear(self, states: Tensor, name: str) -> Tensor:
        result = functional.linear(states, *self._affine(name))
        if self._adapted and f"{name}.weight.up" in self.changes:
            return result + states @ self.changes[f"{name}.weight.down"].T @ self.changes[f"{name}.weight.up"].T
        return result

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(1, (self._shape["decoder_attention_heads"], -1)).transpose(0, 1)

    def _norm(self, states: Tensor, name: str) -> Tensor:
        return functional.layer_norm(states, states.shape[-1:], *self._affine(name))

    def _affine(self, name: str) -> tuple[Tensor, Tensor | None]:
        return self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias")
