"""A queue of steps that one thread carries out in order, and that can be emptied at any moment."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from voice.errors import VoiceError

_LOOK_AHEAD = 3


def _nothing() -> None:
    """Most steps need no preparation."""


@dataclass(eq=False)
class Step:
    run: Callable[[threading.Event], None]  # should return soon after the event is set
    prepare: Callable[[], object] = _nothing  # called, maybe more than once, when its time is near
    cancelled: threading.Event = field(default_factory=threading.Event)


class Steps:
    def __init__(self, on_fault: Callable[[VoiceError], None]) -> None:
        self._on_fault = on_fault
        self._queue: deque[Step] = deque()  # the first one is running
        self._changed = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="speaking", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self.cancel()
        self._thread.join()

    def add(self, *steps: Step) -> None:
        with self._changed:
            if not self._stopping:
                self._queue.extend(steps)
                self._announce()

    def cancel(self) -> None:
        with self._changed:
            for step in self._queue:
                step.cancelled.set()
            self._queue.clear()
            self._announce()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def drain(self, timeout: float | None = None) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._queue, timeout)

    def _announce(self) -> None:
        for step in islice(self._queue, _LOOK_AHEAD):
            step.prepare()
        self._changed.notify_all()

    def _next(self) -> Step | None:
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self._stopping)
            return None if self._stopping else self._queue[0]

    def _run(self) -> None:
        while step := self._next():
            try:
                step.run(step.cancelled)
            except Exception as error:  # the steps after it must still run, or the host never listens again
                fault = VoiceError(f"Speaking failed ({type(error).__name__}); restart if it happens again.")
                self._on_fault(error if isinstance(error, VoiceError) else fault)
            with self._changed:
                if self._queue and self._queue[0] is step:
                    self._queue.popleft()
                self._announce()
