"""Plays whole games by voice at a simulated table, and counts how often the players have to correct the host.

python -m benchmarks.game_night DIR [DIR...]
"""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from benchmarks.clips import MissingClipsError
from benchmarks.conditions import CONDITIONS, Condition
from benchmarks.game_night import adapter
from benchmarks.game_night.games import SEATS, Fixture, play
from benchmarks.game_night.score import Score, figures
from benchmarks.split import SPLITS, VOICES, Recordings
from tabletale.errors import TabletaleError
from voice.errors import VoiceError

_GAMES: dict[Condition, int] = {"close": 3, "table": 6, "far": 3}  # most where the target is


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.game_night", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--split", choices=SPLITS, default="report", help="tune on fit only (default: report)")
    add("--conditions", nargs="+", choices=CONDITIONS, default=CONDITIONS)
    add("--kinds", nargs="+", choices=list(SEATS), default=list(SEATS), help="these games, in turn")
    add("--games", type=_count, metavar="N", help=f"in each condition (default: {_GAMES})")
    add("--rounds", type=_count, default=2, metavar="N", help="the table makes this round the last (default: 2)")
    add("--seats", type=int, choices=range(3, 6), help=f"at every table (default: {SEATS})")
    add("--no-voices", action="store_true", help="as the flag of that name")
    add("--seed", type=int, default=0, metavar="N", help="of the first game; the others count on from it")
    add("--workers", type=_count, default=min(4, os.cpu_count() or 1), metavar="N", help="games at once")
    add("--verbose", action="store_true", help="print each game's transcript on standard error")
    given = parser.parse_args()
    for folder in given.folders:
        if not folder.is_dir():
            parser.error(f"there is no folder {folder}")
    return given


def _fixtures(given: argparse.Namespace) -> list[Fixture]:
    """The hardest condition first, so that no worker is left alone with a long game at the end."""
    folders, kinds = tuple(given.folders), given.kinds
    return [
        # The kinds shift by one after each lap, or each would meet the same few rooms and voices.
        Fixture(
            folders,
            given.split,
            condition,
            kinds[(at + at // len(kinds)) % len(kinds)],
            given.seed + at,
            given.rounds,
            given.seats,
            not given.no_voices,
        )
        for condition in reversed(CONDITIONS)
        if condition in given.conditions
        for at in range(given.games or _GAMES[condition])
    ]


def _play_all(fixtures: Sequence[Fixture], workers: int, verbose: bool) -> dict[str, list[Score]]:
    scores: dict[str, list[Score]] = {}
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    pool = ProcessPoolExecutor(workers, get_context("spawn"), adapter.use_one_core)
    try:
        for fixture, score in zip(fixtures, pool.map(play, fixtures), strict=True):
            scores.setdefault(fixture.condition, []).append(score)
            ending = "" if score.finished else ", unfinished"
            heading = (
                f"{fixture.condition}, {fixture.game}, seed {fixture.seed}: {score.corrections} corrections{ending}"
            )
            print(heading, *(score.transcript if verbose else ()), sep="\n", file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return {condition: scores[condition] for condition in CONDITIONS if condition in scores}


def _report(split: str, found: dict[str, dict[str, Any]]) -> None:
    measures = {name: {condition: one[name] for condition, one in found.items()} for name in next(iter(found.values()))}
    print(f"{'A game':44}", *(f"{condition:>8}" for condition in found))
    for name, values in measures.items():
        if name not in ("causes", "corrections_by_game"):
            print(f"{name.replace('_', ' '):44}", *(f"{'' if one is None else one:>8}" for one in values.values()))
    for condition, causes in measures["causes"].items():
        print(f"\nCauses: {condition}", *(f"{count:6.2f}  {cause}" for cause, count in causes.items()), sep="\n")
    print(json.dumps({"split": split, **measures}))


def main() -> None:
    given = _arguments()
    try:
        Recordings(tuple(given.folders), given.split).read()  # before anything is downloaded
        adapter.download(VOICES[given.split])
        scores = _play_all(_fixtures(given), given.workers, given.verbose)
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    _report(given.split, {condition: figures(games) for condition, games in scores.items()})


if __name__ == "__main__":
    main()
