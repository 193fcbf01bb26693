"""Which words of an utterance are the reading, where talk may come before or after it.

A tuned MiniLM scores each word as the reading's first and as its last, as a question-answering model marks an answer.
`python -m benchmarks.wordings.tune_span` fits it.
"""

import math
import re
from dataclasses import dataclass
from functools import cache

import numpy as np

from grammars.classifier.network import WEIGHTS, Floats
from grammars.grammar import Kind
from grammars.scope import Encoder
from grammars.text.sentences import sentences
from grammars.text.words import fold

SPAN_ADAPTER = WEIGHTS.with_name("span.npz")
LONGEST = 48  # words

# Words that are dropped in silence must not be the story's. Chosen on games and lines that were held out of the fit.
_SURELY_OUTSIDE, _SURELY_WITHOUT_A_PAUSE = 0.85, 0.96


@dataclass(frozen=True)
class Span:
    start: int  # in words, as spaces part them
    stop: int
    talk: float  # the chance that there is no reading at all


def can_judge(words: list[str]) -> bool:
    """It knows only English, and would take any other script for talk."""
    letters = "".join(filter(str.isalpha, fold("".join(words))))
    return bool(letters) and letters.isascii() and len(words) <= LONGEST


def shown(words: list[str], kind: str) -> list[str]:
    """The first stands for "no reading". MiniLM ignores case, so a capital inside a sentence gets a mark."""
    opens = [True, *(word.rstrip('"”').endswith((".", "!", "?", "…")) for word in words)]
    marked = (
        f"^{word}" if word[0].isupper() and not (first or re.match(r"I\b", word)) else word
        for word, first in zip(words, opens, strict=False)
    )
    return [f"{kind}:", *marked]


def find(words: list[str], kind: Kind, encoder: Encoder) -> Span:
    """Each end is moved in only as far as is nearly certain."""
    firsts, lasts = (encoder.by_word(tuple(shown(words, kind))) @ _head()).T
    begins_later, ends_sooner = _chances(firsts[1:])[::-1].cumsum()[::-1], _chances(lasts[1:]).cumsum()
    likely = (at for at in range(1, len(words)) if max(begins_later[at], ends_sooner[at - 1]) >= _SURELY_OUTSIDE)
    bars = {at: _bar(words[:at], words[at:], kind) for at in likely}
    start = max((at for at, bar in bars.items() if begins_later[at] >= bar), default=0)
    stop = min((at for at, bar in bars.items() if at > start and ends_sooner[at - 1] >= bar), default=len(words))
    return Span(start, stop, float(_chances(firsts)[0]))


def _bar(before: list[str], after: list[str], kind: Kind) -> float:
    """No cut is made beside mere signs, in quotation marks, or after the "T." of "T. rex"."""
    if not (can_judge(before) and can_judge(after)) or len(re.findall('["“”]', " ".join(before))) % 2:
        return math.inf
    if before[-1].endswith(".") and len(sentences(f"{before[-1]} {after[0].title()}")) == 1:
        return math.inf
    paused = not before[-1][-1].isalnum() or (kind == "title" and after[0][0].isupper())
    return _SURELY_OUTSIDE if paused else _SURELY_WITHOUT_A_PAUSE if before[1:] else math.inf


def _chances(scores: Floats) -> Floats:
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)), np.float32)


@cache
def _head() -> Floats:
    with np.load(SPAN_ADAPTER) as stored:
        return np.asarray(stored["head"], np.float32)
