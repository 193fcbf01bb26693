"""Reads pictures in a child process of low priority, so that one never holds up a reply.

The child is started for the first picture. It is ended when none has come for a while, which gives its memory back.
"""

import atexit
import threading
from functools import cache

from tabletale.child_process import BROKEN_PIPE, Child, requests, serving
from tabletale.conversation.photos import Photo, Subject
from tabletale.errors import BadInputError, TabletaleError

_IDLE_SECONDS = 600.0
_NICENESS = 10  # below the host, and above the second listening: a player is waiting for this


class PhotoReader:
    def __init__(self) -> None:
        self._child: Child | None = None
        self._lock = threading.RLock()  # one picture at a time
        self._idle: threading.Timer | None = None

    def start(self) -> Child:
        """May be called early, so that the models load while a picture is being taken."""
        with self._lock:
            if self._idle:
                self._idle.cancel()
            self._idle = threading.Timer(_IDLE_SECONDS, self._rest)
            self._idle.daemon = True
            self._idle.start()
            self._child = self._child or Child(__name__, _NICENESS)
            return self._child

    def read(self, content: bytes, subject: Subject, scanned: bool = False) -> Photo:
        with self._lock:
            child = self.start()
            try:
                answer: Photo | TabletaleError = child.ask((content, subject, scanned))
            except BROKEN_PIPE as error:
                self.close()
                raise TabletaleError("That picture could not be read; take it again.") from error
        if isinstance(answer, TabletaleError):
            raise answer
        return answer

    def _rest(self) -> None:
        with self._lock:
            self.close()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()


@cache
def reader() -> PhotoReader:
    """Phones, `/photo` and scanned books share one."""
    shared = PhotoReader()
    atexit.register(shared.close)
    return shared


def _answer(request: tuple[bytes, Subject, bool] | None) -> Photo | TabletaleError | None:
    """With no request, it only loads the models."""
    try:
        from tabletale.photos import reading

        reading.prepare()
        return request and reading.read(*request)
    except ImportError as error:
        return TabletaleError(f"Print cannot be read on this computer ({error}); install Tabletale again.")
    except TabletaleError as error:
        return BadInputError(str(error)) if isinstance(error, BadInputError) else TabletaleError(str(error))


def _serve() -> None:
    with serving(_NICENESS) as reply:
        _answer(None)
        for request in requests():
            reply(_answer(request))


if __name__ == "__main__":
    _serve()
