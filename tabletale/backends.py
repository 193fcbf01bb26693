"""The registry of recognisers and synthesisers, by the names that --stt and --tts give them.

A back end's libraries load only when it is asked for.
"""

import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar
from urllib.parse import urlsplit

from grammars.data import read
from tabletale import downloads
from tabletale.downloads import catalogue
from tabletale.errors import BadInputError, TabletaleError
from voice.errors import VoiceError

if TYPE_CHECKING:
    from voice.backends.kokoro import Kokoro
    from voice.recognition.recogniser import Recogniser, Thorough
    from voice.speaking.synthesiser import Synthesiser

VOICES = {name.removeprefix("piper-"): name for name in downloads.CATALOGUE if name.startswith("piper-")}  # to models
DEFAULT_VOICE = "ljspeech"
HOST_VOICE = VOICES[DEFAULT_VOICE]
KOKORO_VOICES = tuple(catalogue.KOKORO_VOICES)
ADDRESS = "tcp://HOST:PORT"  # of a Wyoming server, which may stand in place of any name

Engine = TypeVar("Engine")


class Quality(StrEnum):
    FAST = "fast"
    BALANCED = "balanced"
    BEST = "best"


WHISPER_MODELS = {Quality.FAST: "whisper-tiny", Quality.BALANCED: "whisper-base-en", Quality.BEST: "whisper-small"}
SECOND_MODEL = "parakeet"  # hears the story's words again, and commands that the first is unsure of
LANGUAGE_MODEL = "smollm"  # chooses among its texts by what suits the story


def whisper(quality: Quality = Quality.BALANCED) -> "Recogniser":
    folder = downloads.ensure(WHISPER_MODELS[quality])
    from voice.backends.whisper.recogniser import Whisper
    from voice.backends.whisper.sentence_ends import BASE_EN

    return Whisper(folder, end_weights=BASE_EN if quality is Quality.BALANCED else None)


def second_recogniser(model: str) -> "Thorough":
    """Parakeet, or a Whisper to compare it with."""
    folder = downloads.ensure(model)
    from voice.backends.parakeet.recogniser import Parakeet
    from voice.backends.whisper.recogniser import Whisper

    return (Parakeet if model == SECOND_MODEL else Whisper)(folder)


def vosk(model: Path | None) -> "Recogniser":
    from voice.backends.vosk.recogniser import Vosk, is_model
    from voice.recognition.dictation import Dictation

    if model and not is_model(model):
        raise BadInputError(f"{model} holds no Vosk model; give --stt-model the unpacked folder that has am/final.mdl.")
    shared = {"unfinished": read("hearing")["unfinished"], "name_sounds": read("language")["name_sounds"]}
    dictation = Dictation(**read("dictation"), **shared)
    return Vosk(model or downloads.ensure("vosk"), dictation)


def piper(model: str) -> "Synthesiser":
    folder = downloads.ensure(model)
    from voice.backends.piper import Piper

    return Piper(folder)


def kokoro() -> "Kokoro":
    folder = downloads.ensure("kokoro")
    from voice.backends.kokoro import Kokoro

    return Kokoro(folder, KOKORO_VOICES[0])


def system_voice() -> "Synthesiser":
    from voice.backends.system import SystemVoice

    return SystemVoice()


class Choices(NamedTuple):
    """What the flags say of a back end, besides its name."""

    quality: Quality
    stt_model: Path | None
    voice: str


@dataclass(frozen=True)
class Backend(Generic[Engine]):
    load: Callable[[Choices], Engine]
    model: Callable[[Choices], str | None] = lambda _: None  # what it needs from the catalogue
    slow_to_load: bool = False  # so a game starts without waiting for it; such a recogniser is a `TextScorer`


# The first of each is the default. They stand in for a lost server in this order.
RECOGNISERS: dict[str, Backend["Recogniser"]] = {
    "whisper": Backend(lambda chosen: whisper(chosen.quality), lambda chosen: WHISPER_MODELS[chosen.quality], True),
    "vosk": Backend(lambda chosen: vosk(chosen.stt_model), lambda chosen: None if chosen.stt_model else "vosk"),
}
SYNTHESISERS: dict[str, Backend["Synthesiser"]] = {
    "piper": Backend(lambda chosen: piper(VOICES[chosen.voice]), lambda chosen: VOICES[chosen.voice], True),
    "kokoro": Backend(lambda _: kokoro(), lambda _: "kokoro", True),
    "system": Backend(lambda _: system_voice()),
}


def offered(backends: Mapping[str, object], quote: str = "") -> str:
    """Lists the back ends for help and errors: whisper, vosk or tcp://HOST:PORT."""
    return ", ".join(f"{quote}{name}{quote}" for name in backends) + f" or {quote}{ADDRESS}{quote}"


def check(flag: str, name: str, backends: Mapping[str, object]) -> None:
    if ":" in name:
        _address(flag, name)
    elif name not in backends:
        raise BadInputError(f"{flag} does not know {name!r}; use {offered(backends)}.")


def recogniser(name: str, chosen: Choices, notify: Callable[[str], None]) -> "Recogniser":
    """For a server, `notify` is called with "hearing_lost", "hearing_fallback" or "hearing_back", on any thread."""
    if name in RECOGNISERS:
        return RECOGNISERS[name].load(chosen)
    from voice.backends.failover import FailoverRecogniser
    from voice.backends.wyoming.recogniser import WyomingRecogniser

    own_model_first = sorted(RECOGNISERS.values(), key=lambda one: one.model(chosen) is not None)
    spare = partial(_first_on_disk, [partial(one.load, chosen) for one in own_model_first])
    server = WyomingRecogniser(*_address("--stt", name))
    return FailoverRecogniser(server, spare, lambda status: notify(f"hearing_{status}"))


def synthesiser(name: str, chosen: Choices, notify: Callable[[str], None]) -> "Synthesiser":
    """For a server, `notify` is called with "voice_lost", "voice_fallback" or "voice_back", on any thread."""
    if name in SYNTHESISERS:
        return with_spare(SYNTHESISERS[name].load(chosen), name, chosen)
    from voice.backends.failover import FailoverSynthesiser
    from voice.backends.wyoming.synthesiser import WyomingSynthesiser

    spare = partial(_first_on_disk, [partial(synthesiser, one, chosen, notify) for one in SYNTHESISERS])
    server = WyomingSynthesiser(*_address("--tts", name))
    return FailoverSynthesiser(server, spare, lambda status: notify(f"voice_{status}"))


def with_spare(loaded: "Synthesiser", name: str, chosen: Choices) -> "Synthesiser":
    """Should it fail, the last synthesiser takes over, which needs no model."""
    from voice.backends.failover import FailoverSynthesiser

    def print_cause(status: str) -> None:
        if status == "lost":
            print(failover.fault, file=sys.stderr)

    *_, last = SYNTHESISERS
    failover = FailoverSynthesiser(loaded, partial(SYNTHESISERS[last].load, chosen), print_cause)
    return loaded if name == last else failover


def _address(flag: str, name: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(name)
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in name or name.split() != [name]
        if parts.scheme == "tcp" and parts.hostname and parts.port and not extras:
            return parts.hostname, parts.port
    port = 10200 if "tts" in flag else 10300
    raise BadInputError(f"{flag} cannot use the address {name!r}; write tcp://HOST:PORT, as in tcp://nas.local:{port}.")


def _first_on_disk(loaders: Iterable[Callable[[], Engine]]) -> Engine | None:
    """The middle of a game is no time for a download."""
    for load in loaders:
        with suppress(TabletaleError, VoiceError), downloads.on_disk_only():
            return load()
    return None
