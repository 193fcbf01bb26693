"""Low-rank changes (LoRA) that fit MiniLM to one job. They are added to the model's 8-bit weights as it loads."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

from grammars.classifier.network import WEIGHTS, Floats

ADAPTER = WEIGHTS.with_name("adapter.npz")  # for what people want of the host


def matrices(model: onnx.ModelProto) -> dict[str, str]:
    """The stored name of each layer's matrix, by a name such as "encoder.layer.0.output.dense"."""
    products = (node for node in model.graph.node if node.op_type == "MatMulInteger")
    return {".".join(node.name.split("/")[1:-1]): node.input[1].removesuffix("_quantized") for node in products}


def dequantised(stored: Mapping[str, onnx.TensorProto], name: str) -> Floats:
    levels, zero, scale = (numpy_helper.to_array(stored[f"{name}_{x}"]) for x in ("quantized", "zero_point", "scale"))
    return np.asarray((levels.astype(np.float32) - zero) * scale, np.float32)


def adapted(adapter: Path, path: Path) -> bytes:
    """The ONNX model at `path`, with the adapter's changes. It is not written out, as the disk may be full."""
    model = onnx.load(path)
    stored = {tensor.name: tensor for tensor in model.graph.initializer}
    with np.load(adapter) as changes:
        for layer, name in matrices(model).items():
            down, up = (changes[f"{layer}.{half}"].astype(np.float32) for half in ("down", "up"))
            _replace(stored, name, dequantised(stored, name) + down @ up)
    return bytes(model.SerializeToString())


def _replace(stored: Mapping[str, onnx.TensorProto], name: str, weights: Floats) -> None:
    """Quantises the weights with no more levels than before: some processors overflow on the full eight bits."""
    scale = np.abs(weights).max(axis=0) / numpy_helper.to_array(stored[f"{name}_quantized"]).max()
    parts = {"quantized": np.round(weights / scale).astype(np.int8), "scale": scale.astype(np.float32)}
    for part, values in (parts | {"zero_point": np.zeros(len(scale), np.int8)}).items():
        stored[f"{name}_{part}"].CopyFrom(numpy_helper.from_array(values, f"{name}_{part}"))
