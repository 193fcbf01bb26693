"""Speaks each sentence of some labelled rounds, and writes the rounds again with what was heard.

    python -m benchmarks.grouping_speech FILE HEARD [--table DIR…]

It carries on from the rounds that HEARD already holds. The story is left as written.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from benchmarks.conditions import acoustics
from benchmarks.grouping_scores import load
from benchmarks.split import Recordings
from tabletale import backends
from tabletale.errors import TabletaleError
from tabletale.second_listening.transcribing import Transcriber
from voice.audio.sound import RATE
from voice.errors import VoiceError

PLAYERS_VOICE = "piper-john"


def write_heard(source: Path, target: Path, rooms: Sequence[Path] = ()) -> None:
    """With `rooms`, across a table in each room of their reporting split in turn."""
    done = len(load(target)) if target.exists() and target.stat().st_size else 0
    rounds = load(source)[done:]
    if not rounds:
        return
    voice = backends.piper(PLAYERS_VOICE)
    transcriber = Transcriber(backends.whisper(), backends.SECOND_MODEL)
    for number, round_ in enumerate(rounds, done):
        sounds = [voice.synthesise(sentence).at(RATE) for sentence in round_.sentences]
        if rooms:
            sounds = list(map(acoustics(Recordings(tuple(rooms), "report"), "table", number).heard, sounds))
        heard = [transcriber.final(samples, " ".join(round_.story)) for samples in sounds]
        with target.open("a", encoding="utf-8") as file:
            file.write(json.dumps(asdict(replace(round_, sentences=heard))) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Speak and transcribe labelled rounds.")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("heard", type=Path, metavar="HEARD")
    parser.add_argument("--table", nargs="+", type=Path, default=(), metavar="DIR", help="holds rooms/ and noise/")
    options = parser.parse_args()
    try:
        write_heard(options.file, options.heard, options.table)
    except (TabletaleError, VoiceError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
