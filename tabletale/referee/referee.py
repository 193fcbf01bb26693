"""The referee as the host sees it."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import combinations
from pathlib import Path

from tabletale import downloads
from tabletale.errors import TabletaleError
from tabletale.referee.classifier import PairClassifier
from tabletale.referee.linkage import Table, link
from tabletale.referee.worker import Worker

MODELS = ("minilm", "deberta-nli")

# Ten players make 45 pairs, and each sentence that is read again makes nine more.
_PAIRS_KEPT = 256


class Referee:
    def __init__(self, folder: Path, deberta_folder: Path | None = None) -> None:
        """The folders of `minilm` and `deberta-nli`. Without the second it is quicker, and wrong more often."""
        # Imported late because it loads numpy and onnxruntime.
        from tabletale.referee.comparison import Comparison, Models

        models = Models(folder, deberta_folder)
        self.classifier = classifier = PairClassifier.named("both" if deberta_folder else "minilm")

        def scorer(story: tuple[str, ...]) -> Callable[[str, str], float]:
            return lru_cache(_PAIRS_KEPT)(partial(Comparison(models, story).likeness, classifier))

        # Whatever is remembered hangs from the one scorer kept here. Once that is dropped, a job that is
        # still running has nowhere to leave its words.
        self._scorer = lru_cache(1)(scorer)
        self._worker = Worker()

    def consider(self, story: Sequence[str], sentences: Sequence[str]) -> None:
        """Returns at once, and scores the sentences so far in the background."""
        score = self._scorer(tuple(story))
        self._worker.assign(partial(score, *pair) for pair in _pairs(sentences))

    def group(self, story: Sequence[str], sentences: Sequence[str]) -> list[list[int]]:
        """Disjoint, sorted groups of two or more indexes into `sentences`."""
        return link(self.likeness(story, sentences), self.classifier.threshold)

    def likeness(self, story: Sequence[str], sentences: Sequence[str]) -> Table:
        """For each pair, from 0 to 1: how likely it is that the same thing happens in both."""
        score = self._scorer(tuple(story))
        # The worker starts from one end and this thread from the other. That uses a second core if one is free,
        # and never waits for a thread that may not be given its turn.
        self.consider(story, sentences)
        scores = {pair: score(*pair) for pair in reversed(_pairs(sentences))}
        self._worker.assign([])
        return [[scores.get((min(one, other), max(one, other)), 1.0) for other in sentences] for one in sentences]

    def forget(self) -> None:
        """Drops every sentence that is remembered or waiting."""
        self._worker.assign([])
        self._scorer.cache_clear()

    def close(self) -> None:
        """Stops the worker. `group` still works afterwards, on the caller's thread alone."""
        self._worker.close()
        self.forget()


def load() -> Referee:
    """The best referee that can be had, with its models downloaded if need be."""
    folder = downloads.ensure("minilm")
    try:
        return Referee(folder, downloads.ensure("deberta-nli"))
    except TabletaleError as error:
        referee = Referee(folder)  # If MiniLM was at fault, this raises and nothing is said twice.
        print(f"{error} Until then the referee will be wrong more often.", file=sys.stderr)
        return referee


def _pairs(sentences: Sequence[str]) -> list[tuple[str, str]]:
    """Each pair of different sentences once, the same way round whichever was read first."""
    return [(min(pair), max(pair)) for pair in combinations(dict.fromkeys(sentences), 2)]
