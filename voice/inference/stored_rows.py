"""A large table that stays on disk. Mapped into memory, nearly all of it would soon count as resident."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class StoredRows:
    def __init__(self, path: Path) -> None:
        """`path` is a two-dimensional .npy file."""
        table = np.load(path, mmap_mode="r")
        self._path, self._start, self._stride, self._type = path, table.offset, table.strides[0], table.dtype

    def read(self, numbers: Iterable[int]) -> NDArray[np.float32]:
        rows = []
        with self._path.open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(self._start + number * self._stride)
                rows.append(np.frombuffer(file.read(self._stride), self._type))
        return np.array(rows, dtype=np.float32)
