import json
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import soundfile

from benchmarks.game_night.adapter import synthesised
from benchmarks.game_night.players import HECKLE_TAKEN, MOST_MENDS, TALK_TAKEN, Reading
from benchmarks.game_night.score import Score, figures
from voice.audio.sound import RATE

SENTENCE = "The horses were tired after the long road."


def run(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, check=False)


@pytest.fixture
def stand_ins(tmp_path):
    """Two of everything, and six readers, so that each side of the split has its own."""
    noise = np.random.default_rng(0).normal(0, 0.1, RATE // 4)
    room = np.concatenate([[0.9], noise * np.exp(-np.arange(len(noise)) / 400)])
    sentence, talk = (synthesised("piper-kristin", text, 1.0).at(RATE) for text in (SENTENCE, "I like this tea."))
    sounds = {"talk": talk, "laugh": noise, "babble": noise}
    files = {
        "read": {f"libri_{at}": sentence for at in range(6)},
        "noise": {f"{kind}_{at}": sound for kind, sound in sounds.items() for at in range(2)},
        "rooms": {f"room_{at}": room for at in range(2)},
    }
    for part, named in files.items():
        (tmp_path / part).mkdir()
        rows = [f"{name}.wav\t{SENTENCE if part == 'read' else ''}" for name in named]
        (tmp_path / part / "manifest.tsv").write_text("\n".join(["file\ttext", *rows]))
        for name, samples in named.items():
            soundfile.write(tmp_path / part / f"{name}.wav", samples, RATE)
    return tmp_path


@pytest.mark.models
def test_a_short_night_is_played_to_the_end_by_voice(stand_ins):
    flags = ["--split", "fit", "--conditions", "close", "--kinds", "byob", "--games", 1, "--rounds", 1, "--verbose"]
    done = run("-m", "benchmarks.game_night", stand_ins, *flags)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout.splitlines()[-1])
    assert found["unfinished"] == {"close": 0}
    assert found["corrections"] == {"close": done.stderr.count("CORRECTION")}
    assert "(typed)" not in done.stderr and "who has 1 card" in done.stderr
    assert found["commands_right"]["close"] > 0.5
    assert 10 < found["host_seconds"]["close"] < found["game_seconds"]["close"]


def test_a_folder_without_recordings_is_named(tmp_path):
    done = run("-m", "benchmarks.game_night", tmp_path)
    assert done.returncode == 1
    assert f"{tmp_path} has no read/" in done.stderr and "Traceback" not in done.stderr


def test_threads_wait_for_hours_in_order_and_a_failure_is_not_lost():
    program = """
import queue, threading, time
from benchmarks.game_night.clock import simulated_time

with simulated_time():
    inbox = queue.SimpleQueue()
    for hours in (3, 1, 2):
        threading.Timer(hours * 3600, inbox.put, [hours]).start()
    print([(inbox.get(), time.monotonic() / 3600) for _ in range(3)])
    threading.Thread(target=lambda: 1 / 0).start()
    time.sleep(1)
"""
    done = run("-c", program)
    assert done.stdout == "[(1, 1.0), (2, 2.0), (3, 3.0)]\n"
    assert "ZeroDivisionError" in done.stderr


@pytest.mark.parametrize(
    ("reading", "written", "fault"),
    [
        (Reading(SENTENCE), "The houses were tied after the long road", None),
        (Reading(SENTENCE), "A house is here, tied up to the lawn", "reading misheard"),
        (Reading(SENTENCE, reread=True), "A house is here, tied up to the lawn", None),
        (Reading(SENTENCE), "The horses", "reading cut short"),
        (
            Reading(SENTENCE, "Oh, this should be good."),
            f"Oh, this should be good. {SENTENCE}",
            "heckle mixed into a reading",
        ),
        (Reading(SENTENCE, "Here we go."), "Here we go!", HECKLE_TAKEN),
        (Reading(), "That's terrible.", TALK_TAKEN),
        (Reading(mends=MOST_MENDS), "That's terrible.", None),
    ],
)
def test_what_a_player_mends(reading, written, fault):
    assert reading.fault(written) == fault


def test_figures_are_means_with_the_commonest_cause_first():
    found = figures([Score(Counter(rare=1, common=2), story=[("A b, c d.", "a b c e")]), Score(Counter(common=3))])
    assert (found["corrections"], found["story_word_error"]) == (3, 0.25)
    assert list(found["causes"].items()) == [("common", 2.5), ("rare", 0.5)]


@pytest.mark.models
def test_the_resolver_is_measured_on_the_same_folders(stand_ins):
    done = run("-m", "benchmarks.resolver.report", stand_ins, "--only", "shouts", "talk", "--part", 1, 20)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout.splitlines()[-1])
    assert found["shouts, table"] == {"right": 2} and found["talk, close"]["right"] == 1
