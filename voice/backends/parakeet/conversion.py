"""Turns the published Parakeet TDT checkpoint into the networks that `voice.backends.parakeet.network` runs."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from voice.errors import VoiceError
from voice.inference.graph import Array, Graph

BITS, BLOCK = 4, 128  # of each of the encoder's weights, and how many share a scale

_ENGLISH = re.compile(r"▁?[ -;=?-~]*")  # the model knows 25 languages, and would write a short word in any


def convert(source: Path, target: Path, adapter: Path | None = None) -> None:
    """`source` holds model.safetensors, config.json and tokenizer.json.

    An `adapter` holds a narrow layer to run beside each part of the encoder's layers.
    """
    changes = dict(np.load(adapter)) if adapter else {}
    try:
        shape = json.loads((source / "config.json").read_bytes())
        vocabulary = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
        kept = [*sorted(at for piece, at in vocabulary.items() if _ENGLISH.fullmatch(piece)), shape["blank_token_id"]]
        target.mkdir(parents=True, exist_ok=True)
        with safe_open(source / "model.safetensors", "numpy") as checkpoint:
            _Encoder(checkpoint, shape["encoder_config"], changes).save(target / "encoder.onnx", "encoder.bin")
            _Predictor(checkpoint, shape, kept).save(target / "predictor.onnx", "predictor.bin")
            _Joint(checkpoint, shape, kept).save(target / "joint.onnx", "joint.bin")
        np.save(target / "kept.npy", kept)
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    except (FileNotFoundError, KeyError, ValueError, SafetensorError) as error:
        raise VoiceError(
            f"{source} does not hold a complete Parakeet checkpoint ({error}); download it again."
        ) from error


class _Layers(Graph):
    def __init__(self, checkpoint: Any) -> None:
        super().__init__()
        self._checkpoint = checkpoint

    def _weight(self, name: str) -> Array:
        return np.asarray(self._checkpoint.get_tensor(name))

    def _affine(self, name: str) -> tuple[Array, Array]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")


class _Encoder(_Layers):
    """A FastConformer, from a spectrogram to a row for each 80 ms."""

    def __init__(self, checkpoint: Any, shape: dict[str, Any], changes: dict[str, Array]) -> None:
        super().__init__(checkpoint)
        self._changes = changes
        self._width, self._heads = shape["hidden_size"], shape["num_attention_heads"]
        states = self._subsampled(self.takes("mel", 1, 1, "time", shape["num_mel_bins"]))
        self._distances = self.takes("distances", "distances", self._width)
        self._between = self.takes("between", self._heads, "rows", "rows", whole=True)
        for number in range(shape["num_hidden_layers"]):
            name = f"encoder.layers.{number}"
            for norm, part, apply in (
                ("feed_forward1", "feed_forward1", self._feed_forward),
                ("self_att", "self_attn", self._attention),
                ("conv", "conv", self._convolution),
                ("feed_forward2", "feed_forward2", self._feed_forward),
            ):
                normed = self._norm(states, f"{name}.norm_{norm}")
                states = self.op(
                    "Sum", states, apply(normed, f"{name}.{part}"), *self._beside(normed, f"{name}.{part}")
                )
            states = self._norm(states, f"{name}.norm_out")
        self.gives("sound", self.op("Gemm", states, *self._affine("encoder_projector"), transB=1))

    def _beside(self, states: str, name: str) -> list[str]:
        """The adapter's part, if there is one. Merged into four bits, most of it would be rounded away."""
        if f"{name}.up" not in self._changes:
            return []
        up, down = (self._changes[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
        return [self.op("MatMul", self._swish(self.op("MatMul", states, down)), up)]

    def _subsampled(self, states: str) -> str:
        for depthwise, pointwise in ((0, None), (2, 3), (5, 6)):
            weight, bias = self._affine(f"encoder.subsampling.layers.{depthwise}")
            groups = len(weight) if pointwise else 1
            states = self.op("Conv", states, weight, bias, pads=[1] * 4, strides=[2, 2], group=groups)
            if pointwise:
                states = self.op("Conv", states, *self._affine(f"encoder.subsampling.layers.{pointwise}"))
            states = self.op("Relu", states)
        weight, bias = self._affine("encoder.subsampling.linear")
        rows = self.op("Reshape", self.op("Transpose", states, perm=[0, 2, 1, 3]), np.array([-1, weight.shape[1]]))
        return self.op("Add", self.in_blocks(rows, weight, 8, BLOCK), bias)

    def _feed_forward(self, states: str, name: str) -> str:
        return self._linear(self._swish(self._linear(states, f"{name}.linear1")), f"{name}.linear2", 0.5)

    def _attention(self, normed: str, name: str) -> str:
        """A score has one part for what two rows hold, and one for the distance between them."""
        factor = (self._width // self._heads) ** -0.5
        queries = self._by_head(self._linear(normed, f"{name}.q_proj"), [1, 0, 2])
        keys = self._by_head(self._linear(normed, f"{name}.k_proj", factor), [1, 2, 0])
        distances = self._by_head(self._linear(self._distances, f"{name}.relative_k_proj", factor), [1, 2, 0])
        by_content, by_distance = (
            self.op("MatMul", self.op("Add", queries, self._weight(f"{name}.{bias}")[:, np.newaxis]), against)
            for bias, against in (("bias_u", keys), ("bias_v", distances))
        )
        scores = self.op("Add", by_content, self.op("GatherElements", by_distance, self._between, axis=2))
        values = self._by_head(self._linear(normed, f"{name}.v_proj"), [1, 0, 2])
        mixed = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores), values), perm=[1, 0, 2])
        return self._linear(self.op("Reshape", mixed, np.array([-1, self._width])), f"{name}.o_proj")

    def _convolution(self, states: str, name: str) -> str:
        wide = self._linear(states, f"{name}.pointwise_conv1")
        values, gates = (
            self.op("Slice", wide, np.array([start]), np.array([start + self._width]), np.array([1]))
            for start in (0, self._width)
        )
        gated = self.op("Transpose", self.op("Mul", values, self.op("Sigmoid", gates)))
        weight, bias = self._depthwise(name)
        image = self.op("Unsqueeze", gated, np.array([0, 2]))
        half = weight.shape[-1] // 2
        mixed = self.op("Conv", image, weight[:, np.newaxis], bias, pads=[0, half, 0, half], group=self._width)
        rows = self.op("Transpose", self.op("Squeeze", mixed, np.array([0, 2])))
        return self._linear(self._swish(rows), f"{name}.pointwise_conv2")

    def _depthwise(self, name: str) -> tuple[Array, Array]:
        """With the batch normalisation that follows it folded in."""
        gain, bias = self._affine(f"{name}.norm")
        gain = gain / np.sqrt(self._weight(f"{name}.norm.running_var") + 1e-5)
        weight = self._weight(f"{name}.depthwise_conv.weight") * gain[:, np.newaxis, np.newaxis]
        return weight, bias - gain * self._weight(f"{name}.norm.running_mean")

    def _by_head(self, states: str, order: list[int]) -> str:
        shape = np.array([-1, self._heads, self._width // self._heads])
        return self.op("Transpose", self.op("Reshape", states, shape), perm=order)

    def _swish(self, states: str) -> str:
        return self.op("Mul", states, self.op("Sigmoid", states))

    def _norm(self, states: str, name: str) -> str:
        return self.op("LayerNormalization", states, *self._affine(name))

    def _linear(self, states: str, name: str, factor: float = 1.0) -> str:
        """In four bits a weight, the encoder takes 320 MB instead of 2,400."""
        return self.in_blocks(states, self._weight(f"{name}.weight"), BITS, BLOCK, factor)


class _Predictor(_Layers):
    """An LSTM, from the next token of each of several texts, and their `memory`, to what each leads one to expect."""

    def __init__(self, checkpoint: Any, shape: dict[str, Any], kept: list[int]) -> None:
        super().__init__(checkpoint)
        layers, width = shape["num_decoder_layers"], shape["decoder_hidden_size"]
        table = self._weight("decoder.embedding.weight")[kept].astype(np.float16)
        states = self.op("Cast", self.op("Gather", table, self.takes("tokens", "texts", whole=True)), to=1)
        memory, following = self.takes("memory", "texts", 2 * layers, width), []
        for number in range(layers):
            before, cell = (self.op("Gather", memory, np.array(2 * number + at), axis=1) for at in (0, 1))
            states, cell = self._step(states, before, cell, number)
            following += [self.op("Unsqueeze", one, np.array([1])) for one in (states, cell)]
        self.gives("text", self.product(states, *self._affine("decoder.decoder_projector")))
        self.gives("next_memory", self.op("Concat", *following, axis=1))

    def _step(self, states: str, before: str, cell: str, number: int) -> tuple[str, str]:
        weights, biases = (
            [np.split(self._weight(f"decoder.lstm.{kind}_{side}_l{number}"), 4) for side in ("ih", "hh")]
            for kind in ("weight", "bias")
        )
        both = self.op("Concat", states, before, axis=1)
        enter, keep, new, leave = (
            self.op(
                kind, self.product(both, np.hstack([weights[0][at], weights[1][at]]), biases[0][at] + biases[1][at])
            )
            for at, kind in enumerate(("Sigmoid", "Sigmoid", "Tanh", "Sigmoid"))
        )
        cell = self.op("Add", self.op("Mul", keep, cell), self.op("Mul", enter, new))
        return self.op("Mul", leave, self.op("Tanh", cell)), cell


class _Joint(_Layers):
    """From rows of sound and one text to the chance of each token, the blank last, and of each duration."""

    def __init__(self, checkpoint: Any, shape: dict[str, Any], kept: list[int]) -> None:
        super().__init__(checkpoint)
        width, (weight, bias) = shape["decoder_hidden_size"], self._affine("joint.head")
        states = self.op("Relu", self.op("Add", self.takes("sound", "rows", width), self.takes("text", width)))
        self.gives("tokens", self.op("Softmax", self.product(states, weight[kept], bias[kept])))
        durations = slice(shape["vocab_size"], None)
        self.gives(
            "durations", self.op("Softmax", self.op("Gemm", states, weight[durations], bias[durations], transB=1))
        )
