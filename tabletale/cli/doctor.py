"""`doctor`: tries each part for real, and says how to fix each fault."""

import importlib
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial
from typing import TYPE_CHECKING

import typer

from tabletale import backends, downloads, folders, referee
from tabletale.cli.sound import with_speech_config
from tabletale.errors import TabletaleError, missing_runtime
from tabletale.speech_config import SpeechConfig
from voice.errors import VoiceError

if TYPE_CHECKING:
    from voice.recognition.recogniser import Recogniser

_LIBRARIES = (
    "onnxruntime",
    "piper",
    "soundfile",
    "soxr",
    "tokenizers",
)
_LOUDEST_ROOM = -12.0  # dB below full scale
_TEST_SENTENCE = "The quick brown fox jumps over the lazy dog."
_TEST_COMMAND = "Narrator, what's the score?"
_COSTS = {
    backends.Quality.FAST: 0.6,
    backends.Quality.BALANCED: 1.0,
    backends.Quality.BEST: 3.0,
}  # of hearing a command
# Seconds to hear a command. `best` is recommended only on a fast machine, and `fast` only on a very slow one, as it
# mishears much more.
_QUICK_ENOUGH = {backends.Quality.BEST: 0.35, backends.Quality.BALANCED: 0.7}


@with_speech_config()
def doctor(
    speech_config: SpeechConfig,
) -> None:
    """Check the libraries, models, microphone and speaker, and recommend a quality."""
    faults = 0
    for name, check in _checks(speech_config):
        try:
            print(f"ok     {name}: {check()}", flush=True)
        except (TabletaleError, VoiceError) as fault:
            print(f"FAULT  {name}: {fault}", flush=True)
            faults += 1
        except ImportError as fault:
            print(f"FAULT  {name}: not tried, because {fault.name} is missing; see Libraries.", flush=True)
            faults += 1
    print(f"{faults} to mend. Playing by keyboard (--text) needs no sound." if faults else "All is well.")
    raise typer.Exit(1 if faults else 0)


def _checks(speech_config: SpeechConfig) -> Iterator[tuple[str, Callable[[], str]]]:
    yield "Libraries", _libraries
    yield "Saved games", _home
    second = (speech_config.second_model, backends.LANGUAGE_MODEL) if speech_config.second_model else ()
    for name in dict.fromkeys(("silero", *speech_config.models, *second, *referee.MODELS)):
        yield f"Model {name}", partial(_model, name)
    if downloads.on_disk(["silero", *speech_config.models]):
        load = cache(speech_config.recogniser)
        yield "Speaking and hearing", partial(_round_trip, load, speech_config)
        if speech_config.stt == "whisper":
            yield "Speed", partial(_speed, load, speech_config)
    yield "Microphone", _microphone
    yield "Speaker", _speaker


def _libraries() -> str:
    for name in _LIBRARIES:
        try:
            importlib.import_module(name)
        except (ImportError, OSError) as error:
            raise TabletaleError(
                missing_runtime(error) or f"{name} does not load ({error}); delete .venv and install again."
            ) from error
    return f"all {len(_LIBRARIES)} native libraries load"


def _home() -> str:
    home = folders.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
    except OSError as error:
        raise TabletaleError(f"{home} cannot be written ({error.strerror}); set TABLETALE_HOME.") from error
    return f"kept in {home}"


def _model(name: str) -> str:
    found = downloads.status(name, full=True)
    if found.state is downloads.State.OUTDATED and downloads.on_disk([name]):
        return f"checksums match, but a newer one hears better; run `tabletale models download {name}`"
    if found.state is not downloads.State.READY:
        absent = "out of date" if found.state is downloads.State.OUTDATED else "not downloaded yet"
        why = f"damaged ({found.fault})" if found.fault else absent
        raise TabletaleError(f"{why}; run `tabletale models download {name}`.")
    return "checksums match"


def _round_trip(load: Callable[[], "Recogniser"], speech_config: SpeechConfig) -> str:
    from rapidfuzz import fuzz

    from tabletale.understanding.recordings import transcribe_recording
    from voice.audio.sound import RATE

    with closing(speech_config.synthesiser()) as synthesiser:
        sound = synthesiser.synthesise(_TEST_SENTENCE)
    heard = transcribe_recording(load(), sound.at(RATE))
    if fuzz.ratio(heard.casefold(), _TEST_SENTENCE.casefold()) < 70:
        raise TabletaleError(
            f"a test sentence came back as {heard!r}; try another --tts, or download the models again."
        )
    return f"{speech_config.stt} understood {speech_config.tts}"


def _speed(load: Callable[[], "Recogniser"], speech_config: SpeechConfig) -> str:
    from voice.audio.sound import RATE

    with closing(speech_config.synthesiser()) as synthesiser:
        samples = synthesiser.synthesise(_TEST_COMMAND).at(RATE)
    quality, times = speech_config.quality, []
    for skipped in range(3):  # vary the samples, or the recogniser would reuse its cached encoding
        started = time.monotonic()
        load().transcribe(samples[skipped:])
        times.append(time.monotonic() - started)
    return f"{quality} hears a command in {min(times):.2f} s; use --quality {recommended(quality, min(times))}"


def recommended(measured: backends.Quality, seconds: float) -> backends.Quality:
    """The other models are judged by their relative cost, so that none is downloaded only to be timed."""
    unit = seconds / _COSTS[measured]
    return next((one for one, limit in _QUICK_ENOUGH.items() if unit * _COSTS[one] <= limit), backends.Quality.FAST)


def _microphone() -> str:
    from voice.audio import probes

    name, level = probes.microphone_name(), probes.microphone_level()
    if level.muted:
        raise TabletaleError(f"{name} gives only silence; unmute it, and let this terminal use the microphone.")
    if level.decibels > _LOUDEST_ROOM:
        raise TabletaleError(f"{name} is at {level.decibels:.0f} dB, close to clipping; turn its input level down.")
    return f"{name}, level {level.decibels:.0f} dB"


def _speaker() -> str:
    from voice.audio import probes

    name = probes.speaker_name()
    probes.play_chime()
    return f"{name} played a chime; if you heard none, turn it up or choose another default output"
