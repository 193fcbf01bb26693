"""The second listening in a child process of the lowest priority.

A thread of low priority would hold Python's lock while it waited for a core, and so hold up the commands. A process
also gives its memory back when it is ended. Sound reaches it through a pipe, and it ends when that closes.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from tabletale.errors import TabletaleError
from tabletale.second_listening.job import Final, Job
from voice.errors import VoiceError


class ListenerProcess:
    def __init__(self, model: str) -> None:
        self._model = model
        self._child: subprocess.Popen[bytes] | None = None
        self._closed, self._lock = False, threading.Lock()

    def prepare(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, self._model],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # a download's progress would be drawn over the game
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
            )
        if fault := self._receive():
            raise TabletaleError(fault)

    def hear(self, job: Job) -> Final:
        assert self._child and self._child.stdin, "it is prepared first"
        pickle.dump(job, self._child.stdin)
        self._child.stdin.flush()
        final: Final = self._receive()
        return final

    def close(self) -> None:
        """A download that is cut short goes on from there next time."""
        with self._lock:
            self._closed = True
        if self._child:
            self._child.kill()
            with suppress(OSError), self._child:  # closes the pipes, and waits
                pass

    def _receive(self) -> Any:
        assert self._child and self._child.stdout, "it is prepared first"
        return pickle.load(self._child.stdout)


def _serve(model: str) -> None:
    if sys.platform != "win32":
        os.nice(19)
    if sys.platform == "linux":
        with suppress(OSError):  # a thread that wakes then takes the core at once, and not at the end of a time slice
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # after Ctrl-C the host still wants the last reading
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # native libraries write there

    def reply(value: object) -> None:
        pickle.dump(value, replies)
        replies.flush()

    from tabletale.second_listening.hearing import WhisperListener

    listener = WhisperListener(model)
    try:
        listener.prepare()
    except (TabletaleError, VoiceError) as error:
        reply(str(error))
        return
    reply("")
    with suppress(EOFError):
        while True:
            reply(listener.hear(pickle.load(sys.stdin.buffer)))


if __name__ == "__main__":
    _serve(sys.argv[1])
