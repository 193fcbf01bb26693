"""From named features and labels to a fitted network."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.wordings.descent import Lesson, descend
from grammars.classifier.network import Floats, Network

_FEWEST = 3  # examples with a feature

Way = tuple[tuple[str, ...], tuple[str, ...]]  # the features of a moment, and the labels that it allows


@dataclass(frozen=True)
class Labelled:
    features: Sequence[str]
    vector: Floats
    label: str
    ways: Sequence[Way]  # each way that it could have come
    repeats: int = 1


def fitted(examples: Sequence[Labelled]) -> Network:
    counts = Counter(feature for one in examples for feature in one.features)
    every = dict.fromkeys(way for one in examples for way in one.ways)
    names = [*(name for name in counts if counts[name] >= _FEWEST), *(name for moment, _ in every for name in moment)]
    rows = {name: at for at, name in enumerate(dict.fromkeys(names))}
    columns = {label: at for at, label in enumerate(sorted({one.label for one in examples}))}
    ways = {way: ([rows[name] for name in way[0]], np.isin(list(columns), way[1])) for way in every}
    lessons: list[Lesson] = []
    for one in examples:
        known = [rows[name] for name in one.features if name in rows]
        lessons += [Lesson(known, one.vector, columns[one.label], [ways[way] for way in one.ways])] * one.repeats
    return Network.of(rows, columns, *descend(lessons, len(rows), len(columns)))
