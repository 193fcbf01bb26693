"""Lets the quick recogniser ask the stronger one about a command that it is unsure of."""

from collections.abc import Mapping, Sequence

from tabletale.second_listening.backlog import Backlog
from tabletale.second_listening.job import Doubt
from voice.audio.sound import Samples
from voice.recognition.recogniser import Recogniser, TextScorer, Transcript

_PATIENCE = 1.0  # seconds. After that, saying it again is quicker
_LATE_IN_A_ROW = 3  # then this machine is too slow for it
_RETRY_AFTER = 50  # doubts, since another program may have had the cores


def with_second_opinion(first: Recogniser, backlog: Backlog) -> Recogniser:
    return _Consulting(first, backlog) if isinstance(first, TextScorer) else first


class _Consulting:
    def __init__(self, first: TextScorer, backlog: Backlog) -> None:
        self._first, self._backlog = first, backlog
        self._late = self._skipped = 0

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        return self._first.transcribe(samples, hints=hints, careful=careful)

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        return self._first.weigh(samples, texts, hints=hints)

    def can_consult(self) -> bool:
        if self._late >= _LATE_IN_A_ROW and self._skipped < _RETRY_AFTER:
            self._skipped += 1
            return False
        return self._backlog.is_free

    def consult(self, samples: Samples, texts: Sequence[str], hints: Sequence[str]) -> Mapping[str, float]:
        try:
            scores = self._backlog.opinion(Doubt(samples, tuple(texts), tuple(hints)), _PATIENCE)
        except TimeoutError:
            self._late, self._skipped = self._late + 1, 0
            return {}
        self._late = 0
        return scores
