"""Fits the classifier, and replaces grammars/en/classifier.npz.

    python -m benchmarks.wordings.fit [SPEECH_DIR…] [--talk FILE…] [--without SOURCE…]

The transcripts of the recordings in each SPEECH_DIR (their `fit` side) are further examples of a reading, and of talk.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.wordings.descent import Lesson, descend
from benchmarks.wordings.showing import Shown, from_arguments, repeated
from grammars.classifier.labels import context, labels
from grammars.classifier.network import WEIGHTS, Floats, Network
from tabletale.encoder import sentence_encoder

_FEWEST = 3  # examples with a feature


def fit(shown: Sequence[Shown], encode: Callable[[str], Floats]) -> Network:
    counts = Counter(feature for one in shown for feature in one.features)
    moments = {(id(scope), route): (scope, route) for one in shown for scope, route in one.ways}
    names = [
        *(name for name in counts if counts[name] >= _FEWEST),
        *(n for way in moments.values() for n in context(*way)),
    ]
    rows = {name: at for at, name in enumerate(dict.fromkeys(names))}
    columns = {label: at for at, label in enumerate(sorted({one.label for one in shown}))}
    ways = {
        key: ([rows[name] for name in context(*way)], np.isin(list(columns), labels(*way)))
        for key, way in moments.items()
    }
    vectors, lessons = {text: encode(text) for text in {one.sentence for one in shown}}, []
    for one in repeated(shown):
        known = [rows[name] for name in one.features if name in rows]
        own = [ways[id(scope), route] for scope, route in one.ways]
        lessons.append(Lesson(known, vectors[one.sentence], columns[one.label], own))
    return Network.of(rows, columns, *descend(lessons, len(rows), len(columns)))


def main() -> None:
    shown = from_arguments(__doc__)
    encoder = sentence_encoder()
    assert encoder
    network = fit(shown, encoder.purpose)
    network.save(WEIGHTS)
    print(f"{len(shown)} wordings, {len(network.rows)} features, {len(network.columns)} labels.")


if __name__ == "__main__":
    main()
