"""How quickly the host answers, and what it costs to run. Run it on a machine that is doing nothing else.

python -m benchmarks.latency DIR [--only SECTION...] [--sample N]
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np

from benchmarks import baseline, footprint, report
from benchmarks.clips import at_level, in_room
from benchmarks.hearing import word_error
from benchmarks.live import LiveGame, live_game, wait_until
from benchmarks.paced import paced
from benchmarks.players import SCRIPT, spoken
from benchmarks.report import Bench, Row, share
from benchmarks.table import moment
from tabletale import backends, speech
from tabletale.conversation.effects import Listen
from tabletale.conversation.questions import open_question
from tabletale.conversation.view import view
from tabletale.demo.players import Players
from tabletale.demo.voices import Voices
from voice.audio.sound import FRAME, RATE, Samples, decibels, silence
from voice.language import words
from voice.speaking.synthesiser import sentences

_ECHO_GAIN = 0.3
_PLAYER_DB = -29.0  # about as loud at the microphone as the host's echo
_THINKING_SECONDS = 1.0
_LEARNING_ROUNDS = 2


def _speech_ends(samples: Samples) -> float:
    """By loudness alone, so that neither pipeline's detector decides it."""
    levels = np.array([decibels(samples[start : start + FRAME]) for start in range(0, len(samples), FRAME)])
    last = np.flatnonzero(levels > np.percentile(levels, 95) - 25)[-1]
    return min(len(samples), int(last + 1) * FRAME) / RATE


@dataclass
class Race:
    """The host's replies in real time, and afterwards the baseline's to the same sound."""

    bench: Bench
    ours: list[float] = field(default_factory=list)
    replies: list[tuple[Samples, str]] = field(default_factory=list)
    tries: int = 0

    def run(self, game: LiveGame, samples: Samples) -> bool:
        """False if the host took no notice. Where it broke in, its reply to the rest is the one that is timed."""
        time.sleep(_THINKING_SECONDS)
        samples, self.tries = at_level(samples, _PLAYER_DB), self.tries + 1
        began = game.speak(samples)
        ends = began + _speech_ends(samples)
        replied = game.first_line(ends)
        if replied and (sound := game.first_sound(replied)) and (said := game.said(ends)):
            self.ours.append(sound - ends)
            self.replies.append((samples, sentences(said[0], speech.language())[0]))
            self.bench.note(f"{sound - ends:.2f}", game.heard(began), self.replies[-1][1])
        return bool(game.heard(began))

    def row(self, kind: str, target: str, measure: str = "") -> Row:
        measure = measure or f"End of a {kind} to the reply"
        if not self.ours:
            return Row(measure, "none was answered", target, {f"{kind}_speedup": None})
        voice = backends.piper(backends.HOST_VOICE)
        usual = [baseline.reply_seconds(sound, _speech_ends(sound), reply, voice) for sound, reply in self.replies]
        (median, slow), (their_median, their_slow) = (np.percentile(times, (50, 95)) for times in (self.ours, usual))
        figures = {"speedup": their_median / median, "median": median, "p95": slow, "timed": len(self.ours)}
        figures |= {"baseline_median": their_median, "baseline_p95": their_slow}
        result = (
            f"{figures['speedup']:.2f}x: {median:.2f} s (p95 {slow:.2f}) against {their_median:.2f} s "
            f"(p95 {their_slow:.2f}); {len(self.ours)} of {self.tries} timed"
        )
        return Row(measure, result, target, {f"{kind}_{name}": float(value) for name, value in figures.items()})


def _live(bench: Bench) -> AbstractContextManager[LiveGame]:
    echo = bench.clips.room(0) * _ECHO_GAIN
    return live_game(bench.recogniser, echo, second_model=bench.speech_config.second_model)


def commands(bench: Bench) -> Iterator[Row]:
    race, lines = Race(bench), SCRIPT["timed"][: bench.clips.sample]
    sounds = {line: spoken(number, line) for number, line in enumerate(lines) if isinstance(line, str)}
    with _live(bench) as game:
        game.until_listening(0)
        for line in lines:
            if isinstance(line, list):
                _type(game, line)
            elif race.run(game, sounds[line]):
                game.hush()
            else:
                _type(game, [line])
    yield race.row("command", "4.5x")


def _type(game: LiveGame, lines: Sequence[str]) -> None:
    for line in lines:
        game.type(line)
    game.hush()


