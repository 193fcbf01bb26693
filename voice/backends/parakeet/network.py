"""Parakeet's encoder and transducer, on onnxruntime."""

from pathlib import Path

import numpy as np

from voice.audio.sound import Samples, levelled
from voice.inference.loading import load
from voice.inference.mel import mel_energy

_WINDOW = np.pad(np.hanning(400), 56)
_EMPHASIS = 0.97
_STEPS_A_ROW = 8


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._network = load(folder / "encoder.onnx")
        mel, vectors, between = (one.shape for one in self._network.get_inputs())
        self._bands, self._width, self._heads = mel[3], vectors[1], between[0]

    def encode(self, samples: Samples) -> Samples:
        mel = log_mel(samples, self._bands)
        rows = np.arange(-(-len(mel) // _STEPS_A_ROW))
        given = {
            "mel": mel[np.newaxis, np.newaxis],
            "distances": distances(len(rows), self._width),
            "between": np.tile(rows[:, np.newaxis] - rows + rows[-1], (self._heads, 1, 1)),
        }
        return np.asarray(self._network.run(None, given)[0])


def distances(rows: int, width: int) -> Samples:
    """A vector for each distance between two of so many rows, from the furthest ahead to the furthest back."""
    angles = np.outer(np.arange(1 - rows, rows), 1e4 ** (-np.arange(0, width, 2) / width))
    return np.dstack([np.sin(angles), np.cos(angles)]).reshape(-1, width).astype(np.float32)


def log_mel(samples: Samples, bands: int) -> Samples:
    """Of shape (time, bands), each band with a mean of 0 and a deviation of 1."""
    level = np.pad(levelled(samples), (1, max(0, 4 * len(_WINDOW) - len(samples))))
    logs = np.log(mel_energy(level[1:] - np.float32(_EMPHASIS) * level[:-1], _WINDOW, bands).T[:-1] + 2**-24)
    return np.ascontiguousarray((logs - logs.mean(axis=0)) / (logs.std(axis=0, ddof=1) + 1e-5), dtype=np.float32)


class Transducer:
    def __init__(self, folder: Path) -> None:
        self._predictor, self._joint = (load(folder / f"{name}.onnx", threads=1) for name in ("predictor", "joint"))
        self.blank = len(np.load(folder / "kept.npy")) - 1
        self._no_memory = np.zeros(self._predictor.get_inputs()[1].shape[1:], dtype=np.float32)

    def predict(self, token: int, memory: Samples | None) -> tuple[Samples, Samples]:
        """What the text so far leads one to expect, and the memory of it. A text begins with the blank and none."""
        given = {"tokens": np.array([token]), "memory": (self._no_memory if memory is None else memory)[np.newaxis]}
        [text], [following] = self._predictor.run(None, given)
        return text, following

    def join(self, rows: Samples, text: Samples) -> tuple[Samples, Samples]:
        """For each row of sound, the chance of each token, and of each number of rows to skip after it."""
        tokens, durations = self._joint.run(None, {"sound": rows, "text": text})
        return tokens, durations
