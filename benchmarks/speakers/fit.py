"""Fits the model that tells voices apart, on the `fit` side of the split, and writes its weights.

python -m benchmarks.speakers.fit DIR [DIR...] [--untranscribed FOLDER]
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.clips import MissingClipsError, trimmed
from benchmarks.conditions import Condition, acoustics
from benchmarks.resolver import fitting
from benchmarks.speakers.variations import as_another, at_one_sitting
from benchmarks.split import Recordings
from voice.audio.files import load
from voice.audio.sound import FRAME_SECONDS, RATE, Samples
from voice.speakers.features import features
from voice.speakers.model import WEIGHTS, Model, evidence, sound_of
from voice.speakers.stretches import stretches
from voice.speakers.voices import Voiceprint, combined

_SPEEDS = np.geomspace(0.77, 1.34, 18).round(2).tolist()  # twice as many gained nothing
_FEW_SPEEDS = _SPEEDS[2::3]  # for a speaker of whom there is one clip
_PIECE = 5 * RATE // 2  # of such a clip
_SITTINGS, _SENTENCES = 2, 4  # for each speed, and at each sitting
_LONGEST = 5 * RATE
_SIZE = 200  # of a voiceprint
_RIDGE = 0.3
_HALF_TRUSTED = 0.6  # a direction in which voices differ by this variance, where a second of one voice has 1
_ROOM_SHARE = 0.2  # of the change from one room to another, which a player who moves in their chair may bring
_FOLDS = 5
_CONDITIONS: tuple[Condition, ...] = ("table", "table", "close", "far")
_TABLES = 250  # for each fold and condition
_STRANGERS = 0.2  # of the trials

Sentence = list[Voiceprint]  # stretch by stretch
Trial = tuple[Voiceprint, dict[int, Voiceprint], int]  # some speech, the voices of a table, and whose it is


@dataclass(frozen=True)
class Sitting:
    """One voice in one room. The vectors are the features, with no projection."""

    speaker: str
    speed: float
    sentences: list[Sentence]


def measured(samples: Samples) -> Sentence:
    spans = stretches(samples)
    return [Voiceprint(features(sound_of(samples, span)), (span[1] - span[0]) * FRAME_SECONDS) for span in spans]


def spoken(recordings: Recordings) -> dict[str, list[Samples]]:
    return {name: [trimmed(one.samples)[:_LONGEST] for one in clips] for name, clips in recordings.readers().items()}


def in_pieces(folder: Path) -> dict[str, list[Samples]]:
    """Each file is one speaker's."""
    clips = {path.name: load(path) for path in sorted(folder.glob("*.flac"))}
    long_enough = {name: clip for name, clip in clips.items() if len(clip) >= _SENTENCES * _PIECE}
    if not long_enough:
        raise MissingClipsError(f"{folder} has no FLAC file of {_SENTENCES * _PIECE // RATE} seconds or more.")
    return {name: np.array_split(clip, len(clip) // _PIECE) for name, clip in long_enough.items()}


def sittings(
    speech: dict[str, list[Samples]], babbles: Sequence[Samples], speeds: Sequence[float] = _SPEEDS
) -> Iterator[Sitting]:
    chance = np.random.default_rng(0)
    for speaker, sentences in speech.items():
        for speed in speeds:
            order = np.resize(chance.permutation(len(sentences)), (_SITTINGS, _SENTENCES))
            for some in order:
                heard = at_one_sitting([as_another(sentences[at], speed) for at in some], babbles, chance)
                yield Sitting(speaker, speed, list(filter(None, map(measured, heard))))


def projection(sat: Sequence[Sitting]) -> tuple[Samples, Samples]:
    """Linear discriminant analysis, with weak directions shrunk. Returns the mean of the features too."""
    prints = [[one for sentence in sitting.sentences for one in sentence] for sitting in sat]
    rooms = np.array([combined(own).vector for own in prints])
    wander = np.array(
        [(one.vector - room) * one.seconds**0.5 for own, room in zip(prints, rooms, strict=True) for one in own]
    )
    scale, mean = wander.std(axis=0) + 1e-3 * wander.std(), rooms.mean(axis=0)
    wander, by_voice = wander / scale, ((rooms - mean) / scale).reshape(-1, _SITTINGS, len(mean))
    voices = by_voice.mean(axis=1)
    moves = (by_voice - voices[:, np.newaxis]).reshape(-1, len(mean))
    within = wander.T @ wander / len(wander) + _ROOM_SHARE * moves.T @ moves / len(moves)
    within += _RIDGE * np.eye(len(mean))
    solved = np.linalg.solve(within, voices.T)
    sizes, axes = (part[..., -_SIZE:] for part in np.linalg.eigh(voices @ solved))
    directions = solved @ axes / np.sqrt(sizes + _HALF_TRUSTED * len(voices))
    return mean, (directions / scale[:, np.newaxis]).astype(np.float32)


def in_rooms(recordings: Recordings, speech: dict[str, list[Samples]], fold: int) -> Iterator[list[list[Sentence]]]:
    """These speakers' sentences in one recorded room after another."""
    for at, condition in enumerate(_CONDITIONS):
        room = acoustics(recordings, condition, fold + at)
        yield [list(filter(None, (measured(room.heard(one)) for one in own))) for own in speech.values()]


def trials(speakers: list[list[Sentence]], chance: Random) -> Iterator[Trial]:
    for _ in range(_TABLES):
        stranger, *seated = (chance.sample(own, len(own)) for own in chance.sample(speakers, chance.randint(2, 7)))
        rounds = chance.randint(1, 5)
        known = {at: combined([one for said in own[1 : 1 + rounds] for one in said]) for at, own in enumerate(seated)}
        for at, own in [*enumerate(seated), *[(-1, stranger)] * (chance.random() < _STRANGERS * len(seated))]:
            start = chance.randrange(len(own[0]))
            yield combined(own[0][start : start + chance.choice((1, 1, 2, 9))]), known, at


def calibration(found: Sequence[Trial]) -> Samples:
    examples = [
        fitting.Example(
            [{f"{at:02}": value for at, value in enumerate(row)} for row in evidence(heard, known).tolist()],
            [seat == whose for seat in known],
        )
        for heard, known, whose in found
    ]
    weights = fitting.fit(examples, {})
    return np.array([weights.get(name, 0.0) for name in examples[0].rivals[0]], dtype=np.float32)


def projected(speakers: list[list[Sentence]], project: Callable[[Samples], Samples]) -> list[list[Sentence]]:
    return [[[Voiceprint(project(one.vector), one.seconds) for one in said] for said in own] for own in speakers]


def fit(recordings: Recordings, untranscribed: Path | None = None) -> Model:
    """The odds are calibrated on speakers whom the projection has not met, as a table's will be."""
    speech, chance, found = spoken(recordings), Random(0), list[Trial]()
    if len(speech) < 8 * _FOLDS:
        raise MissingClipsError(f"Fitting needs {8 * _FOLDS} readers, and the fit split has {len(speech)}.")
    babbles, further = (
        [one.samples for one in recordings.noise("babble")],
        in_pieces(untranscribed) if untranscribed else {},
    )
    sat = [*sittings(speech, babbles), *sittings(further, babbles, _FEW_SPEEDS)]
    for fold in range(_FOLDS):
        unmet = {name: speech[name] for name in sorted(speech)[fold::_FOLDS]}
        mean, directions = projection([one for one in sat if one.speaker not in unmet])
        for speakers in in_rooms(recordings, unmet, fold):
            found += trials(projected(speakers, lambda vector: (vector - mean) @ directions), chance)  # noqa: B023
    return Model(*projection(sat), calibration(found))


def save(model: Model) -> None:
    np.savez(WEIGHTS, mean=model.mean, projection=model.projection.astype(np.float16), calibration=model.calibration)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speakers.fit", description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/")
    parser.add_argument("--untranscribed", type=Path, metavar="FOLDER", help="a FLAC file each of further speakers")
    given = parser.parse_args()
    try:
        save(fit(Recordings(tuple(given.folders), "fit"), given.untranscribed))
    except MissingClipsError as error:
        sys.exit(str(error))
    print(f"Wrote {WEIGHTS}")


if __name__ == "__main__":
    main()
