"""Fits the look-up of answers about the rules, and replaces grammars/en/answers.npz.

python -m benchmarks.questions.fit
"""

import random
from collections import Counter
from collections.abc import Iterator

import numpy as np

from benchmarks.conversations import moments
from benchmarks.questions.written import GRAMMARS, Asked, questions
from benchmarks.wordings.descent import Lesson, descend
from benchmarks.wordings.situations import DATA, entries
from grammars.answers import NO_ANSWER, WEIGHTS, context, features
from grammars.classifier.network import Network
from tabletale import downloads
from tabletale.encoder import sentence_encoder

_FEWEST = 3  # questions with a feature
_REPEATS = 3  # the descent's passes suit a far larger set
_OTHERS = 700  # of each kind of words that get no answer from the rules


def _unanswered() -> Iterator[Asked]:
    """Table talk, and the questions that commands answer. Those that teach the game overlap with the rules."""
    remarks, chance = moments.lines("fit", "remarks"), random.Random(0)
    written = [(label, text) for path in sorted(DATA.glob("*.yaml")) for _, label, text in entries(path)]
    calls = [text for label, text in written if not label.startswith(("ask_rules", "explain_")) and text.endswith("?")]
    asking = [text for text in remarks if text.endswith("?")]
    for texts in (asking, remarks, calls):
        yield from (Asked("host", NO_ANSWER, text.removeprefix("Narrator, ")) for text in chance.sample(texts, _OTHERS))


def main() -> None:
    downloads.ensure("minilm")
    encoder, asked = sentence_encoder(), [*questions("fit"), *_unanswered()]
    assert encoder
    counts = Counter(feature for one in asked for feature in features(one.text))
    names = [
        *(name for one in GRAMMARS for name in context(one)),
        *(name for name in counts if counts[name] >= _FEWEST),
    ]
    rows = {name: at for at, name in enumerate(dict.fromkeys(names))}
    columns = {label: at for at, label in enumerate(sorted({one.label for one in asked}))}
    ways = {
        one: ([rows[name] for name in context(one)], np.isin(list(columns), [*one.answers, NO_ANSWER]))
        for one in GRAMMARS
    }
    lessons = [
        Lesson(
            [rows[name] for name in features(one.text) if name in rows],
            encoder.meaning(one.text),
            columns[one.label],
            [ways[grammar] for grammar in one.grammars],
        )
        for one in asked
    ]
    Network.of(rows, columns, *descend(lessons * _REPEATS, len(rows), len(columns))).save(WEIGHTS)
    print(f"{len(asked)} questions, {len(rows)} features, {len(columns) - 1} answers.")


if __name__ == "__main__":
    main()
