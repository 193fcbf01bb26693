"""Same Page through the real voice driver: how soon the next reader is called, and what that cuts short."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from benchmarks.clips import at_level
from benchmarks.conditions import BABBLE_BELOW, response
from benchmarks.game_night.adapter import hosted
from benchmarks.game_night.cast import Speech
from benchmarks.game_night.floor import Floor
from benchmarks.game_night.score import Score, word_error, words
from benchmarks.latency import Race, race_readings
from benchmarks.live import live_game
from benchmarks.players import SCRIPT
from benchmarks.report import Bench, Row, share
from benchmarks.speakers.tables import FIRST_ROUND, SPEECH_DB, Table
from voice.audio.sound import RATE, Samples, silence

_ECHO_GAIN, _ECHO_SAMPLES = 0.4, 7200
_SETTLED = 3.0  # seconds after a reading, by which the host has called the next reader for the last time
_PAUSES = (0.6, 1.6)  # seconds
_INTO_THE_NAME = (0.0, 0.5)  # seconds after the host's first sound
_POLL = 0.02


@dataclass
class _Readings:
    waits: list[float] = field(default_factory=list)  # to the host's first sound, where that came after the end
    broken_into: list[bool] = field(default_factory=list)
    cut_short: list[bool] = field(default_factory=list)
    paused_cut_short: list[bool] = field(default_factory=list)  # of those that were given a pause
    texts: list[tuple[str, str]] = field(default_factory=list)


def rows(tables: Iterable[Table], bench: Bench) -> Iterator[Row]:
    """On a simulated clock, so no time is counted for computing."""
    found = _Readings()
    for number, table in enumerate(tables):
        with _seated(table, number, bench) as floor:
            _play(table, floor, found)
    wait, error = float(np.median(found.waits)), word_error(found.texts)
    yield Row("End of a reading to the next name, waiting only", f"median {wait:.2f} s", "", {"reading_wait": wait})
    for name, measure, target in (
        ("cut_short", "Readings left cut short", "1%"),
        ("broken_into", "The host began to speak in a pause", ""),
        ("paused_cut_short", "Two sentences 0.6 to 1.6 s apart, cut short", ""),
    ):
        counted = getattr(found, name)
        yield Row(measure, share(sum(counted), len(counted)), target, {name: sum(counted) / max(1, len(counted))})
    yield Row("Word error", f"{error:.1%}", "", {"readings_word_error": error})


def early(tables: Iterable[Table], bench: Bench) -> Iterator[Row]:
    """From the third round, every other reader begins over their own name. The others type, which calls the next."""
    texts: list[tuple[str, str]] = []
    for number, table in enumerate(tables):
        with _seated(table, number, bench) as floor:
            floor.pause()
            for at in table.rounds:
                floor.enter("Narrator, we're ready")
                for seat in _called(floor):
                    if at < FIRST_ROUND:
                        _read(table, floor, seat, [at], _Readings())
                    else:
                        texts += _type_then_read_early(table, floor, seat, at)
                _end_round(floor)
    lost = sum(not written for _, written in texts)
    short = sum(bool(written) and _stops_early(said, written) for said, written in texts)
    for name, measure, count in (("lost", "not taken", lost), ("short", "two words or more short", short)):
        figure = {f"early_{name}": count / max(1, len(texts))}
        yield Row(f"Readings begun over the name, {measure}", share(count, len(texts)), "", figure)
    error = word_error([pair for pair in texts if pair[1]])
    yield Row("Word error of those taken", f"{error:.1%}", "", {"early_word_error": error})


def speed(tables: Iterable[Table], bench: Bench) -> Iterator[Row]:
    """In real time, against the baseline. Run it on a machine that is doing nothing else."""
    to_a_name, to_the_groups = Race(bench), Race(bench)
    for table in tables:
        rounds = [[table.room.carried(table.sentence(seat, at)) for seat in table.seats] for at in table.rounds]
        with live_game(bench.recogniser, _echo(table), voices=bench.speech_config.voices) as game:
            game.air.say(np.resize(_babble(table), RATE * 600) * np.float32(10 ** (-3 / 20)))  # as its players are
            race_readings(to_a_name, to_the_groups, game, rounds)
    yield to_a_name.row("reading", "3x", "End of a reading to the next name")
    yield to_the_groups.row("last_reading", "", "End of a round's last reading to the groups")


@contextmanager
def _seated(table: Table, seed: int, bench: Bench) -> Iterator[Floor]:
    with hosted("same-page", SCRIPT["players"], seed, _echo(table), bench.speech_config.voices) as host:
        floor = Floor(host, score := Score())
        floor.murmur(_babble(table))
        yield floor
        floor.close()
    bench.note("\n".join(score.transcript))


def _echo(table: Table) -> Samples:
    return _ECHO_GAIN * response(table.room.room, 0.0)[:_ECHO_SAMPLES]


def _babble(table: Table) -> Samples:
    below = BABBLE_BELOW.get(table.room.condition)
    return silence(1) if below is None else at_level(table.room.babble, SPEECH_DB - below)


def _play(table: Table, floor: Floor, found: _Readings) -> None:
    """Only the readings are spoken. In one more round, everybody reads two sentences with a pause between them."""
    floor.pause()
    for number in range(len(table.rounds) + 1):
        floor.enter("Narrator, we're ready")
        for seat in _called(floor):
            if number in table.rounds:
                _read(table, floor, seat, [number], found if number >= FIRST_ROUND else _Readings())
            else:
                _read(table, floor, seat, [0, number], paused := _Readings())
                found.paused_cut_short += paused.cut_short
        _end_round(floor)


def _end_round(floor: Floor) -> None:
    while floor.view["phase"] != "writing":
        floor.enter("Narrator, no groups" if floor.question != "groups" or floor.view["groups"] else "yes")


def _called(floor: Floor) -> Iterator[int]:
    while floor.view["phase"] == "reading":
        yield SCRIPT["players"].index(floor.view["turn"])


def _read(table: Table, floor: Floor, seat: int, sentences: list[int], found: _Readings) -> None:
    name, said = floor.view["turn"], " ".join(table.clips[seat][at].text for at in sentences)
    first, *more = (table.sentence(seat, at) for at in sentences)
    sound = np.concatenate([first, *(part for one in more for part in (silence(table.chance.uniform(*_PAUSES)), one))])
    time.sleep(table.chance.uniform(0.2, 0.8))
    mark, began = floor.mark, time.monotonic()
    floor.speak(Speech(table.room.carried(sound), len(sound) / RATE), f"{name} reads: {said}")
    ended = time.monotonic()
    floor.pause(_SETTLED)
    floor.settle(mark)
    written, sounded = floor.view["readings"].get(name) or "", floor.first_sound(began)
    found.texts.append((said, written))
    found.broken_into.append(sounded is not None and sounded < ended)
    found.cut_short.append(bool(written) and _stops_early(said, written) and found.broken_into[-1])
    found.waits += [sounded - ended] if sounded is not None and sounded >= ended else []
    if floor.view["turn"] == name:
        floor.enter("Narrator, pass")


def _type_then_read_early(table: Table, floor: Floor, seat: int, sentence: int) -> list[tuple[str, str]]:
    """What the next reader said and what was written, if there is a next."""
    typed = time.monotonic()
    floor.type(f"Narrator, my sentence is {table.clips[seat][sentence].text.capitalize()}.")
    while floor.first_sound(typed) is None:
        time.sleep(_POLL)
    if (following := next(_called(floor), None)) is None:
        floor.pause()
        return []
    name, said, sound = floor.view["turn"], table.clips[following][sentence].text, table.sentence(following, sentence)
    time.sleep(table.chance.uniform(*_INTO_THE_NAME))
    floor.speak(Speech(table.room.carried(sound), len(sound) / RATE), f"{name} reads: {said}")
    floor.pause(_SETTLED)
    written = floor.view["readings"].get(name) or ""
    if floor.view["turn"] == name:
        floor.enter("Narrator, pass")
    return [(said, written)]


def _stops_early(said: str, written: str) -> bool:
    """Only a host that began to speak before the end can have cut it, and then two words or more are missing."""
    return len(words(written)) <= len(words(said)) - 2
