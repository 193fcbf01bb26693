"""The passages that are still to be heard again, and whether this machine keeps up with them."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tabletale.conversation import rehearing
from tabletale.conversation.corrections import corrections
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import HearAgain
from tabletale.conversation.inputs import Reheard
from tabletale.conversation.questions import players, spellings
from tabletale.errors import TabletaleError
from tabletale.second_listening.job import Doubt, Final, Job, Listener
from voice.errors import VoiceError

T = TypeVar("T")

BRIEFLY = 3.0  # seconds after the first text, for which the referee and a read-back wait
MOST_WAITING = 12  # passages; any more keep their first text
_RATE = 16_000
_SLOW_SECONDS, _SLOW_FACTOR = 4.0, 1.5  # a listening is slow that takes this, and so many times its sound's length
_SLOW_IN_A_ROW = 3


@dataclass(frozen=True)
class _Entry:
    game: str
    first: str = field(repr=False)
    due: float
    result: Future[Reheard]


class Backlog:
    """Without `post`, `finish` waits for each result. The game's loop owns it; any thread may ask an opinion."""

    def __init__(
        self, listener: Listener | None, downloading: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.post: Callable[[Reheard], None] | None = None
        self._listener, self._downloading, self._clock = listener, downloading, clock
        self._entries: dict[int, _Entry] = {}  # by passage
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="second-listening")
        self._begun, self._slow = False, 0
        self._unfinished: set[Future[Any]] = set()

    def begin(self) -> None:
        if self._listener and not self._begun:
            self._submit(self._prepare, self._listener)
            self._begun = True  # only now, or another thread's request could get ahead of the loading

    def add(self, asked: HearAgain, dialogue: Dialogue, now: float) -> None:
        self.begin()
        if not (self._listener and dialogue.match) or self._downloading or len(self._entries) >= MOST_WAITING:
            return
        wake_word, names = dialogue.options.wake_word, (*players(dialogue), *spellings(dialogue))
        story = rehearing.story_before(dialogue.match, asked.passage)
        job = Job(asked.samples, asked.heard, asked.text, wake_word, names, corrections(dialogue.match), story)
        # In a list that can be emptied, since a cancelled call stays in the thread's queue until its turn.
        held = [job]
        result = self._submit(self._hear, held, dialogue.match.id, asked.passage)
        result.add_done_callback(lambda _: held.clear())
        result.add_done_callback(self._deliver)
        self._entries[asked.passage] = _Entry(dialogue.match.id, asked.text, now + BRIEFLY, result)

    @property
    def is_free(self) -> bool:
        """In a live game, a command never waits behind a passage or for the model to load."""
        return self._listener is not None and not (self.post and (self._unfinished or not self._begun))

    def opinion(self, doubt: Doubt, seconds: float) -> dict[str, float]:
        """Raises TimeoutError after so many seconds, in a live game."""
        if not self.is_free:
            return {}
        self.begin()
        try:
            return self._submit(self._opinion, doubt).result(seconds if self.post else None)
        except (CancelledError, RuntimeError):  # the game is closing
            return {}

    def keep_wanted(self, dialogue: Dialogue) -> None:
        """Drops the sound of whatever was erased, undone or corrected, or belongs to another game."""
        for passage, entry in list(self._entries.items()):
            if not rehearing.is_wanted(dialogue, entry.game, passage, entry.first):
                self._entries.pop(passage).result.cancel()

    def take(self, reheard: Reheard) -> bool:
        """Takes a result off the backlog. False if its job was dropped meanwhile."""
        entry = self._entries.get(reheard.id)
        return bool(entry and entry.game == reheard.game and self._entries.pop(reheard.id))

    def awaited(self, now: float) -> dict[str, float]:
        """The first texts that are still worth waiting for, and until when."""
        return {entry.first: entry.due for entry in self._entries.values() if now < entry.due}

    def finish(self, seconds: float | None = None) -> Iterator[Reheard]:
        results = [entry.result for entry in self._entries.values()]
        done = wait(results, seconds).done if results else ()
        return (result.result() for result in results if result in done)

    def close(self) -> None:
        listener, self._listener, self.post = self._listener, None, None
        self._entries.clear()
        self._thread.shutdown(wait=False, cancel_futures=True)
        if listener:
            listener.close()
        self._thread.shutdown()

    def _submit(self, work: Callable[..., T], *given: object) -> Future[T]:
        self._unfinished.add(result := self._thread.submit(work, *given))
        result.add_done_callback(self._unfinished.discard)
        return result

    def _deliver(self, result: Future[Reheard]) -> None:
        if (post := self.post) and not result.cancelled():
            post(result.result())

    def _prepare(self, listener: Listener) -> None:
        try:
            listener.prepare()
        except Exception as error:
            self._give_up(_cause(error))
        else:
            if self._downloading:
                print("The stronger model has arrived, and now hears each reading again.", file=sys.stderr)
            self._downloading = False

    def _hear(self, held: list[Job], game: str, passage: int) -> Reheard:
        """Gives a result whatever goes wrong, since the table may be waiting."""
        job, began = held.pop(), self._clock()
        final = Final(job.kept)
        try:
            final = listener.hear(job) if (listener := self._listener) else final
        except Exception as error:
            self._give_up(_cause(error))
        slow = self.post and self._clock() - began > _SLOW_SECONDS + _SLOW_FACTOR * len(job.samples) / _RATE
        self._slow = self._slow + 1 if slow else 0
        if self._slow >= _SLOW_IN_A_ROW:
            self._give_up("This machine cannot keep up with a second listening.")
        return Reheard(passage, game, job.kept, final.text, final.doubtful)

    def _opinion(self, doubt: Doubt) -> dict[str, float]:
        try:
            return listener.opinion(doubt) if (listener := self._listener) else {}
        except Exception as error:
            self._give_up(_cause(error))
            return {}

    def _give_up(self, why: str) -> None:
        listener, self._listener = self._listener, None
        if listener:
            print(f"{why} Readings are heard only once for now.", file=sys.stderr)
            listener.close()


def _cause(error: Exception) -> str:
    """Another library's message could hold the story's words."""
    known = isinstance(error, TabletaleError | VoiceError)
    return str(error) if known else f"The second listening failed ({type(error).__name__})."
