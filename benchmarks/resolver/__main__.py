"""Fits the resolver's weights on the fit split, and writes tabletale/understanding/weights.json.

python -m benchmarks.resolver DIR [DIR...] --cache FOLDER [--only-cached] [--only MODEL...]
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.clips import MissingClipsError
from benchmarks.resolver.evidence import both_recognisers, cached, evidence
from benchmarks.resolver.examples import examples, is_usable
from benchmarks.resolver.fitting import Example, fit
from benchmarks.resolver.trials import Trial, for_fitting
from benchmarks.split import Recordings
from tabletale import whole_files
from tabletale.errors import TabletaleError
from tabletale.understanding.scoring import WEIGHTS_FILE, probabilities, shipped
from voice.errors import VoiceError

_FOR = (
    "addressed clarity confidence contrast plain_a_word plain_behind prompted prompted_a_word prompted_behind "
    "bare_plain bare_plain_behind plain voiced words names only_called prompted_log second_a_word second_behind_log "
    "blurted guessed_words talk_around"
)
_AGAINST = (
    "among_talk drops_question_mark drops_words guessed no_command no_speech not_first not_written one_word "
    "one_word_in_talk runs_on stock_phrase too_many_words unclear_name unlike_first bare_not_first bare_unlike_first "
    "speech_left_over free_text"
)
_SIGNS = dict.fromkeys(_FOR.split(), 1) | dict.fromkeys(_AGAINST.split(), -1)  # which way each feature can point
_FOLDS = 4
_BINS = (0.1, 0.5, 0.9)


def _gathered(trials: Sequence[Trial], folder: Path) -> Mapping[str, list[Example]]:
    recogniser, found = cache(both_recognisers), defaultdict(list)
    for trial in filter(is_usable, trials):
        for model, example in examples(trial, evidence(trial, recogniser, folder)):
            found[model].append(example)
    return found


def _calibration(found: Sequence[Example]) -> str:
    """How often a rival is right, by the probability that it got from weights fitted on the other examples."""
    pairs: list[tuple[float, bool]] = []
    for held in np.array_split(np.arange(len(found)), _FOLDS):
        weights = fit([*found[: held[0]], *found[held[-1] + 1 :]], _SIGNS)
        for one in (found[at] for at in held):
            chances = np.array(probabilities(one.rivals, weights))
            pairs += [(chances[np.array(one.right)].sum(), True)] * any(one.right)
            pairs += [(chance, False) for chance, right in zip(chances, one.right, strict=True) if not right]
    given, right = np.array(pairs).T
    bins = [np.digitize(given, _BINS) == at for at in range(len(_BINS) + 1)]
    return "; ".join(f"{given[at].mean():.2f} is {right[at].mean():.2f} of {at.sum()}" for at in bins if at.any())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.resolver", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, words/, noise/ and rooms/")
    add("--cache", type=Path, required=True, metavar="FOLDER", help="keeps what was heard; empty it if hearing changes")
    add("--only-cached", action="store_true", help="leave out the trials that have not been heard yet")
    add(
        "--only",
        nargs="+",
        choices=list(shipped()),
        metavar="MODEL",
        help="leave the other models' weights as they are",
    )
    given = parser.parse_args()
    try:
        given.cache.mkdir(parents=True, exist_ok=True)
        trials = for_fitting(Recordings(tuple(given.folders), "fit"))
        found = _gathered(
            [one for one in trials if not given.only_cached or cached(one, given.cache).exists()], given.cache
        )
    except (MissingClipsError, OSError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    if not found:
        sys.exit(f"{given.cache} holds no trials yet; leave out --only-cached.")
    weights = dict(shipped())
    for model in sorted(found.keys() & (given.only or found)):
        print(f"{model}, {len(found[model])} examples: {_calibration(found[model])}")
        weights[model] = fit(found[model], _SIGNS)
    whole_files.write(WEIGHTS_FILE, json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
