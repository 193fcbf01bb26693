"""The recognition thread, which owns the listener.

Frames and changes of floor reach it through the audio thread's queue, so they stay in the order in which they
happened. A slow decoding therefore delays an utterance without changing it.
"""

import queue
import time
from collections.abc import Callable
from contextlib import suppress

from voice.audio.thread import AudioThread
from voice.audio.worker import Worker
from voice.errors import HearingError, VoiceError
from voice.expectation import Claim
from voice.turns.listener import Listener
from voice.turns.turn import Frame
from voice.utterance import Utterance

_GRACE_SECONDS = 0.5  # for a claim, which spares the next decoding. One usually comes within a hundredth
_LATE_SECONDS = 0.2  # a backlog that may hide the start of speech


class RecognitionThread(Worker):
    """Every method returns at once and may be called from any thread. With no listener it hears nothing."""

    def __init__(
        self,
        listener: Listener | None,
        on_utterance: Callable[[Utterance], None],
        on_fault: Callable[[VoiceError], None],
    ) -> None:
        super().__init__("recognition", self._failed)
        self.audio = AudioThread(self._arrived, lambda error: self.put(lambda: self._failed(error)))
        self._listener, self._on_utterance, self._on_fault = listener, on_utterance, on_fault
        self._answers: queue.SimpleQueue[tuple[Utterance, Claim | None]] = queue.SimpleQueue()
        self._newest = self._examined = 0.0  # the times of two frames

    def tell(self, change: Callable[[Listener], None]) -> None:
        if listener := self._listener:
            self.audio.put(lambda: self.put(lambda: change(listener)))

    def answer(self, utterance: Utterance, claim: Claim | None) -> None:
        self._answers.put((utterance, claim))

    def forget(self) -> None:
        self.audio.forget()
        self.tell(Listener.forget)

    @property
    def is_idle(self) -> bool:
        return self._listener is None or self._listener.turn is None

    @property
    def since(self) -> float | None:
        """When the oldest speech not yet delivered began. Sound that still waits in the queue may hold some."""
        if turn := self._listener and self._listener.turn:
            return turn.began
        return self._examined if self._newest - self._examined > _LATE_SECONDS else None

    @property
    def reader_goes_on(self) -> bool:
        return self._listener is not None and self._listener.reader_goes_on

    def deserves_floor(self, since: float) -> bool:
        return self._listener is not None and self._listener.deserves_floor(since)

    def _arrived(self, frame: Frame) -> None:
        self._newest = frame.time
        self.put(lambda: self._hear(frame))

    def _hear(self, frame: Frame) -> None:
        self._examined = frame.time
        if listener := self._listener:
            for utterance in listener.feed(frame, behind=self._newest - frame.time):
                self._on_utterance(utterance)
                self._take_claim(listener, utterance)

    def _take_claim(self, listener: Listener, utterance: Utterance) -> None:
        """An answer about an earlier utterance is stale, and is dropped."""
        deadline, about, claim = time.monotonic() + _GRACE_SECONDS, None, None
        with suppress(queue.Empty):
            while about is not utterance:
                about, claim = self._answers.get(timeout=max(0.0, deadline - time.monotonic()))
            if claim:
                listener.claim(claim)

    def _failed(self, error: Exception) -> None:
        if self._listener:
            self._listener.forget()
        fault = f"Hearing failed ({type(error).__name__}); please say that again."
        self._on_fault(HearingError(str(error) if isinstance(error, VoiceError) else fault))
