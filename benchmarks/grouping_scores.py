"""Labelled rounds, and how proposed groups are scored against them."""

import json
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from grammars.text.closing import Closing
from tabletale.errors import BadInputError
from tabletale.referee.linkage import Table, link

Groups = list[list[int]]
Method = Callable[[Sequence[str], Sequence[str]], Table]
Scores = dict[str, dict[str, float | None]]
Item = TypeVar("Item")

FOLDS = 5
TRAINING_ROUNDS = Path(__file__).with_name("grouping_rounds.jsonl")
ADAPTER_ROUNDS = Path(__file__).parent / "adapting" / "deberta" / "rounds.jsonl"


@dataclass(frozen=True)
class Round:
    story: list[str]
    sentences: list[str]
    groups: Groups
    kind: str


Results = Sequence[tuple[Round, Groups]]


def load(path: Path) -> list[Round]:
    """Without any closing "The End", as the referee gets them in a game."""
    try:
        rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
        rounds = [
            Round(row["story"], [Closing.of(text).rest for text in row["sentences"]], row["groups"], row["kind"])
            for row in rows
        ]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BadInputError(f"{path} is not a file of labelled rounds ({error}).") from error
    if not rounds:
        raise BadInputError(f"{path} holds no rounds.")
    return rounds


def folds(items: Sequence[Item]) -> Iterator[tuple[list[Item], list[Item]]]:
    """What to fit on, and what to try that on."""
    for fold in range(FOLDS):
        yield [item for index, item in enumerate(items) if index % FOLDS != fold], list(items[fold::FOLDS])


def pairs(groups: Groups) -> set[tuple[int, int]]:
    return {pair for group in groups for pair in combinations(sorted(group), 2)}


def scorers(groups: Groups) -> set[int]:
    return {index for group in groups if len(group) == max(map(len, groups)) for index in group}


def pairwise_f1(results: Results) -> float | None:
    """None when there are no pairs to find and none were proposed."""
    right = sum(len(pairs(round_.groups) & pairs(groups)) for round_, groups in results)
    total = sum(len(pairs(round_.groups)) + len(pairs(groups)) for round_, groups in results)
    return round(2 * right / total, 3) if total else None


def exact_scorers(results: Results) -> float:
    return round(statistics.fmean(scorers(round_.groups) == scorers(groups) for round_, groups in results), 3)


def grouped(tables: Sequence[tuple[Round, Table]], threshold: float) -> Results:
    return [(round_, link(table, threshold)) for round_, table in tables]


def by_kind(results: Results) -> Scores:
    kinds = sorted({round_.kind for round_, _ in results})
    parts = {kind: [result for result in results if result[0].kind == kind] for kind in kinds}
    return {
        kind: {"exact_scorers": exact_scorers(part), "pairwise_f1": pairwise_f1(part)}
        for kind, part in {**parts, "all": results}.items()
    }


def show(columns: dict[str, Scores]) -> None:
    print(" " * 14 + "".join(f"{name:>16}" for name in columns))
    for kind in next(iter(columns.values())):
        print(f"{kind:<14}" + "".join(_cell(scores[kind]) for scores in columns.values()))


def _cell(score: dict[str, float | None]) -> str:
    f1 = score["pairwise_f1"]
    return f"{score['exact_scorers']:>11.0%}" + ("    -" if f1 is None else f"{f1:>5.2f}")
