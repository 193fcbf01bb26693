"""Takes phones' sound on the server's thread, and has it heard on the thread that owns the recogniser."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from typing import TYPE_CHECKING

from grammars.text.words import plain_words
from tabletale.conversation.inputs import Input, Words
from tabletale.conversation.pages import whispers
from tabletale.drivers.phone_microphones.arbiter import Arbiter, Coverage, is_urgent
from tabletale.host import Host

if TYPE_CHECKING:
    from tabletale.drivers.phone_microphones.session import Session
    from voice.recognition.recogniser import Recogniser
    from voice.utterance import Utterance

_LONGEST_WHISPER = 60.0  # seconds
_MOST_AHEAD = 5.0  # seconds of sound beyond what the clock allows
_CLIPPED = 0.1  # speech that is this near the start of the sound began before it


class DroppedError(Exception):
    """The sound has a gap in it, or was not asked for."""


@dataclass(frozen=True)
class Chunk:
    session: str  # the phone's own name for it
    number: int  # from 0
    rate: int
    held: bool
    last: bool
    pcm: bytes = field(repr=False)  # 16 bits, little-endian, one channel

    @property
    def seconds(self) -> float:
        return len(self.pcm) / 2 / self.rate


@dataclass(eq=False)
class _Open:
    name: str
    coverage: Coverage
    seat: int
    private: bool
    chunks: int = 0
    seconds: float = 0.0
    session: "Session | None" = None  # made on the hearing thread


class PhoneMicrophones:
    def __init__(self, host: Host, recogniser: Callable[[], "Recogniser"]) -> None:
        """Where the table has no microphone, phones have a recogniser and a thread of their own."""
        self.arbiter = Arbiter[Words]()
        self._host, self._recogniser = host, cache(recogniser)
        self._own_thread = ThreadPoolExecutor(1, "phone-microphones")
        self._run: Callable[[Callable[[], None]], object] = self._own_thread.submit
        self._table_listens: Callable[[], bool] = lambda: False
        self._open: dict[str, _Open] = {}

    def share(
        self, recogniser: "Recogniser", run: Callable[[Callable[[], None]], None], listens: Callable[[], bool]
    ) -> Arbiter[Words]:
        """The table's recogniser, the way onto its thread, and whether its microphone is working."""
        self._recogniser, self._run, self._table_listens = cache(lambda: recogniser), run, listens
        return self.arbiter

    def close(self) -> None:
        self._own_thread.shutdown(wait=False, cancel_futures=True)

    def take(self, phone: str, chunk: Chunk, host_says: str, post: Callable[[Input], None]) -> Future[str | None]:
        """Hears a chunk of sound. The result is the words of a whisper that the chunk ends, or else None."""
        now = time.monotonic()
        with self.arbiter.lock:
            opened = self._begin(phone, chunk, now) if chunk.number == 0 else self._open.get(phone)
            if opened is None or opened.name != chunk.session:
                raise DroppedError
            opened.seconds += chunk.seconds
            too_much = opened.seconds > min(
                now - opened.coverage.began + _MOST_AHEAD, _LONGEST_WHISPER if opened.private else 1e9
            )
            opened.coverage.dropped |= too_much or chunk.number != opened.chunks
            if opened.coverage.has_dropped(now) or chunk.last:
                del self._open[phone]
            if opened.coverage.dropped:
                raise DroppedError
            opened.chunks, opened.coverage.arrived = opened.chunks + 1, now
            opened.coverage.ended = opened.coverage.began + opened.seconds if chunk.last else None
        heard = Future[str | None]()
        self._run(partial(self._hear, opened, chunk, host_says, post, heard))
        return heard

    def _begin(self, phone: str, chunk: Chunk, now: float) -> _Open | None:
        dialogue, began = self._host.dialogue, now - chunk.seconds
        seat = dialogue.seat_of(phone)
        if seat is None or not (chunk.held or whispers.has_the_floor(dialogue, seat)):
            return None
        self._open[phone] = _Open(
            chunk.session, Coverage(began, now, began), seat, not whispers.has_the_floor(dialogue, seat)
        )
        self.arbiter.add(self._open[phone].coverage)
        return self._open[phone]

    def _hear(
        self, opened: _Open, chunk: Chunk, host_says: str, post: Callable[[Input], None], heard: Future[str | None]
    ) -> None:
        try:
            session = opened.session = opened.session or self._session(opened, chunk)
            session.host_said |= {plain_words(host_says)} - {""}
            session.hear(
                chunk.pcm, chunk.last, self._host.dialogue, self._host.listen, partial(self._deliver, opened, post)
            )
        except Exception as error:  # whatever it was, the table's microphone takes over
            opened.coverage.dropped = True
            heard.set_exception(error)
        else:
            heard.set_result(" ".join(session.whispered) if opened.private and chunk.last else None)

    def _session(self, opened: _Open, chunk: Chunk) -> "Session":
        from tabletale.drivers.phone_microphones.session import Session  # late, because it loads numpy
        from tabletale.drivers.phone_microphones.stream import Stream

        stream = Stream(self._recogniser(), chunk.rate, opened.coverage.began)
        return Session(stream, opened.coverage, opened.seat, chunk.held, opened.private)

    def _deliver(self, opened: _Open, post: Callable[[Input], None], heard: "Utterance", words: Words | None) -> bool:
        """The table's microphone has the whole of what the phone came in late for, or dropped out of."""
        coverage = opened.coverage
        with self.arbiter.lock:
            late = words and heard.began - coverage.began < _CLIPPED and self._table_listens()
            if (
                coverage.dropped
                or late
                or (is_urgent(heard.text) and not self.arbiter.is_first(heard.began, heard.ended))
            ):
                return False
            coverage.delivered.append((heard.began, heard.ended))
        if words:
            post(words)
        return True
