"""Reads pictures in a child process of low priority, so that one never holds up a reply.

The child is started for the first picture. It is ended when none has come for a while, which gives its memory back.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

from tabletale.conversation.photos import Photo, Subject
from tabletale.errors import BadInputError, TabletaleError

_IDLE_SECONDS = 600.0


class PhotoReader:
    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.RLock()  # one picture at a time
        self._idle: threading.Timer | None = None

    def start(self) -> subprocess.Popen[bytes]:
        """May be called early, so that the models load while a picture is being taken."""
        with self._lock:
            if self._idle:
                self._idle.cancel()
            self._idle = threading.Timer(_IDLE_SECONDS, self._rest)
            self._idle.daemon = True
            self._idle.start()
            self._child = self._child or subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
            return self._child

    def read(self, content: bytes, subject: Subject, scanned: bool = False) -> Photo:
        with self._lock:
            child = self.start()
            assert child.stdin and child.stdout, "both are pipes"
            try:
                pickle.dump((content, subject, scanned), child.stdin)
                child.stdin.flush()
                answer: Photo | TabletaleError = pickle.load(child.stdout)
            except (OSError, ValueError, EOFError, pickle.UnpicklingError) as error:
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
            child.kill()
            with suppress(OSError), child:
                pass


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
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the host ends it
    if hasattr(os, "nice"):
        os.nice(10)  # below the host, and above the second listening: a player is waiting for this
    with os.fdopen(os.dup(1), "wb") as answers, suppress(EOFError):
        os.dup2(2, 1)  # whatever a library prints must not get among the answers
        _answer(None)
        while True:
            pickle.dump(_answer(pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
