"""The arithmetic behind the referee's figures and weights."""

from itertools import combinations, islice
from pathlib import Path
from random import Random

import numpy as np
import pytest

from benchmarks import grouping_scores as scores
from benchmarks.adapting.deberta.pairs import Pairs
from benchmarks.grouping import ranks
from benchmarks.grouping_fit import Example, fit
from benchmarks.grouping_scores import Round
from tabletale.errors import BadInputError

FITTED_ON = scores.TRAINING_ROUNDS, scores.ADAPTER_ROUNDS
ROUND = Round(["It began."], ["a", "b", "c", "d", "e"], [[0, 1, 2], [3, 4]], "any")


def test_only_the_largest_groups_score_but_every_pair_counts() -> None:
    assert scores.by_kind([(ROUND, [[0, 1, 2]])])["all"] == {"exact_scorers": 1, "pairwise_f1": 0.857}
    assert scores.exact_scorers([(ROUND, [[0, 1], [3, 4]])]) == 0


def test_each_item_is_tried_once_and_never_on_what_it_fitted() -> None:
    folds = list(scores.folds(range(12)))
    assert sorted(item for _, unseen in folds for item in unseen) == list(range(12))
    assert all(set(seen).isdisjoint(unseen) for seen, unseen in folds)


def test_equal_values_share_a_rank() -> None:
    assert ranks([5.0, 1.0, 5.0, 9.0]) == [2.5, 1, 2.5, 4]


def test_fitting_weighs_most_the_evidence_that_tells() -> None:
    random = np.random.default_rng(0)
    names = [f"cue_{number}" for number in range(20)]

    def example() -> Example:
        pairs = list(combinations(range(5), 2))
        values = random.normal(3, 1, (len(pairs), len(names)))
        values[:, 7] += [10 * (pair in scores.pairs(ROUND.groups)) for pair in pairs]
        return Example(ROUND, [dict(zip(names, row, strict=True)) for row in values.tolist()])

    classifier = fit([example() for _ in range(20)], names, threshold=0.5)
    assert max(classifier.weights, key=classifier.weights.get) == "cue_7"
    assert scores.grouped([example().table(classifier)], classifier.threshold) == [(ROUND, ROUND.groups)]


def test_the_adapter_has_met_no_story_that_the_weights_are_fitted_on() -> None:
    one, other = ({tuple(one.story) for one in scores.load(path)} for path in FITTED_ON)
    assert one.isdisjoint(other)


def test_the_adapter_is_given_pairs_with_their_rounds_labels_and_some_misheard() -> None:
    texts = ["The cat sat on it.", "A cat was sitting there.", "The bat flew off it."]
    pairs = list(islice(Pairs([Round(["It began."], texts, [[0, 1]], "any")], Random(0)).endless(), 300))
    whole = [pair for pair in pairs if {pair.one, pair.other} <= set(texts)]
    assert 100 < len(whole) < 250
    assert {frozenset((pair.one, pair.other)) for pair in whole if pair.alike} == {frozenset(texts[:2])}


@pytest.mark.parametrize("path", FITTED_ON)
def test_the_training_rounds_have_disjoint_groups_of_their_own_sentences(path: Path) -> None:
    for round_ in scores.load(path):
        members = [index for group in round_.groups for index in group]
        assert len(members) == len(set(members) & set(range(len(round_.sentences)))), round_


@pytest.mark.parametrize("text", ["", "{", '{"story": []}'])
def test_a_bad_file_is_named(tmp_path: Path, text: str) -> None:
    path = tmp_path / "rounds.jsonl"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BadInputError, match=path.name):
        scores.load(path)
