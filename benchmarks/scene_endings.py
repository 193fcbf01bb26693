"""Fits the weights that find a misheard "end scene", on the `fit` side of the split, and prints them.

python -m benchmarks.scene_endings DIR [DIR...] [--clips N]
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.random import Generator

from benchmarks.adapting.rooms import Rooms
from benchmarks.clips import MissingClipsError, at_level, trimmed
from benchmarks.grouping_fit import regress
from benchmarks.resolver import voices
from benchmarks.split import Recordings
from grammars.data import word_list
from tabletale import backends, downloads
from tabletale.errors import TabletaleError
from voice.audio.sound import RATE, Samples, Sound, silence
from voice.backends.whisper.recogniser import Whisper
from voice.errors import VoiceError
from voice.language import as_sentence, words
from voice.recognition import endings

_LOOKALIKES = (
    "And then.",
    "He ran.",
    "I see.",
    "Indeed.",
    "And so.",
    "Any day.",
    "Insane!",
    "In the sea.",
    "Anything.",
)
_ENDED, _A_SHORT_LINE, _AFTER_STORY = 0.4, 0.35, 0.65  # shares: of all clips, of the others, and of those with a line
_LEVEL = -26  # dB


def _clip(recordings: Recordings, ends: bool, chance: Generator) -> Samples:
    """Real speech, a synthesised last line, or one after the other."""
    read = recordings.read()
    story = at_level(trimmed(read[chance.integers(len(read))].samples)[-5 * RATE :], _LEVEL)
    if not ends and chance.random() > _A_SHORT_LINE:
        return story
    text = as_sentence(str(chance.choice(word_list("scene_endings") if ends else _LOOKALIKES)))
    sound = voices.said(str(chance.choice(voices.FOR_FITTING)), text, 1.0).trimmed()
    line = at_level(Sound(sound.samples, round(sound.rate * chance.uniform(0.9, 1.12))).at(RATE), _LEVEL)
    return np.concatenate([story, silence(chance.uniform(0.1, 0.8)), line]) if chance.random() < _AFTER_STORY else line


def fitted(examples: list[tuple[tuple[float, ...], bool]]) -> dict[str, list[float]]:
    """Each list has a weight for each score, and then the bias. Only some clips have a last phrase."""
    by_model = {
        "whole": [(scores[:1], ends) for scores, ends in examples],
        "phrase": [(scores, ends) for scores, ends in examples if scores[1:]],
    }
    return {
        name: regress(*(np.array(column, float) for column in zip(*rows, strict=True))).round(2).tolist()
        for name, rows in by_model.items()
    }


def measure(recordings: Recordings, count: int) -> dict[str, object]:
    """The new weights, and what the shipped ones make of the same clips."""
    whisper = Whisper(downloads.ensure(backends.WHISPER_MODELS[backends.Quality.BALANCED]))
    rooms, chance, phrases = Rooms(recordings), np.random.default_rng(0), word_list("scene_endings")
    examples, shipped = [], Counter[str]()
    for ends in map(bool, chance.random(count) < _ENDED):
        samples = rooms.heard(np.concatenate([silence(0.6), _clip(recordings, ends, chance), silence(0.3)]), chance)
        if not words(text := whisper.transcribe(samples, careful=True).text):
            continue
        examples.append((endings.evidence(whisper, samples, text, phrases), ends))
        found = endings.find_ending(whisper, samples, text, phrases)
        outcome = "left as written" if found is None else "ended" if found.sure else "asked"
        shipped[f"{'an ending' if ends else 'no ending'}, {outcome}"] += 1
    return {**fitted(examples), "shipped": dict(sorted(shipped.items()))}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scene_endings", description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/")
    parser.add_argument("--clips", type=int, default=1100, metavar="N")
    given = parser.parse_args()
    try:
        print(json.dumps(measure(Recordings(tuple(given.folders), "fit"), given.clips)))
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
