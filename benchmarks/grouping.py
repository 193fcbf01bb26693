"""How well the referee groups labelled rounds, beside simpler methods.

    python -m benchmarks.grouping FILE [--pairs TSV] [--spoken HEARD]

FILE holds a JSON object a line, with `story`, `sentences`, `groups` and `kind` (see docs/developers/benchmarks.md).
"""

import argparse
import csv
import json
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz import fuzz, utils

from benchmarks import grouping_scores as scores
from benchmarks.grouping_scores import Method, Results, Round
from benchmarks.grouping_speech import write_heard
from tabletale.downloads import ensure
from tabletale.errors import BadInputError, TabletaleError
from tabletale.referee import Referee, normalising
from tabletale.referee.encoder import Encoder
from tabletale.referee.linkage import Table
from voice.errors import VoiceError

RATED_PAIRS = "stsb-dev-captions.tsv"
THRESHOLDS = [step / 100 for step in range(5, 100)]


@dataclass(frozen=True)
class Contender:
    likeness: Method
    threshold: float | None = None
    """None if it is to be cross-validated on the rounds at hand."""


def token_set(story: Sequence[str], sentences: Sequence[str]) -> Table:
    ratio = partial(fuzz.token_set_ratio, processor=utils.default_process)
    return [[ratio(one, other) / 100 for other in sentences] for one in sentences]


def plain_cosine(encoder: Encoder, story: Sequence[str], sentences: Sequence[str]) -> Table:
    vectors = [encoder.embed(encoder.tokens(normalising.tidy(text))) for text in sentences]
    return [[float(one @ other) for other in vectors] for one in vectors]


def contenders() -> dict[str, Contender]:
    minilm = ensure("minilm")
    referees = {"MiniLM alone": Referee(minilm), "referee": Referee(minilm, ensure("deberta-nli"))}
    return {
        "rapidfuzz": Contender(token_set),
        "plain cosine": Contender(partial(plain_cosine, Encoder(minilm))),
        **{name: Contender(referee.likeness, referee.classifier.threshold) for name, referee in referees.items()},
    }


def cross_validate(tables: Sequence[tuple[Round, Table]]) -> Results:
    """Groups each round with the threshold that gives the best F1 on the other folds."""
    results: list[tuple[Round, scores.Groups]] = []
    for seen, unseen in scores.folds(tables):
        quality = {threshold: scores.pairwise_f1(scores.grouped(seen, threshold)) or 0 for threshold in THRESHOLDS}
        results += scores.grouped(unseen, max(quality, key=quality.__getitem__))
    return results


def measure(contender: Contender, rounds: Sequence[Round]) -> dict[str, Any]:
    tables, seconds = [], []
    for round_ in rounds:
        start = time.perf_counter()
        tables.append((round_, contender.likeness(round_.story, round_.sentences)))
        seconds.append(time.perf_counter() - start)
    results = cross_validate(tables) if contender.threshold is None else scores.grouped(tables, contender.threshold)
    return {"scores": scores.by_kind(results), "median_ms": round(statistics.median(seconds) * 1000, 1)}


def compare(title: str, methods: dict[str, Contender], rounds: Sequence[Round]) -> dict[str, Any]:
    # With too few rounds to fill the folds, only a shipped threshold says anything.
    able = {name: one for name, one in methods.items() if one.threshold is not None or len(rounds) >= scores.FOLDS}
    report = {name: measure(contender, rounds) for name, contender in able.items()}
    print(f"{title}: exact scorers and pairwise F1")
    scores.show({name: figures["scores"] for name, figures in report.items()})
    print(f"{'median ms':<14}" + "".join(f"{figures['median_ms']:>16}" for figures in report.values()), flush=True)
    return report


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share their mean rank."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return [float(rank) for rank in (np.cumsum(counts) - (counts - 1) / 2)[places]]


def load_ratings(path: Path) -> list[tuple[list[str], float]]:
    try:
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            rated = [([row["sentence1"], row["sentence2"]], float(row["score"])) for row in rows]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BadInputError(f"{path} is not a file of rated pairs ({error}).") from error
    if len({rating for _, rating in rated}) < 2:
        raise BadInputError(f"{path} needs at least two different ratings.")
    return rated


def correlate(methods: dict[str, Contender], rated: list[tuple[list[str], float]]) -> dict[str, float]:
    people = ranks([rating for _, rating in rated])
    report = {}
    for name, contender in methods.items():
        likeness = ranks([contender.likeness([], pair)[0][1] for pair, _ in rated])
        report[name] = round(float(np.corrcoef(people, likeness)[0, 1]), 3)
    print(f"Spearman correlation with people's ratings of {len(rated)} pairs, with no story")
    print(" " * 14 + "".join(f"{value:>16.2f}" for value in report.values()))
    return report


def run(path: Path, pairs: Path | None, spoken: Path | None) -> dict[str, Any]:
    rounds, rated = scores.load(path), load_ratings(pairs) if pairs else None
    training = scores.load(scores.TRAINING_ROUNDS)
    seen = sum(round_ in training for round_ in rounds)
    print(f"The baselines' thresholds are cross-validated ({scores.FOLDS} folds). The referees are as shipped,")
    print(f"and were fitted on {seen} of these {len(rounds)} rounds.")
    if seen:
        print("That flatters them: benchmarks.grouping_fit gives their cross-validated scores.")
    methods = contenders()
    report = {"rounds": len(rounds), "fitted_on": seen, "methods": compare("As written", methods, rounds)}
    if spoken:
        write_heard(path, spoken)
        report["spoken"] = compare("Spoken and transcribed", methods, scores.load(spoken))
    if rated:
        report["spearman"] = correlate(methods, rated)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the referee on labelled rounds.")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--pairs", type=Path, metavar="TSV", help=f"rated pairs (default: {RATED_PAIRS} beside FILE)")
    parser.add_argument("--spoken", type=Path, metavar="HEARD", help="also speak the rounds; keeps what is heard here")
    options = parser.parse_args()
    beside = options.file.parent / RATED_PAIRS
    try:
        print(json.dumps(run(options.file, options.pairs or (beside if beside.exists() else None), options.spoken)))
    except TabletaleError as error:
        parser.exit(error.exit_code, f"{error}\n")
    except (VoiceError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
