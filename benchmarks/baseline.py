"""The usual local pipeline: wait for 0.7 s of silence, run faster-whisper's `transcribe`, then speak with Piper."""

import importlib
import subprocess
import sys
import time
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from tabletale import downloads
from tabletale.errors import TabletaleError
from voice.audio.sound import FRAME, RATE, Samples, silence
from voice.inference.silero import SileroNetwork
from voice.speaking.synthesiser import Synthesiser

_SILENCE_SECONDS = 0.7
_REQUIREMENTS = Path(__file__).with_name("requirements.txt")


@cache
def _model() -> Any:
    if not all(map(find_spec, ("av", "ctranslate2", "faster_whisper"))):
        _install()
    from benchmarks import baseline_model

    library = importlib.import_module("faster_whisper")
    model = library.WhisperModel(str(baseline_model.folder()), device="cpu", compute_type="int8")
    if hasattr(model.hf_tokenizer, "compile"):  # it was written for tokenizers before 1.0
        model.hf_tokenizer = model.hf_tokenizer.compile()
    return model


def _install() -> None:
    print(f"Installing the baseline from {_REQUIREMENTS}.", file=sys.stderr)
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "-r", str(_REQUIREMENTS)]
    if subprocess.run(command, stdout=sys.stderr).returncode:
        raise TabletaleError(f"The baseline could not be installed; run: {' '.join(command)}")
    importlib.invalidate_caches()


def transcribe(samples: Samples) -> str:
    segments, _ = _model().transcribe(samples, language="en", beam_size=5)
    return "".join(segment.text for segment in segments).strip()


def reply_seconds(samples: Samples, ends: float, reply: str, voice: Synthesiser) -> float:
    """From `ends`, the end of the speech in the samples, until the reply's first sentence is ready to play.

    The wait is counted in the sound's own time. The baseline is never cut off at an earlier pause, pays nothing
    for understanding or for the sound devices, and is told its reply.
    """
    sound = np.concatenate([samples, silence(2)])
    stops = _last_voice(sound) + _SILENCE_SECONDS
    _model()
    started = time.monotonic()
    transcribe(sound[: round(stops * RATE)])
    voice.synthesise(reply)
    return stops - ends + time.monotonic() - started


def _last_voice(sound: Samples) -> float:
    detector = SileroNetwork(downloads.ensure("silero"))
    ends = range(FRAME, len(sound), FRAME)
    return max((end for end in ends if detector(sound[end - FRAME : end]) >= 0.5), default=0) / RATE
