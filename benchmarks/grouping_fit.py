"""Fits the referee's classifiers to the model-labelled rounds in grouping_rounds.jsonl.

    python -m benchmarks.grouping_fit [--write]

It prints cross-validated scores. DeBERTa's adapter was fitted on other rounds.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from benchmarks import grouping_scores as scores
from benchmarks.grouping_scores import Round
from tabletale.downloads import ensure
from tabletale.errors import TabletaleError
from tabletale.referee.classifier import WEIGHTS, Evidence, PairClassifier
from tabletale.referee.comparison import Comparison, Models
from tabletale.referee.linkage import Table

Array = NDArray[np.float64]

MINILM_EVIDENCE = ["same_news", "denial"]
BOTH_EVIDENCE = [*MINILM_EVIDENCE, "same_event"]
# As written, scores are nearly level from 0.3 to 0.5. A misheard word lowers a likeness, so the low end is taken.
THRESHOLDS = {"minilm": 0.3, "both": 0.3}
_PENALTY = 1.0
_NEWTON_STEPS = 10


@dataclass(frozen=True)
class Example:
    round: Round
    evidence: list[Evidence]
    """For each pair of sentences, in the order of `pairs`."""

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.round.sentences)), 2))

    def table(self, classifier: PairClassifier) -> tuple[Round, Table]:
        table: Table = np.eye(len(self.round.sentences)).tolist()
        for (one, other), evidence in zip(self.pairs, self.evidence, strict=True):
            table[one][other] = table[other][one] = classifier.probability(evidence)
        return self.round, table


def gather(models: Models, round_: Round) -> Example:
    comparison = Comparison(models, tuple(round_.story))
    return Example(round_, [comparison.evidence(*pair) for pair in combinations(round_.sentences, 2)])


def regress(columns: Array, labels: Array) -> Array:
    """Ridge logistic regression by Newton's method: a weight for each column, then the bias."""
    columns = np.c_[columns, np.ones(len(columns))]
    weights = np.zeros(columns.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(columns @ weights / 2)) / 2
        curvature = (columns.T * (chances * (1 - chances))) @ columns + _PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, columns.T @ (chances - labels) + _PENALTY * weights)
    return weights


def fit(examples: Sequence[Example], names: list[str], threshold: float) -> PairClassifier:
    raw = np.array([[evidence[name] for name in names] for example in examples for evidence in example.evidence])
    labels = np.array([pair in scores.pairs(one.round.groups) for one in examples for pair in one.pairs], dtype=float)
    mean, spread = raw.mean(axis=0), np.maximum(raw.std(axis=0), 1e-9)
    fitted = regress((raw - mean) / spread, labels)
    weights = fitted[:-1] / spread
    named = {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}
    return PairClassifier(named, bias=round(float(fitted[-1] - weights @ mean), 4), threshold=threshold)


def cross_validate(examples: Sequence[Example], fitter: Callable[[Sequence[Example]], PairClassifier]) -> scores.Scores:
    results: list[tuple[Round, scores.Groups]] = []
    for seen, unseen in scores.folds(examples):
        classifier = fitter(seen)
        results += scores.grouped([example.table(classifier) for example in unseen], classifier.threshold)
    return scores.by_kind(results)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the referee's classifiers.")
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS.name}")
    options = parser.parse_args()
    try:
        models = Models(ensure("minilm"), ensure("deberta-nli"))
        examples = [gather(models, round_) for round_ in scores.load(scores.TRAINING_ROUNDS)]
    except TabletaleError as error:
        parser.exit(error.exit_code, f"{error}\n")
    fitters: dict[str, Callable[[Sequence[Example]], PairClassifier]] = {
        "minilm": partial(fit, names=MINILM_EVIDENCE, threshold=THRESHOLDS["minilm"]),
        "both": partial(fit, names=BOTH_EVIDENCE, threshold=THRESHOLDS["both"]),
    }
    print(f"Exact scorers and pairwise F1 on {len(examples)} rounds, cross-validated ({scores.FOLDS} folds).")
    scores.show({name: cross_validate(examples, fitter) for name, fitter in fitters.items()})
    if options.write:
        classifiers = {name: asdict(fitter(examples)) for name, fitter in fitters.items()}
        WEIGHTS.write_text(json.dumps(classifiers) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
