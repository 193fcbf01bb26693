"""How often the host hears an answer that begins as its question ends, or a little sooner, as people's answers do.

python -m benchmarks.early_answers DIR [DIR...]

It plays at the `table`, on the simulated clock of `game_night`. Neither the host's echo alone, nor table talk that runs
through the end of the same question, should make a move.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.clips import MissingClipsError
from benchmarks.game_night import adapter
from benchmarks.game_night.cast import WORDINGS, Cast, Speech
from benchmarks.game_night.floor import Floor
from benchmarks.game_night.score import Score
from benchmarks.players import SCRIPT
from benchmarks.split import SPLITS, VOICES, Recordings
from tabletale.errors import TabletaleError
from voice.errors import VoiceError

_STARTS = (-0.6, -0.3, -0.1, 0.1, 0.6)  # seconds after the host's last sound
_TALK_SECONDS, _TALK_BEFORE = 1.5, 0.5
_SEATS = 3
_PATIENCE = 3.0


@dataclass(frozen=True)
class _Question:
    game: str
    way: tuple[str, ...]  # typed lines that lead to it
    answers: tuple[str, ...]  # keys in game_night's wordings


_READINGS = tuple(SCRIPT["sentences"][:_SEATS])
_QUESTIONS = (
    _Question("same-page", ("we're ready", *_READINGS), ("yes",)),
    _Question("byob", (), ("first", "second")),
    _Question("byob", ("the first one", "everyone's got it", *_READINGS), ("award",)),
)


def _repeated(floor: Floor) -> float:
    """Has the host repeat its question to a silent table. Returns how long that takes."""
    began = time.monotonic()
    floor.enter("Narrator, repeat")
    length = floor.last_sound() - began
    floor.pause(_PATIENCE)
    return length


def _over_the_question(floor: Floor, speech: Speech, note: str, after: float) -> None:
    floor.type("Narrator, repeat")
    time.sleep(after)
    floor.speak(speech, note)
    floor.pause(_PATIENCE)


def _trials(cast: Cast, floor: Floor, question: _Question) -> Iterator[tuple[str, bool]]:
    """Each kind of sound, and whether it made a move."""
    asked, before, chance = floor.question, floor.view, cast.chance("answers")
    speaker, named, *_ = sorted(cast.names, key=lambda name: name != floor.view.get("picker"))
    for start in chance.sample([*_STARTS, None], len(_STARTS) + 1):
        length = _repeated(floor)
        yield "echo", floor.view != before
        if floor.view != before:
            return
        if start is None:
            _over_the_question(floor, cast.talk(chance, _TALK_SECONDS), "(table talk)", length - _TALK_BEFORE)
        else:
            wordings = cast.ours(WORDINGS["commands"][chance.choice(question.answers)]["own"])
            text = chance.choice(wordings).format(name=named)
            _over_the_question(floor, cast.saying(speaker, text), f"{start:+} s: {text}", length + start)
        yield "talk" if start is None else f"{start:+} s", (moved := floor.view != before)
        if moved or floor.question != asked:
            floor.enter("Narrator, undo" if moved else "Narrator, never mind")
        if (floor.question, floor.view) != (asked, before):
            return


def measure(recordings: Recordings, seeds: range, verbose: bool) -> dict[str, tuple[int, int]]:
    moves, trials = Counter[str](), Counter[str]()
    for seed in seeds:
        cast, question = Cast(recordings, "table", seed, _SEATS), _QUESTIONS[seed % len(_QUESTIONS)]
        with adapter.hosted(question.game, cast.names, seed, cast.echo()) as host:
            floor = Floor(host, score := Score())
            floor.murmur(cast.babble())
            floor.pause()
            for line in question.way:
                floor.enter(line)
            for kind, moved in _trials(cast, floor, question):
                moves[kind] += moved
                trials[kind] += 1
            floor.close()
        print(*(score.transcript if verbose else ()), sep="\n", end="\n" * verbose, file=sys.stderr)
    return {kind: (moves[kind], trials[kind]) for kind in (*(f"{start:+} s" for start in _STARTS), "talk", "echo")}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.early_answers", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--split", choices=SPLITS, default="report", help="tune on fit only (default: report)")
    add("--tables", type=int, default=24, metavar="N", help="each tries every start once (default: 24)")
    add("--seed", type=int, default=0, metavar="N", help="of the first table; the others count on from it")
    add("--verbose", action="store_true", help="print transcripts on standard error")
    given = parser.parse_args()
    try:
        (recordings := Recordings(tuple(given.folders), given.split)).read()
        adapter.download(VOICES[given.split])
        found = measure(recordings, range(given.seed, given.seed + given.tables), given.verbose)
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    for kind, (moves, trials) in found.items():
        print(f"{kind:7} made a move in {moves} of {trials}")
    print(json.dumps(found))


if __name__ == "__main__":
    main()
