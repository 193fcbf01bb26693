"""Lets the host start speaking before its models have loaded.

They load on a thread, the voice first and the recogniser behind it. A call that comes too early waits. The first
words of an earlier run are kept beside the voice, and are played meanwhile.
"""

import hashlib
import io
import wave
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from grammars.grammar import grammar_of
from tabletale import backends, downloads, whole_files
from tabletale.conversation.games import GAMES
from tabletale.conversation.reply import LOBBY_PARTS
from tabletale.speech_config import SpeechConfig
from voice.audio import pcm
from voice.audio.sound import Samples, Sound
from voice.recognition.recogniser import Recogniser, TextScorer, Transcript
from voice.speaking.synthesiser import Synthesiser


class WarmStart:
    def __init__(self, config: SpeechConfig, notify: Callable[[str], None]) -> None:
        self._config, self._notify = config, notify
        self._loader = ThreadPoolExecutor(1, thread_name_prefix="loading")
        self._loads: list[Future[Any]] = []

    def synthesiser(self) -> Synthesiser:
        config, backend = self._config, backends.SYNTHESISERS.get(self._config.tts)
        if not (backend and backend.slow_to_load):
            return config.synthesiser(self._notify)
        loading, folder = self._begin(backend)
        voice = _LoadingVoice(loading, folder / "first-words", self._loader)
        return backends.with_spare(voice, config.tts, config.choices)

    def recogniser(self) -> Recogniser:
        backend = backends.RECOGNISERS.get(self._config.stt)
        if not (backend and backend.slow_to_load):
            return self._config.recogniser(self._notify)
        return _LoadingRecogniser(cast(Future[TextScorer], self._begin(backend)[0]))

    def then(self, prepare: Callable[[], object]) -> None:
        """Runs `prepare` after the models load. If it fails, the fault comes up again at its first real use."""
        self._loader.submit(prepare)

    def on_failure(self, report: Callable[[BaseException], None]) -> None:
        """`report` is told of a model that does not load, from any thread."""

        def check(load: Future[Any]) -> None:
            if error := load.exception():
                report(error)

        for load in self._loads:
            load.add_done_callback(check)

    def _begin(self, backend: backends.Backend[backends.Engine]) -> tuple[Future[backends.Engine], Path]:
        """A download is waited for, since it needs the terminal for its progress."""
        model = backend.model(self._config.choices)
        assert model, "only a model is slow to load"
        folder = downloads.ensure(model)
        self._loads.append(load := self._loader.submit(backend.load, self._config.choices))
        return load, folder


class _LoadingRecogniser:
    def __init__(self, loading: Future[TextScorer]) -> None:
        self._loading = loading

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return self._loading.result().transcribe(samples, hints=hints, careful=careful)

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        return self._loading.result().weigh(samples, texts, hints=hints)


class _LoadingVoice:
    def __init__(self, loading: Future[Synthesiser], cache: Path, in_background: Executor) -> None:
        self._loading, self._cache, self._in_background = loading, cache, in_background
        self._has_spoken = False

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        if self._has_spoken:
            return self._loading.result().synthesise(text, pace)
        self._has_spoken = True
        path = self._cache / f"{hashlib.sha256(f'{pace:g} {text}'.encode()).hexdigest()[:32]}.wav"
        with suppress(OSError, EOFError, ValueError, wave.Error):
            return _read(path)
        sound = self.synthesise(text, pace)
        self._in_background.submit(_keep, path, text, sound)
        return sound

    def close(self) -> None:
        if not self._loading.exception():
            self._loading.result().close()


def _keep(path: Path, text: str, sound: Sound) -> None:
    """Caches only the start of a line as it ships, before any name or sentence has been put into it."""
    grammars = [grammar_of(*LOBBY_PARTS), *(game.grammar for game in GAMES.values())]
    if any(isinstance(line, str) and line.startswith(text) for one in grammars for line in one.lines.values()):
        with suppress(OSError):  # a folder that cannot be written costs only time
            path.parent.mkdir(exist_ok=True)
            whole_files.write(path, _as_wav(sound))


def _as_wav(sound: Sound) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, pcm.WIDTH, sound.rate, 0, "NONE", ""))
        file.writeframes(pcm.to_pcm(sound.samples))
    return content.getvalue()


def _read(path: Path) -> Sound:
    with path.open("rb") as stream, wave.open(stream) as file:
        samples = pcm.from_pcm(file.readframes(file.getnframes()), file.getsampwidth(), file.getnchannels())
        return Sound(samples, file.getframerate())
