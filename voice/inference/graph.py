"""Writing a network down for onnxruntime, one operation at a time, so that converting a model needs no torch."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper, save_model

Array = NDArray[Any]

_ROWS_AT_ONCE = 8192


class Graph:
    def __init__(self) -> None:
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[ValueInfoProto] = []
        self._outputs: list[ValueInfoProto] = []

    def takes(self, name: str, *shape: int | str, whole: bool = False) -> str:
        """Declares an input, of floats or of `whole` numbers. A size that varies is given as a name."""
        kind = TensorProto.INT64 if whole else TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def gives(self, name: str, values: str) -> None:
        self._nodes.append(helper.make_node("Identity", [values], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        """Adds a node and names its output. An input is another node's output, or a constant."""
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def product(self, states: str, weight: Array, bias: Array) -> str:
        """A linear layer in 8 bits. The weights are unsigned: signed ones overflow on x86 processors without VNNI."""
        scale = np.maximum(np.maximum(weight.max(axis=1), -weight.min(axis=1)), 1e-9) / 127
        small = np.empty(weight.shape[::-1], dtype=np.uint8)
        for start in range(0, len(weight), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            small[:, rows] = np.round(weight[rows].T / scale[rows]) + 128
        zero = np.array(128, dtype=np.uint8)
        return self.op("DynamicQuantizeMatMul", states, small, scale, zero, bias, domain="com.microsoft")

    def in_blocks(self, states: str, weight: Array, bits: int, block: int, factor: float = 1.0) -> str:
        """A product with weights of 4 or 8 bits, in blocks that each have a scale. So do the states, as it runs."""
        levels, scales = quantised(weight, bits, block)
        packed = levels[..., ::2] | levels[..., 1::2] << 4 if bits == 4 else levels
        sizes = {"K": weight.shape[1], "N": len(weight), "bits": bits, "block_size": block}
        return self.op(
            "MatMulNBits", states, packed, scales * factor, domain="com.microsoft", accuracy_level=4, **sizes
        )

    def save(self, path: Path, weights: str) -> None:
        """The constants go in a file of their own, named `weights`, so that loading does not hold them twice."""
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, self._outputs, self._constants)
        self._constants.clear()
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, ir_version=9, opset_imports=operators)
        save_model(model, path, save_as_external_data=True, location=weights)
        shutil.copymode(path, path.with_name(weights))  # onnx would let only its owner read it

    def _constant(self, values: Array) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(values, name))
        return name


def with_change(weight: Array, name: str, changes: Mapping[str, Array]) -> Array:
    """The weight with an adapter's low-rank change to it, if there is one."""
    if f"{name}.up" not in changes:
        return weight
    up, down = (changes[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
    return np.asarray(weight + up @ down)


def quantised(weight: Array, bits: int, block: int) -> tuple[Array, Array]:
    """Each block's largest weight takes the lowest level, and its scale is then fitted by least squares."""
    blocks, zero = weight.reshape(len(weight), -1, block), 2 ** (bits - 1)
    low, high = blocks.min(axis=2), blocks.max(axis=2)
    scales = np.where(high > -low, -high, -low) / zero
    for _ in range(2):
        levels = np.clip(np.round(blocks / (scales[..., np.newaxis] + 1e-12)), -zero, zero - 1)
        scales = np.einsum("rbw,rbw->rb", blocks, levels) / np.maximum(np.einsum("rbw,rbw->rb", levels, levels), 1)
    return (levels + zero).astype(np.uint8), scales
