"""Turns a published Whisper checkpoint into the two 8-bit networks that `voice.backends.whisper.network` runs."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from voice.audio.sound import RATE, chime
from voice.backends.whisper.network import Encoder
from voice.backends.whisper.padding import sinks_in
from voice.errors import VoiceError
from voice.inference.graph import Array, Graph, with_change

_NEVER = -1e4  # as a logit


def convert(source: Path, target: Path, adapter: Path | None = None) -> None:
    """`source` holds model.safetensors, config.json, generation_config.json and tokenizer.json.

    An `adapter` holds low-rank changes to the encoder's weights, and the sinks that they were fitted with.
    """
    changes = dict(np.load(adapter)) if adapter else {}
    try:
        shape, generation = (json.loads((source / f"{name}config.json").read_bytes()) for name in ("", "generation_"))
        target.mkdir(parents=True, exist_ok=True)
        with safe_open(source / "model.safetensors", "numpy") as checkpoint:
            _Encoder(checkpoint, shape, changes).save(target / "encoder.onnx", "encoder.bin")
            # The token before "no timestamps" stands for "no speech", whose probability is wanted.
            banned = set(generation["suppress_tokens"]) - {generation["no_timestamps_token_id"] - 1}
            _Decoder(checkpoint, shape, sorted(banned)).save(target / "decoder.onnx", "decoder.bin")
            for name, table in (("tokens", "embed_tokens"), ("places", "embed_positions")):
                vectors = checkpoint.get_tensor(f"model.decoder.{table}.weight")
                np.save(target / f"{name}.npy", vectors.astype(np.float16))  # as they were trained
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    except (FileNotFoundError, KeyError, ValueError, SafetensorError) as error:
        raise VoiceError(
            f"{source} does not hold a complete Whisper checkpoint ({error}); download it again."
        ) from error
    sinks = changes["sinks"] if changes else sinks_in(Encoder(target).encode(chime().at(RATE), None)["sound_values0"])
    np.save(target / "sinks.npy", sinks)


class _Layers(Graph):
    """What the encoder and the decoder have in common. Keys are (head, width, row), and values (head, row, width)."""

    def __init__(self, checkpoint: Any, shape: dict[str, Any]) -> None:
        super().__init__()
        self._checkpoint = checkpoint
        self._width, self._heads = shape["d_model"], shape["decoder_attention_heads"]
        self._head_width = self._width // self._heads

    def _weight(self, name: str) -> Array:
        return np.asarray(self._checkpoint.get_tensor(name), dtype=np.float32)  # some are published in 16 bits

    def _keys_and_values(self, states: str, name: str) -> tuple[str, str]:
        weight = self._weight(f"{name}.k_proj.weight")
        keys = self.product(states, weight, np.zeros_like(weight[0]))
        return self._by_head(keys, [1, 2, 0]), self._by_head(self._linear(states, f"{name}.v_proj"), [1, 0, 2])

    def _attention(self, states: str, name: str, keys: str, values: str, bias: str) -> str:
        queries = self._by_head(self._linear(states, f"{name}.q_proj", self._head_width**-0.5), [1, 0, 2])
        shares = self.op("Softmax", self.op("Add", self.op("MatMul", queries, keys), bias))
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self._linear(self.op("Reshape", mixed, np.array([-1, self._width])), f"{name}.out_proj")

    def _feed_forward(self, states: str, name: str) -> str:
        """A few wide rows are huge, and would leave the others no precision in 8 bits. So each has its own scale."""
        wide = self.op("Gelu", self._linear(self._norm(states, f"{name}.final_layer_norm"), f"{name}.fc1"))
        scale = self.op("Max", self.op("ReduceMax", wide, np.array([-1])), np.array(0.1, dtype=np.float32))
        weight, bias = self._affine(f"{name}.fc2")
        narrow = self.product(self.op("Div", wide, scale), weight, np.zeros_like(bias))
        return self.op("Sum", states, self.op("Mul", narrow, scale), bias)

    def _by_head(self, states: str, order: list[int]) -> str:
        return self.op(
            "Transpose", self.op("Reshape", states, np.array([-1, self._heads, self._head_width])), perm=order
        )

    def _linear(self, states: str, name: str, factor: float = 1.0) -> str:
        weight, bias = self._affine(name)
        return self.product(states, weight * factor, bias * factor)

    def _norm(self, states: str, name: str) -> str:
        return self.op("LayerNormalization", states, *self._affine(name))

    def _affine(self, name: str) -> tuple[Array, Array]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")


class _Encoder(_Layers):
    """From a spectrogram to the keys and values that each layer of the decoder attends to.

    Only the given `rows` go past the convolutions. They stand at `places` in the 30 seconds, and `counts` holds
    the logarithm of how many rows each one stands for.
    """

    def __init__(self, checkpoint: Any, shape: dict[str, Any], changes: dict[str, Array]) -> None:
        super().__init__(checkpoint, shape)
        self._changes = changes
        states = self._rows(self.takes("mel", 1, shape["num_mel_bins"], "time"))
        counts = self.takes("counts", "rows")
        for number in range(shape["encoder_layers"]):
            name = f"model.encoder.layers.{number}"
            normed = self._norm(states, f"{name}.self_attn_layer_norm")
            seen = self._keys_and_values(normed, f"{name}.self_attn")
            states = self.op("Add", states, self._attention(normed, f"{name}.self_attn", *seen, counts))
            states = self._feed_forward(states, name)
        states = self._norm(states, "model.encoder.layer_norm")
        for number in range(shape["decoder_layers"]):
            keys, values = self._keys_and_values(states, f"model.decoder.layers.{number}.encoder_attn")
            self.gives(f"sound_keys{number}", keys)
            self.gives(f"sound_values{number}", values)

    def _weight(self, name: str) -> Array:
        return with_change(super()._weight(name), name, self._changes)

    def _rows(self, states: str) -> str:
        for number in (1, 2):
            weights = self._affine(f"model.encoder.conv{number}")
            states = self.op("Gelu", self.op("Conv", states, *weights, pads=[1, 1], strides=[number]))
        states = self.op("Transpose", self.op("Squeeze", states, np.array([0])), perm=[1, 0])
        places = self._weight("model.encoder.embed_positions.weight")
        return self.op(
            "Add",
            self.op("Gather", states, self.takes("rows", "rows", whole=True)),
            self.op("Gather", places, self.takes("places", "rows", whole=True)),
        )


class _Decoder(_Layers):
    """From new tokens' `vectors` to the log-probabilities of what follows the `wanted` ones.

    The `mask` says which of the earlier and the new tokens each one sees, so they need not form a single text.
    """

    def __init__(self, checkpoint: Any, shape: dict[str, Any], banned: list[int]) -> None:
        super().__init__(checkpoint, shape)
        states = self.takes("vectors", "new", self._width)
        mask, counts = self.takes("mask", "new", "all"), self.takes("counts", "rows")
        for number in range(shape["decoder_layers"]):
            states = self._layer(states, number, mask, counts)
        states = self.op("Gather", states, self.takes("wanted", "wanted", whole=True))
        tokens = self._weight("model.decoder.embed_tokens.weight")  # Whisper's output layer is its table of tokens
        bias = np.zeros(len(tokens), dtype=np.float32)
        bias[banned] = _NEVER
        logits = self.product(self._norm(states, "model.decoder.layer_norm"), tokens, bias)
        self.gives("scores", self.op("LogSoftmax", logits))

    def _layer(self, states: str, number: int, mask: str, counts: str) -> str:
        name = f"model.decoder.layers.{number}"
        normed = self._norm(states, f"{name}.self_attn_layer_norm")
        old_keys, old_values = self._take_keys_and_values("text", number)
        keys, values = self._keys_and_values(normed, f"{name}.self_attn")
        keys, values = self.op("Concat", old_keys, keys, axis=2), self.op("Concat", old_values, values, axis=1)
        self.gives(f"next_text_keys{number}", keys)
        self.gives(f"next_text_values{number}", values)
        states = self.op("Add", states, self._attention(normed, f"{name}.self_attn", keys, values, mask))
        normed = self._norm(states, f"{name}.encoder_attn_layer_norm")
        heard = self._attention(normed, f"{name}.encoder_attn", *self._take_keys_and_values("sound", number), counts)
        return self._feed_forward(self.op("Add", states, heard), name)

    def _take_keys_and_values(self, kind: str, number: int) -> tuple[str, str]:
        return (
            self.takes(f"{kind}_keys{number}", self._heads, self._head_width, kind),
            self.takes(f"{kind}_values{number}", self._heads, kind, self._head_width),
        )
