"""The synthesiser's one worker, and the cache of lines that are said again and again."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from voice.audio.sound import RATE, Sound, silence
from voice.errors import VoiceError
from voice.speaking.synthesiser import Synthesiser

CACHE_BYTES = 32 * 2**20  # six minutes of Piper


class Renderer:
    def __init__(self, synthesiser: Synthesiser, cache_bytes: int = CACHE_BYTES) -> None:
        self._synthesiser = synthesiser
        self._cache_bytes = cache_bytes
        self._cache: OrderedDict[tuple[str, float], Sound] = OrderedDict()  # touched by the worker only
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="synthesis")
        self._latest: Future[Sound] | None = None

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def render(self, sentence: str, pace: float, cancelled: Event, *, cache: bool) -> Future[Sound]:
        """A sentence cancelled before its turn comes back silent, so the next reply does not wait for it."""
        self._latest = self._worker.submit(
            lambda: Sound(silence(0), RATE) if cancelled.is_set() else self._render(sentence, pace, cache)
        )
        return self._latest

    def forget(self) -> None:
        """The voice has changed, and the lines kept so far are in the old one."""
        with suppress(RuntimeError):  # closed already
            self._worker.submit(self._cache.clear)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
        self._synthesiser.close()
        self._worker.shutdown()

    def _render(self, sentence: str, pace: float, cache: bool) -> Sound:
        key = (sentence, pace)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        try:
            sound = self._synthesiser.synthesise(sentence, pace).trimmed()
        except VoiceError:
            raise
        except Exception as error:
            raise VoiceError(f"Speech failed ({type(error).__name__}); try another voice.") from error
        if cache:
            self._cache[key] = sound
            while sum(kept.samples.nbytes for kept in self._cache.values()) > self._cache_bytes:
                self._cache.popitem(last=False)
        return sound
