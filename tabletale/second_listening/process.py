"""The second listening in a child process of the lowest priority."""

import sys
import threading

from tabletale.child_process import IDLE, Child, requests, serving
from tabletale.errors import TabletaleError
from tabletale.second_listening.job import Doubt, Final, Job
from voice.errors import VoiceError


class ListenerProcess:
    def __init__(self, model: str) -> None:
        self._model = model
        self._child: Child | None = None
        self._closed, self._lock = False, threading.Lock()

    def prepare(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._child = Child(__name__, IDLE, self._model)
        if fault := self._child.receive():
            raise TabletaleError(fault)

    def hear(self, job: Job) -> Final:
        assert self._child, "it is prepared first"
        final: Final = self._child.ask(job)
        return final

    def opinion(self, doubt: Doubt) -> dict[str, float]:
        assert self._child, "it is prepared first"
        scores: dict[str, float] = self._child.ask(doubt)
        return scores

    def close(self) -> None:
        """A download that is cut short goes on from there next time."""
        with self._lock:
            self._closed = True
        if self._child:
            self._child.close()


def _serve(model: str) -> None:
    with serving(IDLE) as reply:
        from tabletale.second_listening.listener import ModelListener

        listener = ModelListener(model)
        try:
            listener.prepare()
        except (TabletaleError, VoiceError) as error:
            reply(str(error))
            return
        reply("")
        for asked in requests():
            reply(listener.hear(asked) if isinstance(asked, Job) else listener.opinion(asked))
            del asked  # or its sound would stay until the next request


if __name__ == "__main__":
    _serve(sys.argv[1])
