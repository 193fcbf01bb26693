"""Silero VAD: the probability that a frame holds speech."""

from pathlib import Path

import numpy as np

from voice.audio.sound import RATE, Samples
from voice.errors import VoiceError
from voice.inference.loading import load

_CONTEXT = 64  # samples that the network takes before each frame


class SileroNetwork:
    def __init__(self, folder: Path) -> None:
        try:
            self._session = load(folder / "model.onnx", threads=1)  # more would take the cores that recognition needs
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise VoiceError(
                f"Silero in {folder} cannot be loaded; delete that folder and download it again."
            ) from error
        self.reset()

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), dtype=np.float32)

    def __call__(self, frame: Samples) -> float:
        """The context is the frame's own start, mirrored, because the frame before may have had another gain."""
        samples = np.concatenate([frame[_CONTEXT:0:-1], frame], dtype=np.float32)[np.newaxis]
        inputs = {"input": samples, "state": self._state, "sr": np.array(RATE, dtype=np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return float(probability.item())
