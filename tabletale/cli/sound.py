"""The flags for hearing and speaking, written once for every command that takes them."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from tabletale import backends
from tabletale.cli.flag_groups import Command, flag, grouped
from tabletale.speech_config import SpeechConfig


def _flag(kind: Any, metavar: str | None, text: str) -> Any:
    return Annotated[kind, typer.Option(metavar=metavar, help=text, rich_help_panel="Sound")]


_FLAGS = {
    "stt": _flag(str, "ENGINE", f"The recogniser: {backends.offered(backends.RECOGNISERS)}."),
    "quality": _flag(backends.Quality, None, "Whisper tiny; or base or small, and then Parakeet. See `doctor`."),
    "stt_model": _flag(Path | None, "DIR", "A Vosk model of your own."),
    "tts": _flag(str, "ENGINE", f"The synthesiser: {backends.offered(backends.SYNTHESISERS)}."),
    "voice": _flag(str, "NAME", "One of `tabletale voices`."),
    "rate": _flag(float | None, "PACE", "How fast the host speaks, from 0.5 to 2."),
    "microphone": _flag(str | None, "NAME", "Part of a name from `tabletale devices`."),
    "speaker": _flag(str | None, "NAME", "Part of a name from `tabletale devices`."),
    "voices": _flag(bool, None, "Learn the players' voices while they play, in memory only."),
}
HEARING = ("stt", "quality", "stt_model")
SPEAKING = ("tts", "voice", "rate", "speaker")


def with_speech_config(*names: str) -> Callable[[Command], Command]:
    """Offers these flags, or all of them, in place of a command's `speech_config` parameter."""
    flags = [flag(name, _FLAGS[name], getattr(SpeechConfig, name)) for name in names or _FLAGS]
    return grouped("speech_config", flags, _chosen)


def _chosen(**given: Any) -> SpeechConfig:
    speech_config = SpeechConfig(**given)
    speech_config.check()
    if speech_config.microphone or speech_config.speaker:
        from voice.audio import choosing

        choosing.choose(speech_config.microphone, speech_config.speaker)
    return speech_config
