"""Loads the referee once, at a moment when that delays nothing, and runs its requests on a thread."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from tabletale import downloads
from tabletale.errors import TabletaleError
from tabletale.referee.referee import MODELS, Referee, load


class LazyReferee:
    def __init__(self) -> None:
        self.loaded: Referee | None = None
        self._lock = threading.Lock()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="grouping")
        self._job: Future[None] | None = None
        self._load_when_idle = self._load_when_read = False

    def get(self) -> Referee:
        with self._lock:
            self.loaded = self.loaded or load()
            return self.loaded

    def preload(self) -> None:
        """A download cannot wait for the middle of a round, but loading can wait until the host has spoken."""
        self._load_when_idle = downloads.on_disk(MODELS)
        if not self._load_when_idle:
            self._try()

    def preload_when_read(self) -> None:
        """With no voice there is time to spare from the start, but nothing is loaded until a round is read."""
        self._load_when_read = True

    def consider(self, story: Sequence[str], sentences: Sequence[str]) -> None:
        if self.loaded:
            self.loaded.consider(story, sentences)
        elif self._load_when_read:
            self._load_when_read, self._load_when_idle = False, downloads.on_disk(MODELS)

    def on_idle(self) -> None:
        if self._load_when_idle:
            self._load_when_idle = False
            self._thread.submit(self._try)

    def submit(self, job: Callable[[], None]) -> None:
        """Runs it on the thread, in place of an earlier one that has not begun."""
        if self._job:
            self._job.cancel()
        self._job = self._thread.submit(job)

    def forget(self) -> None:
        """Now, and again after a job that may still hold the erased words."""
        if self._job and not self._job.done():
            self._thread.submit(self._forget)
        self._forget()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if self.loaded:
            self.loaded.close()

    def _forget(self) -> None:
        if self.loaded:
            self.loaded.forget()

    def _try(self) -> None:
        """Tries to load the referee. If that fails, the table names the groups, and is told why then."""
        with suppress(TabletaleError):
            self.get()
