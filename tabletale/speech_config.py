"""What the host hears and speaks with, as the flags and the settings chose it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from grammars.grammar import grammar_of
from tabletale import backends
from tabletale.errors import BadInputError

if TYPE_CHECKING:
    from voice.recognition.recogniser import Recogniser
    from voice.speaking.synthesiser import Synthesiser


def _print_notice(notice: str) -> None:
    print(grammar_of("host").line(f"notice.{notice}"), file=sys.stderr)


@dataclass(frozen=True)
class SpeechConfig:
    stt: str = next(iter(backends.RECOGNISERS))
    quality: backends.Quality = backends.Quality.BALANCED
    stt_model: Path | None = None
    tts: str = next(iter(backends.SYNTHESISERS))
    voice: str = backends.DEFAULT_VOICE
    rate: float | None = None
    microphone: str | None = None
    speaker: str | None = None
    voices: bool = True

    def check(self) -> None:
        backends.check("--stt", self.stt, backends.RECOGNISERS)
        backends.check("--tts", self.tts, backends.SYNTHESISERS)
        if self.voice not in backends.VOICES:
            raise BadInputError(f"There is no voice called {self.voice!r}; choose from {', '.join(backends.VOICES)}.")
        if self.rate is not None and not 0.5 <= self.rate <= 2:
            raise BadInputError(f"--rate takes a number from 0.5 to 2, and not {self.rate}.")

    @property
    def choices(self) -> backends.Choices:
        return backends.Choices(self.quality, self.stt_model and self.stt_model.expanduser(), self.voice)

    @property
    def models(self) -> list[str]:
        """What these choices need on disk."""
        local = backends.RECOGNISERS.get(self.stt), backends.SYNTHESISERS.get(self.tts)
        return [model for backend in local if backend and (model := backend.model(self.choices))]

    @property
    def second_model(self) -> str | None:
        """The model of the second listening. Whoever chose another recogniser did not ask for a large one."""
        return backends.SECOND_MODEL if self.stt == "whisper" and self.quality != backends.Quality.FAST else None

    def recogniser(self, notify: Callable[[str], None] = _print_notice) -> "Recogniser":
        """`notify` hears of a speech server that drops out or comes back, from any thread."""
        return backends.recogniser(self.stt, self.choices, notify)

    def synthesiser(self, notify: Callable[[str], None] = _print_notice) -> "Synthesiser":
        return backends.synthesiser(self.tts, self.choices, notify)
