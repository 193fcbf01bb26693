"""One request to a Wyoming server and its answer, within a deadline.

Each request has a connection of its own, so a late answer can never be taken for the next one's.
"""

import io
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import TypeVar

from wyoming.error import Error
from wyoming.event import Event, read_event, write_event
from wyoming.info import Describe, Info

from voice.backends.failover import ServerError, SlowServerError

_CONNECT_SECONDS = 2.0
_DESCRIBE_SECONDS = 5.0

Answer = TypeVar("Answer")


class Server:
    def __init__(self, host: str, port: int) -> None:
        self.name = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        self._address = host, port
        self._give_up: Callable[[], None] = lambda: None

    def describe(self) -> Info:
        return self.ask([Describe().event()], _info, _DESCRIBE_SECONDS)

    def ask(self, request: Sequence[Event], read: Callable[[Iterator[Event]], Answer], seconds: float) -> Answer:
        """The work is on a thread because a socket's timeout covers neither a name lookup nor a trickle of bytes."""
        answer: Future[Answer] = Future()
        self._give_up = lambda: _fail(answer, self._error("was given up"))
        threading.Thread(target=self._exchange, args=(request, read, answer), name="wyoming", daemon=True).start()
        try:
            return answer.result(seconds)
        except TimeoutError:
            raise self._error(f"did not answer within {seconds:.0f} seconds", SlowServerError) from None
        finally:
            answer.cancel()

    def close(self) -> None:
        """Ends the request in progress, from any thread."""
        self._give_up()

    def _exchange(
        self, request: Sequence[Event], read: Callable[[Iterator[Event]], Answer], answer: Future[Answer]
    ) -> None:
        try:
            with socket.create_connection(self._address, _CONNECT_SECONDS) as link, link.makefile("rb") as reader:
                link.settimeout(None)
                answer.add_done_callback(lambda _: _hang_up(link))
                link.sendall(_encoded(request))
                answer.set_result(read(self._events(iter(lambda: read_event(reader), None))))
        except ServerError as error:
            _fail(answer, error)
        except OSError:
            _fail(answer, self._error("cannot be reached"))
        except Exception:  # the library trusts what it reads, so a wrong answer raises anything
            _fail(answer, self._error("sent an answer that makes no sense"))

    def _events(self, events: Iterator[Event]) -> Iterator[Event]:
        for event in events:
            if Error.is_type(event.type):
                raise self._error("reported an error")  # its own words may quote the table's
            yield event
        raise self._error("gave no whole answer")

    def _error(self, trouble: str, kind: type[ServerError] = ServerError) -> ServerError:
        return kind(f"The Wyoming server at {self.name} {trouble}; check the address, and that the server is running.")


def _info(events: Iterator[Event]) -> Info:
    return Info.from_event(next(event for event in events if Info.is_type(event.type)))


def _encoded(events: Sequence[Event]) -> bytes:
    """Sent in one piece, so that no small packet waits for the last one's acknowledgement."""
    buffer = io.BytesIO()
    for event in events:
        write_event(event, buffer)
    return buffer.getvalue()


def _fail(answer: Future[Answer], error: ServerError) -> None:
    with suppress(InvalidStateError):  # nobody is waiting any more
        answer.set_exception(error)


def _hang_up(link: socket.socket) -> None:
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