def readings(bench: Bench) -> Iterator[Row]:
    """Each seat has one speaker. Every fifth reading ends a round, so its reply also waits for the referee."""
    race, speakers = Race(bench), defaultdict(list)
    for clip in bench.clips.read("libri"):
        speakers[clip.path.name.split("-")[0]].append(clip.samples)
    seats = list(islice(cycle(speakers.values()), len(SCRIPT["players"])))
    rounds = _LEARNING_ROUNDS + math.ceil((bench.clips.sample or 15) / len(seats))
    with _live(bench) as game:
        race_readings(race, race, game, [[own[at % len(own)] for own in seats] for at in range(rounds)])
    yield race.row("reading", "3x")


def race_readings(to_a_name: Race, to_the_groups: Race, game: LiveGame, rounds: Sequence[Sequence[Samples]]) -> None:
    """The first rounds, in which the host learns the voices, are not timed. No name follows a round's last reading."""
    for number, by_seat in enumerate(rounds):
        _type(game, ["Narrator, no groups", "yes", "we're ready"] if number else ["we're ready"])
        while (match := game.host.dialogue.match) and (seat := match.state.reader) is not None:
            race = to_the_groups if len(match.state.readings) == len(by_seat) - 1 else to_a_name
            (race if number >= _LEARNING_ROUNDS else Race(race.bench)).run(game, by_seat[seat])
            game.hush()
            if game.host.dialogue.match and game.host.dialogue.match.state.reader == seat:
                _type(game, ["Narrator, pass"])


def backlog(bench: Bench) -> Iterator[Row]:
    """The same commands after quiet, and each a second after unbroken talk. A sample counts minutes."""
    minutes = bench.clips.sample or 10
    clips = [*bench.clips.noise("talk"), *bench.clips.some(bench.clips.read("libri"), usual=58)]
    talk = np.concatenate([at_level(clip.samples, _PLAYER_DB) for clip in clips])
    long, *more = np.split(np.resize(talk, (minutes * 60 + 60) * RATE), (minutes * 60 + np.arange(0, 60, 10)) * RATE)
    fresh, late = _delay_after(bench, [silence(2)] * 7), _delay_after(bench, [long, *more])
    result = f"{late:.2f} s; after quiet {fresh:.2f} s; medians of 7"
    figures = {"fresh_command_seconds": fresh, "command_after_talk_seconds": late}
    yield Row(f"Command heard after {minutes} minutes of talk", result, "the same", _finite(figures))


def _delay_after(bench: Bench, sounds: Sequence[Samples]) -> float:
    """One listener hears each sound and then a command. One that it misses counts as endless."""
    at, parts, ends = moment("writing"), [], []
    for number, (before, line) in enumerate(zip(sounds, SCRIPT["timed"], strict=False)):
        parts += [before, silence(1), at_level(spoken(number, line), _PLAYER_DB), silence(3)]
        ends.append((sum(map(len, parts)) / RATE - 3, at.meaning(line)))
    heard = list(paced(at.hearing(bench.recogniser), np.concatenate(parts)))
    delays = [
        min((when - end for when, one in heard if when > end and at.meaning(one) == meant), default=np.inf)
        for end, meant in ends
    ]
    bench.note(np.round(delays, 2))
    return float(np.median(delays))


def _finite(figures: dict[str, float]) -> dict[str, float | None]:
    return {name: value if np.isfinite(value) else None for name, value in figures.items()}


def scene(bench: Bench) -> Iterator[Row]:
    """One teller, with pauses from a breath to a long think. A sample counts minutes."""
    at, told = moment("scene", SCRIPT["players"][:3]), []
    parts: list[Samples] = []
    for sentence, pause in zip(cycle(SCRIPT["scene"]), cycle((0.15, 0.3, 2.5, 0.2, 0.8, 0.15, 0.25, 4, 0.4))):
        told.append(sentence)
        parts += [silence(pause), spoken(0, sentence)]
        if sum(map(len, parts)) >= (bench.clips.sample or 5) * 60 * RATE:
            break
    sound = np.concatenate([*parts, silence(0.2), spoken(0, SCRIPT["end_scene"])])
    pieces = list(paced(at.hearing(bench.recogniser), np.concatenate([sound, silence(6)])))
    delay = pieces[-1][0] - len(sound) / RATE if pieces else float("inf")
    said, heard = " ".join([*told, SCRIPT["end_scene"]]), " ".join(piece.text for _, piece in pieces)
    bench.note(heard)
    error, lost = word_error([said], [heard]), len(words(said)) - len(words(heard))
    result = f"{delay:.2f} s; {len(pieces)} pieces, {error:.1%} word error, {-lost:+} words"
    figures = {"scene_seconds": delay, "scene_word_error": error}
    yield Row(f"'End scene' to a {len(sound) / RATE / 60:.0f}-minute scene's last piece", result, "2 s", figures)


