"""Which phones are connected. The server's thread writes this, and the game's loop reads it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.requests import Request

SILENT_SECONDS = 30.0  # an open page asks at least every 20 s
RETURN_SECONDS = 10.0  # time for a page to reload, or to find a host that has restarted


class Presence:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._opened: float | None = None
        self._until: dict[str, float] = {}
        self._watchers: dict[str, int] = {}

    def open(self) -> None:
        """Until phones have had time to find this host, every one counts as connected."""
        self._opened = self._clock()

    def is_connected(self, key: str) -> bool:
        if self._opened is None or self._watchers.get(key):
            return True
        return self._clock() < self._until.get(key, self._opened + RETURN_SECONDS)

    def heard_from(self, key: str) -> None:
        self._until[key] = self._clock() + SILENT_SECONDS

    def hung_up(self, key: str) -> None:
        self._until[key] = self._clock() + RETURN_SECONDS

    @contextmanager
    def watching(self, key: str | None, request: Request) -> Iterator[None]:
        """Wraps a page's wait for news. A closed tab ends the request, whereas a dead phone just stops asking."""
        listening = asyncio.create_task(self._await_hang_up(key, request)) if key else None
        try:
            yield
        finally:
            if listening:
                listening.cancel()

    async def _await_hang_up(self, key: str, request: Request) -> None:
        self._watchers[key] = self._watchers.get(key, 0) + 1
        try:
            while (await request.receive())["type"] != "http.disconnect":
                continue
            self.hung_up(key)
        finally:
            # The page asks again at once, and is no less connected in between.
            self._until[key] = max(self._until[key], self._clock() + RETURN_SECONDS)
            self._watchers[key] -= 1
