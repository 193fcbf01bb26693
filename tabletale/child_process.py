"""Slow work in a child process of low priority, asked and answered through pipes.

A thread of low priority would hold Python's lock while it waited for a core, and so hold up the commands. A process
also gives its memory back when it is ended.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

IDLE = 19  # the niceness of a child that runs only when nothing else wants a core
# glibc otherwise learns to keep large buffers, and the child stays as big as its longest job made it.
_RETURN_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**18)}
BROKEN_PIPE = (OSError, ValueError, EOFError, pickle.UnpicklingError)  # what a child's end raises in its parent


class Child:
    """Runs `module` as a program, which should use `serving`."""

    def __init__(self, module: str, niceness: int, *arguments: str) -> None:
        priority = "IDLE_PRIORITY_CLASS" if niceness == IDLE else "BELOW_NORMAL_PRIORITY_CLASS"
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a download's progress would be drawn over the game
            env=_RETURN_MEMORY | dict(os.environ) | {"PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=getattr(subprocess, priority, 0),
        )

    def ask(self, request: object) -> Any:
        assert self.process.stdin, "it is a pipe"
        pickle.dump(request, self.process.stdin)
        self.process.stdin.flush()
        return self.receive()

    def receive(self) -> Any:
        assert self.process.stdout, "it is a pipe"
        return pickle.load(self.process.stdout)

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # closes the pipes, and waits
            pass


@contextmanager
def serving(niceness: int) -> Iterator[Callable[[object], None]]:
    """In the child: lowers its priority, and gives the function that replies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # after Ctrl-C the host may still want an answer
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux" and niceness == IDLE:
        with suppress(OSError):  # a thread that wakes then takes the core at once, and not at the end of a time slice
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # whatever a library prints must not get among the replies

        def reply(value: object) -> None:
            pickle.dump(value, replies)
            replies.flush()

        yield reply


def requests() -> Iterator[Any]:
    """In the child: all that the parent asks, until it closes the pipe."""
    with suppress(EOFError):
        while True:
            yield pickle.load(sys.stdin.buffer)