def interruptions(bench: Bench) -> Iterator[Row]:
    """Called at any point of a recap, as loud as the host's echo, and timed from the end of the call."""
    tries, stopped = bench.clips.sample or 20, 0
    choices = {"opening": " ".join(SCRIPT["scene"][:4])}
    for room in range(min(5, tries)):
        with live_game(bench.recogniser, bench.clips.room(room) * _ECHO_GAIN, choices=choices) as game:
            game.first_sound(0)
            for number in range(room, tries, 5):
                call = at_level(
                    in_room(spoken(number // 5, SCRIPT["interruption"]), bench.clips.room(room)), _PLAYER_DB
                )
                delay = _interrupt(game, call, after=2 + number * 0.7 % 2.5)
                stopped += delay is not None and delay <= 1
                bench.note(room, number // 5, delay)
    yield Row("'Narrator, stop' stops a recap within 1 s", share(stopped, tries), "90%", {"stopped": stopped / tries})


def _interrupt(game: LiveGame, call: Samples, after: float) -> float | None:
    game.first_sound(game.type("Narrator, read the story"))
    time.sleep(after)
    ends = _speech_ends(call)
    began = game.air.say(call)
    if not wait_until(lambda: game.since(began, Listen), ends + 1.8) or not game.heard(began):
        return None
    time.sleep(0.3)
    return game.air.sounded[-1] - began - ends


def own_voice(bench: Bench) -> Iterator[Row]:
    """The demo game. Whatever is acted on after a player's cue and before the next was the host itself."""
    demo, voices, own, cues = Players("same-page"), Voices(), 0, 0
    flags = {"players": demo.script["players"], "choices": demo.script["choices"]}
    with live_game(bench.recogniser, bench.clips.room(1) * _ECHO_GAIN, **flags) as game:
        game.until_listening(0)
        own += len(game.heard())
        while cues != bench.clips.sample:
            dialogue = game.host.dialogue  # read once, because the host's thread may move on
            if dialogue.match is None or open_question(dialogue).name == "over":
                break
            cue = demo.cue(view(dialogue.match), open_question(dialogue).name)
            began = game.speak(at_level(voices.say(cue.seat, cue.words, cue.attempt), _PLAYER_DB))
            if game.first_sound(began):
                game.until_listening(began)
                time.sleep(_THINKING_SECONDS)
            bench.note(cue.words, game.heard(began))
            own, cues = own + len(game.heard(began)[1:]), cues + 1
        seconds = len(game.air.sounded) / 50
    result = f"{own} times in {cues} turns and {seconds:.0f} s of its speech"
    yield Row("Host's own voice acted on", result, "never", {"own_voice": own})


def start(bench: Bench) -> Iterator[Row]:
    found = footprint.measured("start", bench.speech_config)
    yield Row("Warm start to first word", f"{found['seconds']:.2f} s", "1.2 s", {"start_seconds": found["seconds"]})
    yield Row("Processor in a quiet room", f"{found['load']:.1%} of a core", "10%", {"idle_load": found["load"]})
    yield Row("Memory at the start", f"{found['megabytes']:.0f} MB", "1 GB", {"start_megabytes": found["megabytes"]})


def memory(bench: Bench) -> Iterator[Row]:
    """A sample counts minutes."""
    bench.clips.read()
    minutes = bench.clips.sample or 120
    sizes = footprint.measured("evening", bench.speech_config, bench.clips.folder, minutes)
    quarters = [float(np.median(part)) for part in np.array_split(sizes, min(4, minutes))]
    result = f"{', '.join(f'{size:.0f}' for size in quarters)} MB by quarters; at most {max(sizes):.0f}"
    figures = {"most_megabytes": max(sizes), "growth_megabytes": quarters[-1] - quarters[0]}
    yield Row(f"Memory over {minutes} minutes of play", result, "1.1 GB, flat", figures)


SECTIONS: dict[str, report.Section] = {
    "commands": commands,
    "readings": readings,
    "backlog": backlog,
    "scene": scene,
    "interruptions": interruptions,
    "own-voice": own_voice,
    "start": start,
    "memory": memory,
}

if __name__ == "__main__":
    report.main("Measure how quickly the host answers.", SECTIONS)
