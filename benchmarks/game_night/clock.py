"""Simulated time for code that uses real threads, so that the product runs unchanged, quickly and repeatably.

One thread runs at a time, until it has to wait. The clock moves only when all are waiting, and then straight to the
next deadline, so work takes no time at all. Events, conditions, queues and futures are all built on the lock that is
replaced here. The whole process is affected: use it in one of its own, and call `time.monotonic` by that full name.
"""

import _thread
import math
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from unittest.mock import patch

_WIND_DOWN_SECONDS = 2.0


def _held() -> _thread.LockType:
    lock = _thread.allocate_lock()
    lock.acquire()
    return lock


@dataclass(eq=False)
class _Task:
    ready: Callable[[], bool] = lambda: True
    deadline: float = math.inf
    turn: _thread.LockType = field(default_factory=_held)  # released to let it run


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self._main = self._running = _Task()
        self._tasks = [self._main]
        self._failure: BaseException | None = None

    def wait(self, ready: Callable[[], bool], seconds: float | None = None) -> bool:
        """Raises on the main thread what another thread did not catch."""
        if ready():
            return True
        task = self._running
        task.ready, task.deadline = ready, math.inf if seconds is None else self.now + seconds
        self._pass_turn()
        task.turn.acquire()
        if task is self._main and self._failure:
            failure, self._failure = self._failure, None
            raise failure
        return ready()

    def sleep(self, seconds: float) -> None:
        self.wait(lambda: False, seconds)

    def start(self, thread: threading.Thread) -> None:
        task = _Task()
        self._tasks.append(task)
        vars(thread).update(
            is_alive=lambda: task in self._tasks,
            join=lambda timeout=None: self.wait(lambda: task not in self._tasks, timeout),
        )
        _thread.start_new_thread(self._run, (task, thread))

    def _run(self, task: _Task, thread: threading.Thread) -> None:
        task.turn.acquire()
        try:
            thread.run()
        except BaseException as error:
            self._failure = error
        self._tasks.remove(task)
        self._pass_turn()

    def _pass_turn(self) -> None:
        task = next((task for task in self._tasks if task.deadline <= self.now or task.ready()), None)
        if task is None:
            task = min(self._tasks, key=lambda task: task.deadline)
            if task.deadline == math.inf:
                self._failure = self._failure or RuntimeError("Every thread is waiting for another.")
            else:
                self.now = task.deadline
        self._running = self._main if self._failure else task
        self._running.turn.release()


class _Lock:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._locked = clock, False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._locked and not (blocking and self._clock.wait(self._is_free, None if timeout < 0 else timeout)):
            return False
        self._locked = True
        return True

    def release(self, *_: object) -> None:
        self._locked = False

    def locked(self) -> bool:
        return self._locked

    def _is_free(self) -> bool:
        return not self._locked

    def _at_fork_reinit(self) -> None:
        """A module that is imported meanwhile may register this."""
        self._locked = False

    __enter__, __exit__ = acquire, release


@contextmanager
def simulated_time() -> Iterator[Clock]:
    clock = Clock()
    replacements = {
        **dict.fromkeys(("time.monotonic", "threading._time", "queue.time"), lambda: clock.now),
        **dict.fromkeys(("threading.Lock", "threading._allocate_lock"), partial(_Lock, clock)),
        "time.sleep": clock.sleep,
        "threading.RLock": vars(threading)["_PyRLock"],
        "threading.Thread.start": lambda thread: clock.start(thread),
        "queue.SimpleQueue": vars(queue)["_PySimpleQueue"],
        "os.setpriority": lambda *_: None,  # everything waits for the thread that has the turn
    }
    with ExitStack() as stack:
        for name, replacement in replacements.items():
            stack.enter_context(patch(name, replacement, create=True))
        yield clock
        clock.sleep(_WIND_DOWN_SECONDS)
