"""How often the host hears an answer that begins before it has finished speaking, as people's answers do.

python -m benchmarks.early_answers DIR [DIR...]

It plays at the `table`, on the simulated clock of `game_night`. Neither the host's echo alone, nor table talk at the
same moments, should make a move.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from benchmarks.clips import MissingClipsError
from benchmarks.game_night import adapter
from benchmarks.game_night.cast import WORDINGS, Cast, Speech
from benchmarks.game_night.floor import Floor, View
from benchmarks.game_night.score import Score
from benchmarks.players import SCRIPT
from benchmarks.split import SPLITS, VOICES, Recordings
from grammars.grammar import grammar_of
from tabletale.errors import TabletaleError
from voice.errors import VoiceError

_FROM_THE_END = {f"{start:+} s": start for start in (-0.6, -0.3, -0.1, 0.1, 0.6)}  # from the host's last sound
_IN_THE_PAUSE = {"early in the pause": 0.15, "late in the pause": 0.4}  # seconds into the one before "Right?"
_OVER_A_LINE = {"call, a third in": 1 / 3, "call, two thirds in": 2 / 3}
_OBJECTIONS = (
    "No.",
    "Wait, no.",
    "No, thanks.",
    "Not me.",
    "Nope.",
    "I'd rather not.",
    "No, I don't want that.",
    "Nah.",
)
_TALK_SECONDS = 1.5
_CONSENT_SECONDS = 6.0  # about as long as the host takes to say that it will record
_SEATS = 3
_PATIENCE = 3.0


@dataclass(frozen=True)
class _Line:
    """Seconds from when the host was asked for it."""

    last_pause: float
    end: float

    def start(self, moment: str) -> float:
        if moment in _IN_THE_PAUSE:
            return self.last_pause + _IN_THE_PAUSE[moment]
        return self.end * _OVER_A_LINE[moment] if moment in _OVER_A_LINE else self.end + _FROM_THE_END[moment]


@dataclass(frozen=True)
class _Question:
    game: str
    way: tuple[str, ...]  # typed lines that lead to it
    answers: tuple[str, ...]  # keys in game_night's wordings
    moments: tuple[str, ...]  # talk is tried at the first


_READINGS = tuple(SCRIPT["sentences"][:_SEATS])
_QUESTIONS = (
    _Question("same-page", ("we're ready", *_READINGS), ("yes",), (*_IN_THE_PAUSE, *_IN_THE_PAUSE, *_FROM_THE_END)),
    _Question("byob", (), ("first", "second"), (*_FROM_THE_END,)),
    _Question("byob", ("the first one", "everyone's got it", *_READINGS), ("award",), (*_FROM_THE_END,)),
    _Question("byob", ("the first one",), ("found",), (*_OVER_A_LINE,) * 2),
    _Question("same-page", (), ("ready",), (*_OVER_A_LINE,) * 2),
)


def _repeated(floor: Floor) -> _Line:
    """Has the host repeat itself to a silent table."""
    began = time.monotonic()
    floor.enter("Narrator, repeat")
    line = _Line(floor.last_pause() - began, floor.last_sound() - began)
    floor.pause(_PATIENCE)
    return line


def _over_the_host(floor: Floor, speech: Speech, note: str, after: float) -> None:
    floor.type("Narrator, repeat")
    time.sleep(after)
    floor.speak(speech, note)
    floor.pause(_PATIENCE)


def _effect(floor: Floor, typed: str) -> View:
    floor.enter(typed)
    view = floor.view
    floor.enter("Narrator, undo")
    return view


def _trials(cast: Cast, floor: Floor, question: _Question) -> Iterator[tuple[str, str]]:
    """Each kind of sound, and whether it made the right move, a wrong one or none."""
    asked, before, chance = floor.question, floor.view, cast.chance("answers")
    speaker, named, *_ = sorted(cast.names, key=lambda name: name != floor.view.get("picker"))
    meant = {key: _effect(floor, WORDINGS["commands"][key]["plain"].format(name=named)) for key in question.answers}
    for moment in chance.sample([*question.moments, "talk"], len(question.moments) + 1):
        line, key = _repeated(floor), chance.choice(question.answers)
        yield "echo", "none" if floor.view == before else "wrong"
        if floor.view != before:
            return
        if moment == "talk":
            _over_the_host(floor, cast.talk(chance, _TALK_SECONDS), "(table talk)", line.start(question.moments[0]))
        else:
            text = chance.choice(cast.ours(WORDINGS["commands"][key]["own"])).format(name=named)
            _over_the_host(floor, cast.saying(speaker, text), f"{moment}: {text}", line.start(moment))
        moved, right = floor.view != before, floor.view == meant[key] and moment != "talk"
        yield moment, "right" if right else "wrong" if moved else "none"
        if moved or floor.question != asked:
            floor.enter("Narrator, undo" if moved else "Narrator, never mind")
        if (floor.question, floor.view) != (asked, before):
            return


def _objections(cast: Cast, floor: Floor) -> Iterator[tuple[str, str]]:
    """A no, or table talk, anywhere in the host's reply to another player's yes to recording."""
    chance, refused = cast.chance("objections"), grammar_of("table").line("recording.refused")
    for kind in ("no to recording", "talk"):
        floor.enter("Narrator, stop recording")
        text, mark = chance.choice(cast.ours(_OBJECTIONS)), floor.mark
        floor.type("Narrator, keep recordings")
        time.sleep(chance.uniform(0, _CONSENT_SECONDS))
        floor.speak(cast.talk(chance, _TALK_SECONDS) if kind == "talk" else cast.saying(cast.names[0], text), kind)
        floor.pause(_PATIENCE)
        yield kind, "none" if refused not in floor.since(mark, "say") else "wrong" if kind == "talk" else "right"


def measure(recordings: Recordings, seeds: range, verbose: bool) -> dict[str, Counter[str]]:
    kinds = *_IN_THE_PAUSE, *_FROM_THE_END, *_OVER_A_LINE, "no to recording", "talk", "echo"
    found = {kind: Counter[str]() for kind in kinds}
    for seed in seeds:
        cast, question = Cast(recordings, "table", seed, _SEATS), _QUESTIONS[seed % len(_QUESTIONS)]
        with adapter.hosted(question.game, cast.names, seed, cast.echo()) as host:
            floor = Floor(host, score := Score())
            floor.murmur(cast.babble())
            floor.pause()
            for line in question.way:
                floor.enter(line)
            for kind, outcome in chain(_trials(cast, floor, question), _objections(cast, floor)):
                found[kind][outcome] += 1
            floor.close()
        print(*(score.transcript if verbose else ()), sep="\n", end="\n" * verbose, file=sys.stderr)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.early_answers", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--split", choices=SPLITS, default="report", help="tune on fit only (default: report)")
    add("--tables", type=int, default=25, metavar="N", help="they take the questions in turn (default: 25)")
    add("--seed", type=int, default=0, metavar="N", help="of the first table; the others count on from it")
    add("--verbose", action="store_true", help="print transcripts on standard error")
    given = parser.parse_args()
    try:
        (recordings := Recordings(tuple(given.folders), given.split)).read()
        adapter.download(VOICES[given.split])
        found = measure(recordings, range(given.seed, given.seed + given.tables), given.verbose)
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    for kind, moves in found.items():
        print(f"{kind:20} of {moves.total()}: {moves['right']} right, {moves['wrong']} wrong")
    print(json.dumps(found))


if __name__ == "__main__":
    main()
