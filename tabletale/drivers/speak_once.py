"""Says one thing aloud, outside any game."""

import os
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from tabletale import downloads
from tabletale.backends import SYNTHESISERS
from tabletale.errors import TabletaleError
from tabletale.speech_config import SpeechConfig
from voice.errors import VoiceError

_SAME_FAULT_SECONDS = 300


def announce(text: str, speech_config: SpeechConfig) -> None:
    from voice.audio.devices import Speaker

    with closing(Speaker()) as speaker, closing(speech_config.synthesiser()) as synthesiser:
        speaker.play(synthesiser.synthesise(text, speech_config.rate or 1.0), threading.Event())


def announce_fault(text: str) -> None:
    """Says why the host stopped, for an appliance with no screen.

    The fault may be in the settings or in a model, so it tries the voice that depends on least.
    """
    if _is_old_news(text):
        return
    for speech_config in (SpeechConfig(tts=name) for name in SYNTHESISERS):
        with suppress(TabletaleError, VoiceError), downloads.on_disk_only():
            announce(text, speech_config)
            if note := _note():
                with suppress(OSError):
                    note.write_text(text, encoding="utf-8")
            return


def _is_old_news(text: str) -> bool:
    """Whether this fault was announced, and has stopped every attempt to start since."""
    with suppress(OSError):
        note = _note()
        if (
            note
            and note.read_text(encoding="utf-8") == text
            and time.time() - note.stat().st_mtime < _SAME_FAULT_SECONDS
        ):
            note.touch()
            return True
    return False


def _note() -> Path | None:
    """In the folder that systemd keeps for a service between its restarts."""
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder) / "fault" if folder else None
