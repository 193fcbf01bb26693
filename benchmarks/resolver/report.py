"""How often the resolver is right, on the side of the split that nothing was fitted on.

python -m benchmarks.resolver.report DIR [DIR...] [--only SECTION...] [--part K N] [--alone]
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.clips import MissingClipsError
from benchmarks.conditions import Condition
from benchmarks.resolver.evidence import both_recognisers
from benchmarks.resolver.examples import is_usable, meant
from benchmarks.resolver.trials import Trial, written
from benchmarks.split import SPLITS, Recordings
from tabletale import backends
from tabletale.errors import TabletaleError
from voice.audio.sound import RATE
from voice.errors import VoiceError
from voice.recognition.recogniser import Recogniser

_CONDITIONS: tuple[Condition, ...] = ("close", "table")
_OPEN_TO_TALK = ("writing", "groups", "seeking", "judging")
_SHOUT, _SHOUTS = "I've got it!", 40


def _commands(recordings: Recordings) -> Iterator[Trial]:
    for number, (question, text) in enumerate(written(recordings, "commands")):
        yield from (Trial("command", question, text, condition, number, recordings) for condition in _CONDITIONS)


def _answers(recordings: Recordings) -> Iterator[Trial]:
    """Real people's, where the other commands are synthesised."""
    for number, clip in enumerate(one for one in recordings.words() if one.text in ("yes", "no")):
        yield Trial("command", "confirm_end", clip.text, _CONDITIONS[number % 2], number, recordings, clip)


def _shouts(recordings: Recordings) -> Iterator[Trial]:
    return (Trial("command", "seeking", _SHOUT, "table", at, recordings, setting="over talk") for at in range(_SHOUTS))


def _near_misses(recordings: Recordings) -> Iterator[Trial]:
    for number, (question, text) in enumerate(written(recordings, "remarks")):
        yield Trial("talk", question, text, _CONDITIONS[number % 2], number, recordings)


def _talk(recordings: Recordings) -> Iterator[Trial]:
    for number, clip in enumerate((*recordings.noise(), *recordings.read())):
        question, condition = _OPEN_TO_TALK[number // 2 % len(_OPEN_TO_TALK)], _CONDITIONS[number % 2]
        yield Trial("talk", question, "", condition, number, recordings, clip)


SECTIONS: dict[str, Callable[[Recordings], Iterator[Trial]]] = {
    "commands": _commands,
    "answers": _answers,
    "shouts": _shouts,
    "near-misses": _near_misses,
    "talk": _talk,
}


def outcome(trial: Trial, recogniser: Recogniser) -> tuple[str, list[str]]:
    """And the words that the host reacted to."""
    at = trial.moment
    hearing = at.hearing(recogniser)
    heard = [words for frame in trial.sound()[0] for _, words in hearing.feed(frame) if at.meaning(words)]
    reacted = [words for words in heard if at.reacts_to(words)]
    moves = [at.meaning(words) for words in reacted if at.meaning(words) not in ("asks", "call", "wake word")]
    if [at.meaning(words) for words in heard] == ([meant(trial)] if trial.kind == "command" else []):
        result = "right"
    else:
        result = "wrong move" if moves else "asked" if reacted else "ignored" if trial.kind == "command" else "right"
    return result, [words.text for words in reacted]


def _measure(given: argparse.Namespace) -> dict[str, Counter[str]]:
    recordings = Recordings(tuple(given.folders), given.split)
    recogniser = backends.whisper() if given.alone else both_recognisers()
    (part, parts), counts = given.part, dict[str, Counter[str]]()
    for section in given.only:
        for trial in filter(is_usable, list(SECTIONS[section](recordings))[part - 1 :: parts]):
            result, texts = outcome(trial, recogniser)
            count = counts.setdefault(f"{section}, {trial.condition}", Counter())
            count.update({result: 1, "seconds": round(len(trial.clip.samples) / RATE) if trial.clip else 0})
            if given.verbose and result != "right":
                print(trial.name, result, texts, file=sys.stderr, flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.resolver.report", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--only", nargs="+", choices=list(SECTIONS), default=list(SECTIONS), help="these sections")
    add("--split", choices=SPLITS, default="report", help="tune on fit only (default: report)")
    add("--part", nargs=2, type=int, default=(1, 1), metavar=("K", "N"), help="every Nth trial, from the Kth")
    add("--alone", action="store_true", help="with no second opinion")
    add("--verbose", action="store_true", help="name each miss, on standard error")
    given = parser.parse_args()
    if not 1 <= given.part[0] <= given.part[1]:
        parser.error("--part takes K from 1 to N")
    try:
        print(json.dumps({name: +count for name, count in _measure(given).items()}))
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
