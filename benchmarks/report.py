"""The command line that both speech benchmarks share: run sections, print a table, end with one line of JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks.clips import Clips, MissingClipsError
from tabletale import backends
from tabletale.errors import TabletaleError
from tabletale.speech_config import SpeechConfig
from voice.errors import VoiceError
from voice.recognition.recogniser import Recogniser


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str
    figures: Mapping[str, float | None]


@dataclass(frozen=True)
class Bench:
    clips: Clips
    speech_config: SpeechConfig
    verbose: bool

    @cached_property
    def recogniser(self) -> Recogniser:
        return self.speech_config.recogniser()

    def note(self, *details: object) -> None:
        if self.verbose:
            print(*details, file=sys.stderr, flush=True)


Section = Callable[[Bench], Iterator[Row]]


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(1, total):.1%})"


def main(description: str, sections: Mapping[str, Section]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, metavar="DIR", help="holds read/, words/, noise/ and rooms/")
    parser.add_argument("--only", nargs="+", choices=list(sections), default=list(sections), help="these sections")
    parser.add_argument("--sample", type=int, metavar="N", help="at most N clips or tries of each kind")
    parser.add_argument("--stt", default="whisper", metavar="ENGINE", help="whisper, vosk or tcp://HOST:PORT")
    parser.add_argument("--stt-model", type=Path, metavar="DIR", help="a Vosk model of your own")
    parser.add_argument("--quality", type=backends.Quality, choices=list(backends.Quality), default="balanced")
    parser.add_argument("--verbose", action="store_true", help="name each miss, on standard error")
    given = parser.parse_args()
    if not given.folder.is_dir():
        parser.error(f"there is no folder {given.folder}")
    if given.sample is not None and given.sample < 1:
        parser.error("--sample must be 1 or more")
    bench = Bench(
        Clips(given.folder, given.sample), SpeechConfig(given.stt, given.quality, given.stt_model), given.verbose
    )
    try:
        bench.speech_config.check()
        figures = run(bench, {name: sections[name] for name in given.only})
    except (TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    print(json.dumps({name: None if value is None else round(value, 4) for name, value in figures.items()}))


def run(bench: Bench, sections: Mapping[str, Section]) -> dict[str, float | None]:
    figures: dict[str, float | None] = {}
    _print("Measure", "Result", "Target")
    for name, section in sections.items():
        try:
            for row in section(bench):
                _print(row.measure, row.result, row.target)
                figures |= row.figures
        except MissingClipsError as missing:
            _print(name, f"skipped: {missing}", "")
    return figures


def _print(measure: str, result: str, target: str) -> None:
    print(f"{measure:44} {result:64} {target}".rstrip(), flush=True)
