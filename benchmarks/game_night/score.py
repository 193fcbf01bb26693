"""What is counted in a game, and the figures of many."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import mean, stdev
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

_TITLES = {"mr": "mister", "mrs": "missus", "dr": "doctor"}


def words(text: str) -> list[str]:
    return [_TITLES.get(word, word) for word in re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'"))]


def word_error(pairs: Sequence[tuple[str, str]]) -> float:
    """Of what was said and what was written. Case and punctuation do not count."""
    wrong = sum(Levenshtein.distance(words(said), words(written)) for said, written in pairs)
    return wrong / max(1, sum(len(words(said)) for said, _ in pairs))


@dataclass
class Score:
    """Of one game."""

    causes: Counter[str] = field(default_factory=Counter)  # one for each correction
    unannounced: int = 0
    confirmations: int = 0  # the host asked "Did you mean", and was right
    commands: int = 0
    commands_right: int = 0  # at the first try
    story: list[tuple[str, str]] = field(default_factory=list)  # said, and written
    readings: list[tuple[str, str]] = field(default_factory=list)  # the same, with those that lost their round
    replies: list[tuple[float, float]] = field(default_factory=list)  # seconds of waiting, and of the processor
    host_seconds: float = 0.0
    seconds: float = 0.0
    finished: bool = False
    transcript: list[str] = field(default_factory=list)

    @property
    def corrections(self) -> int:
        return self.causes.total()


def figures(scores: Sequence[Score]) -> dict[str, Any]:
    """Counts and seconds are means a game."""
    games, counts = len(scores), [score.corrections for score in scores]
    waits, work = np.array([reply for score in scores for reply in score.replies]).reshape(-1, 2).T
    causes = sum((score.causes for score in scores), Counter[str]())
    found = {
        "games": games,
        "unfinished": sum(not score.finished for score in scores),
        "corrections": mean(counts),
        "corrections_standard_error": stdev(counts) / games**0.5 if games > 1 else None,
        "unannounced": mean(score.unannounced for score in scores),
        "confirmations": mean(score.confirmations for score in scores),
        "commands_right": sum(one.commands_right for one in scores) / max(1, sum(one.commands for one in scores)),
        "story_word_error": word_error([pair for score in scores for pair in score.story]),
        "readings_word_error": word_error([pair for score in scores for pair in score.readings]),
        "reply_wait_median": np.median(waits) if len(waits) else None,
        "reply_wait_p95": np.percentile(waits, 95) if len(waits) else None,
        "reply_work_median": np.median(work) if len(work) else None,
        "host_seconds": mean(score.host_seconds for score in scores),
        "game_seconds": mean(score.seconds for score in scores),
    }
    return {
        **{name: round(float(value), 3) if isinstance(value, float) else value for name, value in found.items()},
        "corrections_by_game": counts,
        "causes": {cause: round(count / games, 2) for cause, count in causes.most_common()},
    }
