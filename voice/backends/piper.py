"""Piper's neural voices."""

import atexit
import json
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voice.audio.sound import Sound, silence
from voice.backends.plain_paths import plain_path
from voice.errors import VoiceError
from voice.inference.loading import load
from voice.speaking.synthesiser import speakable

_HEADROOM = 0.7  # Piper peaks at full scale, which would leave no room for "louder"


@cache
def _espeak_data() -> Path:
    """espeak ends the whole process if it cannot open this, and goes on reading from it for as long as that lasts."""
    if not (ESPEAK_DATA_DIR / "phontab").is_file():
        raise VoiceError(f"Piper's data is missing from {ESPEAK_DATA_DIR}; delete .venv and install again.")
    until_exit = ExitStack()
    atexit.register(until_exit.close)
    return until_exit.enter_context(plain_path(ESPEAK_DATA_DIR))


class Piper:
    def __init__(self, folder: Path, *, steady: bool = False) -> None:
        """`folder` holds voice.onnx and voice.onnx.json. A `steady` voice says a line the same way every time."""
        self._noise = 0.0 if steady else None
        data = _espeak_data()
        try:
            config = PiperConfig.from_dict(json.loads((folder / "voice.onnx.json").read_text(encoding="utf-8")))
            # Piper's own loader leaves threads spinning, and holds the longest sentence's memory all evening.
            self._voice = PiperVoice(
                session=load(folder / "voice.onnx", lean=True), config=config, espeak_data_dir=data
            )
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise VoiceError(
                f"The Piper voice in {folder} cannot be loaded; delete that folder and download it again."
            ) from error

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        config = self._voice.config
        style = SynthesisConfig(length_scale=config.length_scale / pace, volume=_HEADROOM)
        style.noise_scale = style.noise_w_scale = self._noise
        try:
            parts = [chunk.audio_float_array for chunk in self._voice.synthesize(speakable(text), style)]
        except Exception as error:
            raise VoiceError(f"Piper failed ({type(error).__name__}); try the system's voice.") from error
        return Sound(np.concatenate([silence(0), *parts], dtype=np.float32), config.sample_rate)

    def close(self) -> None:
        """Piper holds nothing outside this process."""
