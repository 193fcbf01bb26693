"""Loads the voices for a recap: Kokoro's if available, and otherwise the host's and any other Piper voices."""

import sys
from functools import partial

from tabletale import backends, downloads
from tabletale.errors import TabletaleError
from tabletale.recap.cast import Cast, Register, Voice
from tabletale.speech_config import SpeechConfig
from voice.errors import VoiceError

_BEST = 6  # of Kokoro's other voices, which the catalogue lists best first
_PIPER_REGISTERS: dict[str, Register] = {"john": "low", "norman": "low", "bryce": "low"}


def cast(config: SpeechConfig) -> Cast:
    if config.tts != "kokoro":
        return Cast(config.synthesiser(), _other_pipers(config.voice) if config.tts == "piper" else ())
    try:
        return _kokoro()
    except (TabletaleError, VoiceError) as error:
        print(f"Piper stands in for Kokoro. {error}", file=sys.stderr)
        return cast(SpeechConfig(voice=config.voice))


def _kokoro() -> Cast:
    narrator = backends.kokoro()
    others = [
        Voice(partial(narrator.in_voice, name), "high" if name[1] == "f" else "low", at >= _BEST)
        for at, name in enumerate(backends.KOKORO_VOICES[1:])
    ]
    return Cast(narrator, others)


def _other_pipers(narrator: str) -> list[Voice]:
    """The Piper voices that are downloaded already. None is fetched for this."""
    return [
        Voice(partial(backends.piper, model), _PIPER_REGISTERS.get(name, "high"))
        for name, model in backends.VOICES.items()
        if name != narrator and downloads.on_disk([model])
    ]
