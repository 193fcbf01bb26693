"""Carrying on when a recogniser or a synthesiser fails: a spare does its work, or else the request waits.

An engine in this process that fails or hangs is lost for good. A server is asked once more, and is then probed from a
thread, so that no request pays for finding it still gone. It counts as back only once it has done real work, because
a broken server may still describe itself.
"""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache
from typing import Generic, Literal, Protocol, TypeVar, runtime_checkable

from voice.audio.sound import Samples, Sound
from voice.errors import VoiceError
from voice.recognition.recogniser import Recogniser, StreamingRecogniser, Transcript
from voice.speaking.synthesiser import Synthesiser

_PATIENCE = 60.0  # seconds, as are the next three: a server restarts in less, and only a hang takes this long
_BEFORE_RETRY = 0.2
_BETWEEN_PROBES = 1.0
_LONGEST_REST = 60.0


class ServerError(VoiceError):
    """A server did not answer as it should. It may do so later."""


class SlowServerError(ServerError):
    """A deadline passed, so asking again at once would only double the wait."""


@runtime_checkable
class Closable(Protocol):
    def close(self) -> None: ...


@runtime_checkable
class Remote(Protocol):
    def probe(self) -> None:
        """Raises VoiceError unless the server can be reached."""


Engine = TypeVar("Engine")
Result = TypeVar("Result")
Status = Literal["lost", "fallback", "back"]


class Failover(Generic[Engine]):
    def __init__(
        self,
        first: Engine,
        load_spare: Callable[[], Engine | None],
        notify: Callable[[Status], None],
        patience: float = _PATIENCE,
    ) -> None:
        self.fault: VoiceError | None = None  # why the first engine was last lost
        self._first, self._notify, self._patience = first, notify, patience
        self._server: Remote | None = first if isinstance(first, Remote) else None
        self._load_spare = cache(load_spare)
        self._spare: Engine | None = None
        self._failures = 0  # in a row
        self._fell_back = False
        self._worth_asking, self._closed = threading.Event(), threading.Event()
        self._worth_asking.set()
        try:
            if self._server:
                self._server.probe()
        except ServerError:
            self._spare = self._load_spare()
            if self._spare is None:
                raise  # most likely a wrong address, which no waiting will mend

    def close(self) -> None:
        """Ends any wait for a server, from any thread."""
        self._closed.set()
        self._worth_asking.set()
        for engine in (self._first, self._spare):
            if isinstance(engine, Closable):
                engine.close()

    def _run(self, work: Callable[[Engine], Result]) -> Result:
        give_up = time.monotonic() + self._patience
        while not self._closed.is_set():
            if self._worth_asking.is_set():
                try:
                    return self._from_server(work) if self._server else self._in_time(work)
                except VoiceError as error:
                    self._lose(error)
            if spare := self._take_over():
                return work(spare)
            if not (self._server and self._worth_asking.wait(give_up - time.monotonic())):
                break
        raise VoiceError(str(self.fault or "The speech engine is closed; start Tabletale again."))

    def _in_time(self, work: Callable[[Engine], Result]) -> Result:
        """Native code cannot be interrupted, so a call that hangs is left behind, on a thread that delays no exit."""
        result: Future[Result] = Future()

        def call() -> None:
            try:
                result.set_result(work(self._first))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=call, name="engine", daemon=True).start()
        try:
            return result.result(self._patience)
        except TimeoutError:
            raise VoiceError(f"No answer came in {self._patience:g} s, so another takes over.") from None

    def _from_server(self, work: Callable[[Engine], Result]) -> Result:
        try:
            result = work(self._first)
        except ServerError as error:
            if self._failures or isinstance(error, SlowServerError) or self._closed.wait(_BEFORE_RETRY):
                raise
            result = work(self._first)
        if self._failures:
            self._failures, self._fell_back = 0, False
            self._notify("back")
        return result

    def _lose(self, error: VoiceError) -> None:
        self._worth_asking.clear()
        if self._closed.is_set():
            self._worth_asking.set()
            return
        self.fault, self._failures = error, self._failures + 1
        if self._failures == 1:
            self._notify("lost")
        if self._server:
            rest = min(_LONGEST_REST, _BETWEEN_PROBES * self._failures**2)
            threading.Thread(target=self._watch, args=(self._server, rest), name="probing", daemon=True).start()

    def _take_over(self) -> Engine | None:
        if self._closed.is_set():
            return None
        self._spare = self._load_spare()
        if self._spare and not self._fell_back:
            self._fell_back = True
            self._notify("fallback")
        return self._spare

    def _watch(self, server: Remote, rest: float) -> None:
        while not self._closed.wait(rest):
            try:
                server.probe()
            except VoiceError:
                rest = _BETWEEN_PROBES
            else:
                self._worth_asking.set()
                return


class FailoverRecogniser(Failover[Recogniser]):
    def follow(self, samples: Samples, names: Sequence[str] = ()) -> None:
        if isinstance(self._spare, StreamingRecogniser) and not self._worth_asking.is_set():
            self._spare.follow(samples, names)

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return self._run(lambda engine: engine.transcribe(samples, hints=hints, careful=careful))


class FailoverSynthesiser(Failover[Synthesiser]):
    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        return self._run(lambda engine: engine.synthesise(text, pace))
