"""Whisper's encoder and decoder, on onnxruntime."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voice.audio.sound import RATE, Samples, levelled
from voice.backends.whisper.padding import ALL_ROWS, ROWS_A_SECOND, Places, thinned
from voice.inference.loading import load
from voice.inference.mel import STEPS_A_SECOND, mel_energy
from voice.inference.stored_rows import StoredRows

Encoded = dict[str, Samples]

ROOT = -1  # the parent of a text's first token

_UNSEEN = -1e4
_SPAN = 400  # samples in the spectrogram's window


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._network = load(folder / "encoder.onnx")
        self._bands = self._network.get_inputs()[0].shape[1]
        self._names = [one.name for one in self._network.get_outputs()]

    def encode(self, samples: Samples, sinks: Places | None) -> Encoded:
        """With no sinks given, all the padding is encoded, as Whisper was trained."""
        given = encoder_inputs(samples, np.arange(ALL_ROWS) if sinks is None else sinks, self._bands)
        found = self._network.run(None, given)
        return dict(zip(self._names, found, strict=True), counts=given["counts"])


def encoder_inputs(samples: Samples, sinks: Places, bands: int) -> dict[str, Any]:
    speech = math.ceil(len(samples) / RATE * ROWS_A_SECOND)
    places, counts = thinned(speech, sinks)
    seconds = min(ALL_ROWS, speech + 2 * ROWS_A_SECOND) // ROWS_A_SECOND
    # The convolutions make the same of every row of padding but the very last.
    last = seconds * ROWS_A_SECOND - 1
    rows = np.where(places == ALL_ROWS - 1, last, np.minimum(places, last - 1))
    mel = log_mel(levelled(samples), seconds, bands)
    return {"counts": np.log(counts, dtype=np.float32), "rows": rows, "places": places, "mel": mel}


def log_mel(samples: Samples, window_seconds: int, bands: int) -> Samples:
    """Features of shape (1, bands, time) for the samples followed by silence, as Whisper was trained on."""
    energy = np.zeros((bands, window_seconds * STEPS_A_SECOND), dtype=np.float32)
    found = mel_energy(np.pad(samples, (0, _SPAN // 2)), np.hanning(_SPAN + 1)[:-1], bands)[:, : energy.shape[1]]
    energy[:, : found.shape[1]] = found
    logs = np.log10(np.maximum(energy, 1e-10))
    scaled = (np.maximum(logs, logs.max() - 8) + 4) / 4
    return np.ascontiguousarray(scaled[np.newaxis], dtype=np.float32)


class Decoder:
    def __init__(self, folder: Path) -> None:
        self._network = load(folder / "decoder.onnx")
        self._tokens = StoredRows(folder / "tokens.npy")
        self._places = np.load(folder / "places.npy").astype(np.float32)
        self._no_text = {
            one.name: np.zeros([size if isinstance(size, int) else 0 for size in one.shape], dtype=np.float32)
            for one in self._network.get_inputs()
            if one.name.startswith("text_")
        }

    def decode(self, known: Encoded, tokens: Sequence[int], mask: Samples, wanted: Sequence[int]) -> Samples:
        """What may follow the `wanted` tokens. Adds them all to `known`, which begins as a copy of `encode`'s."""
        vectors = self._tokens.read(tokens) + self._places[(mask == 0).sum(axis=1) - 1]
        given = {"vectors": vectors, "mask": mask, "wanted": np.array(wanted, dtype=np.int64)}
        *text, scores = self._network.run(None, self._no_text | known | given)
        known.update(zip(self._no_text, text, strict=True))
        return np.asarray(scores)


class Tree:
    """Candidate texts for one sound, as a tree of tokens. They share prefixes, and one decoder run extends them all."""

    def __init__(self, decoder: Decoder, sound: Encoded) -> None:
        self._decoder, self._known = decoder, dict(sound)
        self._paths: dict[int, list[int]] = {ROOT: []}

    def __len__(self) -> int:
        return len(self._paths) - 1

    def grow(self, shoots: Sequence[tuple[int, int]], wanted: Sequence[int] | None = None) -> Samples:
        """Adds tokens to the tree. Each of `shoots` is a parent's number and a token, and gets the next free number.

        Returns the log-probability of every token that could follow each one, or only the `wanted` ones.
        """
        mask = np.full((len(shoots), len(self) + len(shoots)), _UNSEEN, dtype=np.float32)
        for row, (parent, _) in zip(mask, shoots, strict=True):
            number = len(self)
            self._paths[number] = [*self._paths[parent], number]
            row[self._paths[number]] = 0
        tokens = [token for _, token in shoots]
        return self._decoder.decode(self._known, tokens, mask, range(len(shoots)) if wanted is None else wanted)

    def state(self, number: int) -> Samples:
        """The last layer's attention values for that token, which are linear in all that the decoder knew there."""
        last = [values for name, values in self._known.items() if name.startswith("text_values")][-1]
        return last[:, number].ravel()
