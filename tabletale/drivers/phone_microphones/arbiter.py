"""Speech that a phone and the table's microphone both hear counts once. Times are `time.monotonic()`."""

import threading
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from grammars.text.rewording import without_sign_off

SILENT_SECONDS = 1.5  # a phone that sends nothing for this long has dropped
_LONGEST_WAIT = 20.0  # for a phone's words, which may be behind a slow recogniser
_SLACK = 0.3  # the two microphones do not agree on when speech begins and ends
_FEW_WORDS = 0.7  # seconds

T = TypeVar("T")


def is_urgent(text: str) -> bool:
    """Anybody can say "change story" over a teller, and it cannot wait for the teller's phone."""
    return without_sign_off(text, "change_story")[1]


@dataclass(eq=False)
class Coverage:
    """What one phone has heard, from being switched on to being switched off."""

    began: float
    arrived: float  # when its latest sound came
    settled: float  # all speech that began before this has been delivered or turned down
    ended: float | None = None
    dropped: bool = False
    delivered: list[tuple[float, float]] = field(default_factory=list)

    def has_dropped(self, now: float) -> bool:
        """Whether the phone has dropped out. That is final, or it might repeat the table microphone's words."""
        self.dropped |= self.ended is None and now - self.arrived > SILENT_SECONDS
        return self.dropped


class Arbiter(Generic[T]):
    def __init__(self) -> None:
        self.lock = threading.RLock()  # the server, the recognition thread and the game's loop all come here
        self._phones: list[Coverage] = []
        self._waiting: list[tuple[float, float, T]] = []
        self._urgent: list[T] = []
        self._last_urgent = float("-inf")

    def add(self, coverage: Coverage) -> None:
        with self.lock:
            self._phones = [*(one for one in self._phones if one.arrived > coverage.began - 60), coverage]

    def offer(self, began: float, ended: float, words: T, urgent: bool = False) -> None:
        """Takes words from the table's microphone. `released` gives them back, at once if no phone was listening."""
        if not (urgent and self._listening(began, ended)):
            self._waiting.append((began, ended, words))
        elif self.is_first(began, ended):
            self._urgent.append(words)

    def is_first(self, began: float, ended: float) -> bool:
        """Whether no microphone has yet given these urgent words. They count from whichever has them first."""
        with self.lock:
            is_new, self._last_urgent = began > self._last_urgent, max(self._last_urgent, ended)
        return is_new

    def released(self, now: float) -> list[T]:
        found, self._urgent = self._urgent, []
        with self.lock:
            while self._waiting and not self._must_wait(*self._waiting[0][:2], now):
                began, ended, words = self._waiting.pop(0)
                if not self._is_covered(began, ended):
                    found.append(words)
        return found

    def _listening(self, began: float, ended: float) -> list[Coverage]:
        return [one for one in self._phones if one.began < ended and (one.ended or ended) > began]

    def _must_wait(self, began: float, ended: float, now: float) -> bool:
        busy = (one for one in self._listening(began, ended) if one.settled < min(ended, one.ended or ended))
        return now - ended < _LONGEST_WAIT and any(not one.has_dropped(now) for one in busy)

    def _is_covered(self, began: float, ended: float) -> bool:
        """After a drop, a few words twice are better than a few words lost."""
        phones = self._listening(began, ended)
        spans = [span for one in phones for span in one.delivered]
        covered = sum(max(min(ended, end + _SLACK) - max(began, start - _SLACK), 0) for start, end in spans)
        is_enough = covered >= (ended - began) / 2 and covered > 0
        return is_enough and not (any(one.dropped for one in phones) and ended - began - covered > _FEW_WORDS)
