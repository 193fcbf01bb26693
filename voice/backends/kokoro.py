"""Kokoro, a storyteller's voice: too slow for replies, and fast enough for a recap. It takes Piper's phonemes."""

import copy
import json
import textwrap
from pathlib import Path
from typing import Self

import numpy as np
from piper.phonemize_espeak import EspeakPhonemizer

from voice.audio.sound import Samples, Sound, silence
from voice.errors import VoiceError
from voice.inference.loading import load
from voice.speaking.synthesiser import speakable

RATE = 24_000
_MOST_PHONEMES = 400  # at once; a voice has a style for each length up to 509
_STYLE = 256  # numbers
_NEAREST = str.maketrans({"ʲ": "", "r": "ɹ", "x": "k", "ɬ": "l"})  # for espeak-ng's sounds that its English lacks


class Kokoro:
    def __init__(self, folder: Path, voice: str) -> None:
        """`folder` holds model.onnx, tokenizer.json, and a VOICE.bin for each voice."""
        self._folder = folder
        self._styles = self._read_styles(voice)
        try:
            self._ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
            self._network = load(folder / "model.onnx")
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise self._damaged() from error
        self._phonemiser = EspeakPhonemizer()

    def in_voice(self, voice: str) -> Self:
        """Another voice, which shares this one's network."""
        other = copy.copy(self)
        other._styles = self._read_styles(voice)
        return other

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        try:
            sentences = self._phonemiser.phonemize("en-us", speakable(text))
            phonemes = " ".join(map("".join, sentences)).translate(_NEAREST)
            known = " ".join("".join(one for one in phonemes if one in self._ids).split())
            parts = [self._run(piece, pace) for piece in textwrap.wrap(known, _MOST_PHONEMES)]
        except Exception as error:
            raise VoiceError(f"Kokoro failed ({type(error).__name__}); try --tts piper.") from error
        return Sound(np.concatenate([silence(0), *parts], dtype=np.float32), RATE)

    def close(self) -> None:
        """Kokoro holds nothing outside this process."""

    def _run(self, phonemes: str, pace: float) -> Samples:
        inputs = {
            "input_ids": np.array([[0, *(self._ids[one] for one in phonemes), 0]], dtype=np.int64),
            "style": self._styles[len(phonemes)][None],
            "speed": np.array([pace], dtype=np.float32),
        }
        return np.clip(np.asarray(self._network.run(None, inputs)[0], dtype=np.float32).ravel(), -1, 1)

    def _read_styles(self, voice: str) -> Samples:
        try:
            return np.fromfile(self._folder / f"{voice}.bin", dtype="<f4").reshape(-1, _STYLE)
        except (OSError, ValueError) as error:
            raise self._damaged() from error

    def _damaged(self) -> VoiceError:
        return VoiceError(f"Kokoro in {self._folder} cannot be loaded; delete that folder and download it again.")
