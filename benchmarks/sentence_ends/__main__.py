"""Fits the judge of whether a sentence is over, on the `fit` side of the split, and writes its weights.

python -m benchmarks.sentence_ends DIR [DIR...] --untranscribed FOLDER
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.adapting.rooms import Rooms
from benchmarks.adapting.texts import unreported
from benchmarks.clips import Clip, MissingClipsError
from benchmarks.conversations.moments import lines
from benchmarks.sentence_ends import pauses
from benchmarks.sentence_ends.pauses import Pause
from benchmarks.split import Recordings
from tabletale import backends, downloads
from tabletale.errors import TabletaleError
from voice.audio.sound import Samples
from voice.backends.whisper import sentence_ends
from voice.backends.whisper.recogniser import Whisper
from voice.errors import VoiceError
from voice.turns.pauses import KNOWN_READER

_LINES = 1000
# What a pause inside a sentence counts for. Books and broken-off lines have far more of them than a fluent player.
_IN_A_PASSAGE, _IN_A_LINE = 0.5, 0.15
_RIDGE, _RIDGE_OF_MARKS = 300.0, 3.0  # on features of unit variance
_STEPS = 8


def _pauses(recordings: Recordings, untranscribed: Path, whisper: Whisper) -> Iterator[tuple[Pause, float]]:
    """Learners' sentences are all short, so fluent passages and longer lines keep length from deciding."""
    rooms, chance = Rooms(recordings), np.random.default_rng(0)
    if not (passages := sorted(untranscribed.glob("*.flac"))):
        raise MissingClipsError(f"{untranscribed} holds no .flac files.")
    for clip in unreported(recordings.read("ocean"), replace(recordings, split="report")):
        yield from _weighted(pauses.pauses(clip.samples, rooms, chance), 1.0)
    for path in passages:
        yield from _weighted(pauses.of_a_passage(Clip(path), rooms, whisper, chance), _IN_A_PASSAGE)
    sentences = lines("fit", "story_sentences")
    for _ in range(_LINES):
        yield from _weighted(pauses.of_a_line(sentences, rooms, chance), _IN_A_LINE)


def _weighted(found: Iterable[Pause], unfinished: float) -> Iterator[tuple[Pause, float]]:
    """The shortest pauses are left out, since the host always waits for longer."""
    return ((one, 1.0 if one.finished else unfinished) for one in found if one.seconds >= KNOWN_READER)


def fitted(features: Samples, finished: Samples, counts: Samples) -> Samples:
    """Logistic regression by Newton's method. The last weight is the bias."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    values = np.column_stack([(features - mean) / spread, np.ones(len(features))])
    ridge = np.full(values.shape[1], _RIDGE)
    ridge[: sentence_ends.MARKS], ridge[-1] = _RIDGE_OF_MARKS, 0
    weights = np.zeros(values.shape[1])
    for _ in range(_STEPS):
        given = 1 / (1 + np.exp(-values @ weights))
        curve = (values.T * (counts * given * (1 - given))) @ values + np.diag(ridge)
        weights += np.linalg.solve(curve, values.T @ (counts * (finished - given)) - ridge * weights)
    plain = weights[:-1] / spread
    return np.append(plain, weights[-1] - plain @ mean).astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sentence_ends", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--untranscribed", type=Path, required=True, metavar="FOLDER", help="clear speech, as .flac files")
    given = parser.parse_args()
    examples = []
    try:
        whisper = Whisper(downloads.ensure(backends.WHISPER_MODELS[backends.Quality.BALANCED]))
        for pause, count in _pauses(Recordings(tuple(given.folders), "fit"), given.untranscribed, whisper):
            found = whisper.end_features(pause.samples, whisper.transcribe(pause.samples, careful=True).text)
            if found is not None:
                examples.append((found, pause.finished, count))
    except (MissingClipsError, TabletaleError, VoiceError) as error:
        sys.exit(str(error))
    features, finished, counts = (np.array(column, dtype=np.float32) for column in zip(*examples, strict=True))
    np.save(sentence_ends.BASE_EN, fitted(features, finished, counts))
    print(f"Fitted on {len(finished)} pauses, of which {finished.sum():.0f} ended a sentence.")


if __name__ == "__main__":
    main()
