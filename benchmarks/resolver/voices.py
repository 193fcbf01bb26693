"""The synthetic voices that the resolver is fitted on. Whisper's adapter has heard none, or it would be too sure."""

import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.clips import MissingClipsError
from benchmarks.players import synthesiser
from tabletale import downloads
from tabletale.downloads.catalogue import File, Model
from voice.audio.files import load
from voice.audio.sound import RATE, Sound
from voice.backends.piper import Piper

FOR_FITTING = ("piper-cori", "flite-rms", "flite-slt", "piper-cori", "flite-awb", "flite-rms", "flite-slt")

_CORI_PATH = "en/en_GB/cori/high/en_GB-cori-high.onnx"
_CORI = Model(
    purpose="A player's voice, for fitting",
    licence="MIT",
    repository="rhasspy/piper-voices",
    commit="787e2bde51f316fdd6727dbe37b765f37c766413",
    files={
        _CORI_PATH: File("voice.onnx", 114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        f"{_CORI_PATH}.json": File(
            "voice.onnx.json", 4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"
        ),
    },
)


def said(voice: str, text: str, pace: float) -> Sound:
    if voice.startswith("flite-"):
        return _flite(voice.removeprefix("flite-"), text, pace)
    return (_cori() if voice == "piper-cori" else synthesiser(voice)).synthesise(text, pace)


@cache
def _cori() -> Piper:
    return Piper(downloads.ensure("piper-cori", model=_CORI), steady=True)


def _flite(voice: str, text: str, pace: float) -> Sound:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "line.wav")
        command = ["flite", "-voice", voice, "--setf", f"duration_stretch={1 / pace}", "-t", text, "-o", str(path)]
        try:
            subprocess.run(command, check=True)
        except FileNotFoundError as error:
            raise MissingClipsError("Fitting needs the speech synthesiser flite; install it first.") from error
        return Sound(load(path), RATE)
