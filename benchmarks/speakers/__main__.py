"""Measures how well voices are told apart, at tables of five real speakers.

python -m benchmarks.speakers DIR [DIR...]
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import report
from benchmarks.clips import Clips, MissingClipsError
from benchmarks.conditions import CONDITIONS
from benchmarks.report import Bench
from benchmarks.speakers import rivals, taking_turns, telling_apart
from benchmarks.speakers.tables import Table, tables
from benchmarks.split import SPLITS, Recordings
from tabletale.errors import TabletaleError
from tabletale.speech_config import SpeechConfig
from voice.errors import VoiceError

_TABLES = {"voices": 14, "turns": 2, "early": 2, "speed": 1, "campplus": 10, "smart-turn": 4}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speakers", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--only", nargs="+", choices=list(_TABLES), default=["voices", "turns", "speed"], help="these sections")
    add("--split", choices=SPLITS, default="report", help="tune on fit only (default: report)")
    add("--condition", choices=CONDITIONS, default="table")
    add("--tables", type=int, metavar="N", help=f"in each section (default: {_TABLES})")
    add("--seed", type=int, default=0, metavar="N", help="of the first table; the others count on from it")
    add("--no-voices", action="store_true", help="for `turns` and `speed`: as the flag of that name")
    add("--campplus", type=Path, metavar="FILE", help="3D-Speaker's CAM++ as ONNX, for the section of that name")
    add("--smart-turn", type=Path, metavar="FILE", help="Pipecat's Smart Turn 3 as ONNX, for the section of that name")
    add("--verbose", action="store_true", help="print transcripts on standard error")
    given = parser.parse_args()
    for section, file in (("campplus", given.campplus), ("smart-turn", given.smart_turn)):
        if section in given.only and not (file and file.is_file()):
            parser.error(f"the section {section} needs --{section} and a file")
    if given.tables is not None and given.tables < 1:
        parser.error("--tables must be 1 or more")
    return given


def main() -> None:
    given = _arguments()
    recordings = Recordings(tuple(given.folders), given.split)
    bench = Bench(Clips(given.folders[0]), SpeechConfig(voices=not given.no_voices), given.verbose)

    def seated(section: str) -> Iterator[Table]:
        return tables(recordings, given.condition, range(given.seed, given.seed + (given.tables or _TABLES[section])))

    sections: dict[str, report.Section] = {
        "voices": lambda _: telling_apart.rows(seated("voices")),
        "turns": lambda bench: taking_turns.rows(seated("turns"), bench),
        "early": lambda bench: taking_turns.early(seated("early"), bench),
        "speed": lambda bench: taking_turns.speed(seated("speed"), bench),
        "campplus": lambda _: rivals.campplus(seated("campplus"), given.campplus),
        "smart-turn": lambda bench: rivals.smart_turn(seated("smart-turn"), given.smart_turn, bench),
    }
    try:
        recordings.read()
        figures = report.run(bench, {name: sections[name] for name in given.only})
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    print(json.dumps({name: None if value is None else round(value, 4) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
