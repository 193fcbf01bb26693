"""Punctuation for words that came with none, as people type them and some recognisers write them.

The matcher parts a request from its reason, and a reading from its lead-in, at the commas. The marks serve only
that, and are never kept. `python -m benchmarks.wordings.tune` fits the model.
"""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from grammars.scope import Scope

if TYPE_CHECKING:
    from grammars.classifier.network import Floats

WEIGHTS = Path(__file__).parents[1] / "en" / "punctuation.npz"
MARKS = ("", ",", ".", "?")
LONGEST = 32  # words

_PLAIN_WORDS = re.compile(r"[\w'’-]+( [\w'’-]+)+")


def lacks_marks(text: str, scope: Scope) -> bool:
    """And could be given them."""
    return bool(scope.encoder and scope.classify and text.count(" ") < LONGEST and _PLAIN_WORDS.fullmatch(text))


def punctuated(text: str, scope: Scope) -> str:
    """Unchanged if it has any marks of its own."""
    if not (scope.encoder and lacks_marks(text, scope)):
        return text
    words = text.split()
    rows, (own, before) = scope.encoder.clauses(tuple(word.casefold() for word in words)), _weights()
    scores = rows @ own
    scores[:-1] += rows[1:] @ before
    return " ".join(word + MARKS[best] for word, best in zip(words, scores.argmax(axis=1), strict=True))


def unpunctuated(text: str) -> str:
    return re.sub(f"[{''.join(MARKS)}]", "", text)


@cache
def _weights() -> tuple["Floats", "Floats"]:
    """What a word says of the mark after it, and of the mark before it."""
    import numpy as np  # which the host's first words do not wait for

    with np.load(WEIGHTS) as file:
        return file["own"].astype(np.float32), file["before"].astype(np.float32)
