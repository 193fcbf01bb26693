"""Who is let in: the join code, and the tokens that it is exchanged for."""

import hashlib
import secrets
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping

# No vowels, so that it spells nothing, and no letters that are easily misheard for each other.
_LETTERS = "BCFGHJKLMQRSTVWXZ"
_CODE_LENGTH = 6
_WINDOW_SECONDS = 60.0
TRIES_EACH, TRIES_IN_ALL = 5, 30  # wrong codes within the window
MOST_DEVICES = 64
_TICKET_SECONDS = 600.0  # time to read a browser's warning with a screen reader


class RequestRefusedError(Exception):
    """`reason` is the key of what the page tells its user."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason


def key_of(token: str) -> str:
    """The token's hash. Only this is stored or passed on, so no file or log can leak a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Auth:
    def __init__(
        self,
        keys: Iterable[str] = (),
        clock: Callable[[], float] = time.monotonic,
        secured: Mapping[str, str] | None = None,
    ) -> None:
        """`secured` gives, by device, the hash of a token that has never crossed the network unencrypted."""
        self.secured = dict(secured or {})
        self._tickets: dict[str, tuple[str, float]] = {}  # by device: a ticket's hash, and when it lapses
        self.code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self.keys = tuple(keys)  # oldest first
        self._clock = clock
        self._misses: deque[tuple[float, str]] = deque()

    def admit(self, code: str, address: str, seated: Collection[str]) -> str:
        """A new token. When the table is full, the oldest device without a seat makes room."""
        self._check(code, address)
        spare = [key for key in self.keys if key not in seated][: max(len(self.keys) + 1 - MOST_DEVICES, 0)]
        if len(self.keys) - len(spare) >= MOST_DEVICES:
            raise RequestRefusedError(503, "table_full")
        token = secrets.token_urlsafe(32)
        self.keys = (*(key for key in self.keys if key not in spare), key_of(token))
        return token

    def recognise(self, token: str, encrypted: bool = False) -> str:
        """The device's key. Once it has moved to HTTPS, the token that it had before opens nothing."""
        shown = key_of(token)
        key = next((key for key, secure in self.secured.items() if secure == shown and encrypted), shown)
        if key not in self.keys:
            raise RequestRefusedError(401, "join")
        if self.secured.get(key, shown) != shown:
            raise RequestRefusedError(401, "join" if encrypted else "moved")
        return key

    def ticket(self, key: str) -> str:
        """Carries a device across to HTTPS, where a browser shares nothing with the plain page."""
        ticket = secrets.token_urlsafe(32)
        self._tickets[key] = key_of(ticket), self._clock() + _TICKET_SECONDS
        return ticket

    def redeem(self, ticket: str) -> str:
        """Good once. The device keeps its key, and so its seat."""
        good = (key for key, (kept, until) in self._tickets.items() if kept == key_of(ticket) and self._clock() < until)
        if (key := next(good, None)) is None:
            raise RequestRefusedError(403, "ticket_lapsed")
        del self._tickets[key]
        token = secrets.token_urlsafe(32)
        self.secured = {one: kept for one, kept in self.secured.items() if one in self.keys} | {key: key_of(token)}
        return token

    def _check(self, code: str, address: str) -> None:
        """Past the limit even the right code is refused, or the limit would slow no guesser down."""
        now = self._clock()
        while self._misses and self._misses[0][0] <= now - _WINDOW_SECONDS:
            self._misses.popleft()
        if len(self._misses) >= TRIES_IN_ALL or sum(who == address for _, who in self._misses) >= TRIES_EACH:
            raise RequestRefusedError(429, "too_many_tries")
        if not secrets.compare_digest("".join(filter(str.isalnum, code)).upper().encode(), self.code.encode()):
            self._misses.append((now, address))
            raise RequestRefusedError(403, "wrong_code")
