"""Two published networks, measured beside what the host uses. Each is a file that whoever runs this supplies."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from operator import itemgetter
from pathlib import Path

import numpy as np

from benchmarks.report import Bench, Row, share
from benchmarks.speakers.tables import SEATS, Table
from tabletale import speech
from voice.audio.sound import FRAME, RATE, Samples
from voice.backends.whisper.network import log_mel
from voice.inference.loading import load
from voice.speakers.model import shipped
from voice.speakers.stretches import stretches
from voice.speakers.voices import combined
from voice.turns.pauses import sounds_finished

Embed = Callable[[Samples], Samples]

_KNOWN_READINGS = 3
_TAIL = RATE // 4  # of the room, after the last word
_PAUSE = 8  # frames
_SMART_TURN_SECONDS = 8


def campplus(tables: Iterable[Table], model: Path) -> Iterator[Row]:
    """The same clips for both, and the nearest voice by cosine, with no speech detector and no bar."""
    network, seated = load(model), list(tables)
    name = network.get_inputs()[0].name

    def theirs(samples: Samples) -> Samples:
        vector = network.run(None, {name: _filter_banks(samples)})[0][0]
        return np.asarray(vector / np.linalg.norm(vector))

    def ours(samples: Samples) -> Samples:
        return combined([shipped().voiceprint(samples, span) for span in stretches(samples)]).vector

    trials = [_trial(table) for table in seated]
    for label, key, embed in (("Ours", "ours", ours), ("CAM++", "campplus", theirs)):
        scores = np.concatenate([_cosines(readings, calls, embed) for readings, calls in trials])
        seats = np.resize(np.arange(SEATS), len(scores))
        own, right = scores[np.arange(len(scores)), seats], scores.argmax(axis=1) == seats
        refused = float((scores[np.arange(SEATS) != seats[:, np.newaxis]] < np.quantile(own, 0.05)).mean())
        result = f"{share(int(right.sum()), len(right))}; {refused:.0%} of others refused when 5% of own are"
        yield Row(
            f"{label}: nearest of five, for 1 s",
            result,
            "",
            {f"{key}_nearest": float(right.mean()), f"{key}_refused": refused},
        )


def _trial(table: Table) -> tuple[list[list[Samples]], list[Samples]]:
    readings = [[_in_room(table, table.sentence(seat, at)) for at in range(_KNOWN_READINGS)] for seat in table.seats]
    return readings, [_in_room(table, table.call(seat, _KNOWN_READINGS - 1)) for _ in range(4) for seat in table.seats]


def _in_room(table: Table, samples: Samples) -> Samples:
    return table.room.heard(samples)[: len(samples) + _TAIL]


def _cosines(readings: list[list[Samples]], calls: list[Samples], embed: Embed) -> Samples:
    voices = np.array([np.mean([embed(one) for one in own], axis=0) for own in readings])
    voices, heard = (one - voices.mean(axis=0) / 2 for one in (voices, np.array([embed(one) for one in calls])))
    voices, heard = (one / np.linalg.norm(one, axis=1, keepdims=True) for one in (voices, heard))
    return np.asarray(heard @ voices.T)


def _filter_banks(samples: Samples) -> Samples:
    """Kaldi's, less their mean."""
    slices = np.lib.stride_tricks.sliding_window_view(samples, 400)[::160]
    level = slices - slices.mean(axis=1, keepdims=True)
    emphasised = level - 0.97 * np.concatenate([level[:, :1], level[:, :-1]], axis=1)
    logs = np.log(np.abs(np.fft.rfft(emphasised * np.hanning(400) ** 0.85, 512)) ** 2 @ _triangles() + 1e-7)
    return np.asarray(logs - logs.mean(axis=0), dtype=np.float32)[np.newaxis]


@cache
def _triangles() -> Samples:
    edges, pitches = (
        np.linspace(np.log1p(20 / 700), np.log1p(8000 / 700), 82),
        np.log1p(np.fft.rfftfreq(512, 1 / RATE) / 700),
    )
    return np.array([np.interp(pitches, edges[at : at + 3], (0, 1, 0)) for at in range(80)], dtype=np.float32).T


def smart_turn(tables: Iterable[Table], model: Path, bench: Bench) -> Iterator[Row]:
    """Each sentence is judged at its end, and at its first pause of a quarter of a second."""
    network, language = load(model), speech.language()
    verdicts: dict[bool, list[tuple[bool, bool]]] = {True: [], False: []}
    for table in tables:
        for sentence in (table.sentence(seat, at) for seat in table.seats for at in table.rounds):
            spans = stretches(sentence)
            pauses = [one[1] * FRAME for one, after in pairwise(spans) if after[0] - one[1] >= _PAUSE]
            for end in (*pauses[:1], len(sentence)):
                sound = _in_room(table, sentence[: end + 2 * FRAME])
                by_rule = sounds_finished(bench.recogniser.transcribe(sound, careful=True).text, language)
                by_network = network.run(None, {"input_features": _for_smart_turn(sound)})[0].item() > 0.5
                verdicts[end == len(sentence)].append((by_rule, by_network))
    for label, key, judge in (
        ("The words", "rules", itemgetter(0)),
        ("Smart Turn", "smart_turn", itemgetter(1)),
        ("Both", "both", all),
    ):
        ends, pauses = ([judge(one) for one in verdicts[over]] for over in (True, False))
        result = f"ends {share(sum(ends), len(ends))}; pauses {share(sum(pauses), len(pauses))}"
        figures = {f"{key}_ends": sum(ends) / len(ends), f"{key}_pauses": sum(pauses) / max(1, len(pauses))}
        yield Row(f"{label}: taken as finished", result, "", figures)


def _for_smart_turn(samples: Samples) -> Samples:
    """The last eight seconds, with silence before them, at unit variance."""
    size = _SMART_TURN_SECONDS * RATE
    window = np.pad(samples[-size:], (max(0, size - len(samples)), 0))
    return log_mel((window - window.mean()) / (window.std() + 1e-7), _SMART_TURN_SECONDS, 80)
