"""Five synthesised players, and their lines."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from tabletale import downloads
from voice.audio.sound import RATE, Samples
from voice.backends.piper import Piper

VOICES = ("piper-kristin", "piper-john", "piper-bryce", "piper-norman", "piper-ljspeech")
SCRIPT: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("speech.yaml").read_text(encoding="utf-8"))


@cache
def synthesiser(name: str) -> Piper:
    return Piper(downloads.ensure(name), steady=True)


@cache
def spoken(player: int, text: str) -> Samples:
    return synthesiser(VOICES[player % len(VOICES)]).synthesise(text).trimmed().at(RATE)
