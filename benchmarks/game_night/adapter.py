"""Runs the product in the simulated room. No other file of the game night uses its classes.

It is the real voice driver with all its threads. Only PortAudio, the keyboard and the clock are replaced.
"""

import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.air import Air, simulated_air
from benchmarks.game_night.clock import simulated_time
from tabletale import backends, downloads
from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.lines import Effect
from tabletale.drivers.keyboard import Key, Typed
from tabletale.drivers.output import as_json
from tabletale.drivers.voice import VoiceDriver
from tabletale.encoder import sentence_encoder
from tabletale.host import Host
from tabletale.referee.referee import MODELS as REFEREE_MODELS
from tabletale.second_listening.backlog import Backlog
from tabletale.second_listening.job import Doubt, Final, Job
from tabletale.second_listening.listener import ModelListener
from tabletale.second_listening.opinions import with_second_opinion
from tabletale.store.game_store import GameStore
from voice.audio.sound import Samples, Sound
from voice.backends.piper import Piper
from voice.recognition.recogniser import Recogniser

WAKE_WORD = "Narrator"

_CHOICES = {"quick": True, "mode": "competitive"}


def download(voices: Sequence[str]) -> None:
    """Before the workers start, so that each finds everything on disk."""
    hearing = backends.WHISPER_MODELS[backends.Quality.BALANCED], backends.SECOND_MODEL, backends.LANGUAGE_MODEL
    for model in (*hearing, backends.HOST_VOICE, *REFEREE_MODELS, *voices):
        downloads.ensure(model)


@cache
def _recogniser() -> Recogniser:
    return backends.whisper()


@cache
def _stronger() -> ModelListener:
    return ModelListener(backends.SECOND_MODEL)


@cache
def _piper(voice: str) -> Piper:
    return Piper(downloads.ensure(voice), steady=True)


@lru_cache(maxsize=2048)
def synthesised(voice: str, text: str, pace: float) -> Sound:
    """The same every time."""
    return _piper(voice).synthesise(text, pace)


class _HostVoice:
    def __init__(self) -> None:
        self.seconds = 0.0  # of the processor

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        began = time.process_time()
        sound = synthesised(backends.HOST_VOICE, text, pace)
        self.seconds += time.process_time() - began
        return sound

    def close(self) -> None:
        """The next game uses it too."""


class _SecondListener:
    """In this process, so that it takes no simulated time."""

    def __init__(self) -> None:
        self.seconds = 0.0  # of the processor

    def prepare(self) -> None:
        """The first request loads the model."""

    def hear(self, job: Job) -> Final:
        began = time.process_time()
        final = _stronger().hear(job)
        self.seconds += time.process_time() - began
        return final

    def opinion(self, doubt: Doubt) -> dict[str, float]:
        return _stronger().opinion(doubt)

    def close(self) -> None:
        """The next game uses it too."""


@dataclass
class Hosted:
    air: Air
    lines: list[dict[str, Any]] = field(default_factory=list)  # as `--json` prints them
    times: list[float] = field(default_factory=list)  # of each line
    running: bool = True
    press: Callable[[Key], None] = lambda _: None
    voice: _HostVoice = field(default_factory=_HostVoice)
    second: _SecondListener = field(default_factory=_SecondListener)

    def work(self) -> float:
        """Processor seconds so far, without the second listening, for which no reply waits.

        The host's synthesis is left out too, since it depends on what earlier games left cached.
        """
        return time.process_time() - self.voice.seconds - self.second.seconds

    def show(self, effect: Effect) -> None:
        if line := as_json(effect):
            self.lines.append(line)
            self.times.append(time.monotonic())

    def type(self, text: str) -> None:
        self.press(Typed(text))


@contextmanager
def hosted(game: str, players: Sequence[str], seed: int, echo: Samples, voices: bool = True) -> Iterator[Hosted]:
    """`echo` is the response from the host's speaker to its microphone. Inside, `time` is simulated."""
    recogniser = _recogniser()
    options = Options(
        GAMES,
        WAKE_WORD,
        game,
        tuple(players),
        record=False,
        voices=voices,
        choices=_CHOICES,
        encoder=sentence_encoder(),
    )

    def keyboard(send: Callable[[Key], None], _: object) -> nullcontext[None]:
        table.press = send
        return nullcontext()

    def play() -> None:
        with tempfile.TemporaryDirectory() as home, Host(GameStore(Path(home)), options, seed) as host:
            host.expect_referee()
            host.listen_twice(backlog := Backlog(table.second))
            VoiceDriver(host, table, with_second_opinion(recogniser, backlog), table.voice).run(status_bar=False)
        table.running = False

    with (
        patch("tabletale.drivers.voice.keyboard", keyboard),
        patch("tabletale.drivers.voice._kept_awake"),
        patch("voice.room.Room.prepare", lambda *_: None),  # synthesis takes no time here, so guessing saves none
        simulated_time(),
        simulated_air(echo) as air,
    ):
        table, thread = Hosted(air), threading.Thread(target=play, name="game")
        thread.start()
        yield table
        table.press("quit")
        thread.join()


def use_one_core() -> None:
    """For a worker: its networks size their thread pools by this, and the other cores have games of their own."""
    patch("os.cpu_count", lambda: 1).start()
