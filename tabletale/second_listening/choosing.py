"""Sets up the second listening, either for a live game or for recordings."""

import sys
from functools import cached_property

from tabletale import backends, downloads
from tabletale.second_listening.backlog import Backlog
from tabletale.second_listening.job import Doubt, Final, Job, Listener
from tabletale.second_listening.process import ListenerProcess


def for_a_room(model: str | None) -> Backlog:
    """The game does not wait for the model's download."""
    if model is None:
        return Backlog(None)
    if missing := [name for name in (model, backends.LANGUAGE_MODEL) if not downloads.on_disk([name])]:
        size = sum(downloads.CATALOGUE[name].size for name in missing)
        coming = f"{' and '.join(missing)} ({size / 1e6:.0f} MB, only this once)"
        print(f"Still coming while you play: {coming}, to get more of the story right.", file=sys.stderr)
    return Backlog(ListenerProcess(model), downloading=bool(missing))


def for_recordings(model: str | None) -> Backlog:
    """Nothing is loaded until it is needed, or downloaded until a recording has put words into the story."""
    return Backlog(_OnFirstUse(model) if model else None)


class _OnFirstUse:
    def __init__(self, model: str) -> None:
        self._model = model

    @cached_property
    def _listener(self) -> Listener:
        from tabletale.second_listening.listener import ModelListener

        return ModelListener(self._model)

    def prepare(self) -> None:
        """Nothing to do: the first request loads the model."""

    def hear(self, job: Job) -> Final:
        return self._listener.hear(job)

    def opinion(self, doubt: Doubt) -> dict[str, float]:
        return self._listener.opinion(doubt) if downloads.on_disk([self._model]) else {}

    def close(self) -> None:
        """It holds nothing that needs closing."""
