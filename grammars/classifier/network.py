"""A small network over a phrase's words and its sentence vector. `python -m benchmarks.wordings.fit` fits it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).parents[1] / "en" / "classifier.npz"
_LEVELS = 31  # on each side of zero, which keeps the file small

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Network:
    rows: dict[str, int]  # of `by_feature`
    columns: dict[str, int]  # of `output`, by label
    by_feature: NDArray[np.int8]  # in units of `step`
    step: np.float32
    by_vector: Floats
    output: Floats

    @classmethod
    def of(cls, rows: dict[str, int], columns: dict[str, int], by_feature: Floats, *dense: Floats) -> Self:
        step = np.abs(by_feature).max() / _LEVELS
        return cls(rows, columns, np.round(by_feature / step).astype(np.int8), step, *dense)

    def chances(self, features: Iterable[str], vector: Floats | None, labels: Sequence[str]) -> dict[str, float]:
        """Among those labels that it has learnt. It was fitted with and without a vector."""
        known = [self.rows[one] for one in features if one in self.rows]
        hidden = self.by_feature[known].sum(axis=0, dtype=np.float32) * self.step
        if vector is not None:
            hidden = hidden + vector @ self.by_vector
        learnt = [label for label in labels if label in self.columns]
        scores = (np.maximum(hidden, 0) @ self.output)[[self.columns[label] for label in learnt]]
        return dict(zip(learnt, np.exp(scores - np.logaddexp.reduce(scores)).tolist(), strict=True))

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            features=np.frombuffer("\n".join(self.rows).encode(), np.uint8),
            labels=np.frombuffer("\n".join(self.columns).encode(), np.uint8),
            step=self.step,
            by_feature=self.by_feature,
            by_vector=self.by_vector.astype(np.float16),
            output=self.output.astype(np.float16),
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as file:
            rows, columns = (file[name].tobytes().decode().split("\n") for name in ("features", "labels"))
            return cls(
                {name: at for at, name in enumerate(rows)},
                {name: at for at, name in enumerate(columns)},
                file["by_feature"],
                np.float32(file["step"]),
                file["by_vector"].astype(np.float32),
                file["output"].astype(np.float32),
            )


@cache
def shipped(path: Path = WEIGHTS) -> Network:
    return Network.load(path)
