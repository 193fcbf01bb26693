"""Whether the port also speaks HTTPS.

It begins to when a phone first asks to be a microphone. Until then, a browser that tries HTTPS of its own accord
finds none, and so has nothing to warn of.
"""

import ssl
import sys
import threading
from collections.abc import Sequence
from pathlib import Path


class Encryption:
    def __init__(self, home: Path, addresses: Sequence[str], wanted: bool) -> None:
        """`wanted` is whether a phone moved to HTTPS in an earlier run."""
        self._home, self._addresses = home, addresses
        self._context: ssl.SSLContext | None = None
        self._lock = threading.Lock()
        if wanted:
            self.offer()

    def context(self) -> ssl.SSLContext | None:
        return self._context

    def offer(self) -> bool:
        from tabletale.drivers.web import certificate  # late, because most evenings need none

        with self._lock:
            try:
                self._context = self._context or certificate.context(self._home, self._addresses)
            except OSError as error:
                print(f"No certificate can be kept in {self._home} ({error.strerror}).", file=sys.stderr)
        return self._context is not None
