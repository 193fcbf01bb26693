"""A thread that does jobs in the order in which they were given."""

import queue
import threading
from collections.abc import Callable


class Worker:
    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Jobs that have not begun are dropped."""
        self._stopping = True
        self._jobs.put(None)
        self._thread.join()

    def put(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def _run(self) -> None:
        while (job := self._jobs.get()) and not self._stopping:
            try:
                job()
            except Exception as error:  # one bad job must not leave the host deaf for the evening
                self._on_error(error)
