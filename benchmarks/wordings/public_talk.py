"""Real people's sentences, from files with one on each line. None was said to a host.

Wordings written for a game stay near its subjects, and a classifier that has met only those takes many other
sentences for a yes or a no.
"""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.wordings.situations import DATA, entries
from grammars.data import word_list
from grammars.scope import Encoder
from grammars.text.words import leading, plain_words, split

_LIKE_AN_ANSWER = 0.72  # cosine. "That's a good idea" is a yes, whoever it was said to
_SHORT_ANSWER = 7  # words
_FRAGMENT = (2, 4)  # words
_COMMON_NAMES = r"\b(Tom|Mary|John)\b"


def read(paths: Iterable[Path]) -> list[str]:
    """The names that example sentences use most become the players'."""
    names = cycle(word_list("sample_names"))
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines() if split(line))
    return [re.sub(_COMMON_NAMES, lambda _: next(names), line) for line in lines]


def fragments(texts: Iterable[str]) -> Iterator[str]:
    """A few words of each, as a recogniser writes talk that it only half heard."""
    chance = random.Random(0)
    for words in (text.split() for text in texts):
        if (spare := len(words) - (size := chance.randint(*_FRAGMENT))) > 0:
            part = " ".join(words[(start := chance.randint(0, spare)) : start + size]).rstrip(",.?!")
            yield f"{part[:1].upper()}{part[1:]}."


def no_answers(texts: Sequence[str], encoder: Encoder) -> list[str]:
    """Leaves out those that would be a fair answer to one of the host's questions."""
    answers = np.stack([encoder.meaning(text) for text in _answers()])
    others = (one for one in texts if not _opens_on_yes_or_no(one))
    return [one for one in others if (answers @ encoder.meaning(one)).max() < _LIKE_AN_ANSWER]


def _opens_on_yes_or_no(text: str) -> bool:
    return bool(leading(split(text), "agreements")) or text.startswith(("No,", "Nah,"))


def _answers() -> set[str]:
    written = (one for path in DATA.glob("*.yaml") for one in entries(path))
    said = {plain_words(text): text for _, label, text in written if label not in ("remarks", "story")}
    return {text for words, text in said.items() if "narrator" not in words and len(words.split()) <= _SHORT_ANSWER}
