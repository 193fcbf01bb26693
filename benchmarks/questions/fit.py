"""Fits the look-up of answers about the rules, and replaces grammars/en/answers.npz.

python -m benchmarks.questions.fit
"""

import random
from collections.abc import Iterator

from benchmarks.conversations import moments
from benchmarks.questions.written import GRAMMARS, Asked, questions
from benchmarks.wordings.fitting import Labelled, fitted
from benchmarks.wordings.situations import DATA, entries
from grammars.answers import NO_ANSWER, WEIGHTS, context, features
from tabletale import downloads
from tabletale.encoder import sentence_encoder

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
    ways = {one: (tuple(context(one)), (*one.answers, NO_ANSWER)) for one in GRAMMARS}

    def labelled(one: Asked) -> Labelled:
        own = [ways[grammar] for grammar in one.grammars]
        return Labelled(features(one.text), encoder.meaning(one.text), one.label, own, _REPEATS)

    network = fitted(list(map(labelled, asked)))
    network.save(WEIGHTS)
    print(f"{len(asked)} questions, {len(network.rows)} features, {len(network.columns) - 1} answers.")


if __name__ == "__main__":
    main()
