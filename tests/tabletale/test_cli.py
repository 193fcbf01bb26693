"""The command line and the scripted interface, from outside."""

import json
import subprocess

import pytest
import soundfile

from tabletale import downloads
from tabletale.demo.voices import Voices
from tests import korean
from tests.table import COMMAND, json_lines, run

PLAY = ("play", "same-page", "--players", "José,Siobhán,Mary Ann", "--text", "--json", "--opening", "It was dark.")
NO_REFEREE = (*PLAY, "--referee", "none")
ROUND = "We're ready.\nRain fell. The End.\nIt poured.\nNobody came.\n"


def states(result):
    return [line for line in json_lines(result.stdout) if line["type"] == "state"]


def one_sentence(result, code, *mentions):
    assert (result.returncode, len(result.stderr.splitlines())) == (code, 1), result.stderr
    assert all(mention in result.stderr for mention in mentions), result.stderr


def test_start_up_and_every_line_end_with_exactly_one_listen(home):
    script = ["", "table talk", "/wait 5", "/wait soon", "/audio nowhere.wav", "undo", *ROUND.splitlines(), "/wait 99"]
    result = run(home, *NO_REFEREE, script="\n".join(script))
    lines = json_lines(result.stdout)
    assert result.returncode == 0 and len(result.stderr.splitlines()) == 2
    assert [line["type"] for line in lines].count("listen") == len(script) + 1
    assert (lines[0]["type"], lines[-1]) == ("state", {"type": "listen", "mode": "answer", "question": "who_matches"})
    assert {"type": "refused", "reason": "nothing_to_undo"} in lines
    assert "table talk" not in result.stdout


def test_each_reply_is_flushed_before_the_next_line_is_read(home):
    with subprocess.Popen([*COMMAND, *NO_REFEREE], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        for line, question in [(b"", "writing"), (b"we're ready\r\n", "reading")]:
            host.stdin.write(line)
            host.stdin.flush()
            assert next(got for got in map(json.loads, host.stdout) if got["type"] == "listen")["question"] == question
        host.stdin.close()
        assert host.wait(60) == 0


def test_resume_games_show_and_forget(home):
    played = states(run(home, *NO_REFEREE, script="\ufeff" + ROUND))[-1]
    assert json.loads(run(home, "show", "--json").stdout) == played
    assert "unfinished" in run(home, "games").stdout
    resumed = states(run(home, "resume", "--text", "--json", script="Jose and Shivon\nyes\n[bold]Wet\n"))
    assert (resumed[0], resumed[-1]["winners"]) == (played, ["José", "Siobhán"])
    assert "[bold]Wet" in run(home, "games").stdout and "Rain fell." in run(home, "show", played["id"]).stdout
    assert run(home, "forget", played["id"]).returncode == 0
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        (("play", "same-page", "--players", "Maya,Ben"), "3 to 10"),
        (("--players", "José,Ben,jose"), "twice"),
        (("play", "byob", "--timer", "soon"), "--timer"),
        (("play", "chess"), "same-page"),
        (("play", "--tts", "robot"), "piper, kokoro, system or tcp:"),
        (("play", "--seed", "x"), "--seed"),
        (("play", "--wake-word", "?"), "--wake-word"),
        (("dance",), "dance"),
        (("resume",), "no saved games"),
        (("show", "../x"), "../x"),
        (("transcribe", "nowhere.wav"), "nowhere.wav"),
        (("transcribe", __file__), "not audio"),
    ],
)
def test_bad_input_gets_one_sentence(home, arguments, mention):
    one_sentence(run(home, *arguments), 2, mention)
    assert not home.exists()


def test_with_no_model_and_no_network(home, tmp_path):
    nothing = {"TABLETALE_MODELS": tmp_path / "models", "HF_HUB_OFFLINE": "1"}
    one_sentence(run(home, "demo", **nothing), 1, "could not be downloaded")
    fallen_back = run(home, *PLAY, script=ROUND + "no groups\nyes\n", **nothing)
    one_sentence(fallen_back, 0, "the table names the groups")
    assert states(fallen_back)[-1]["over"]
    doctor = run(home, "doctor", **nothing)
    assert doctor.returncode == 1 and "tabletale models download whisper-base-en" in doctor.stdout
    assert "tabletale models download parakeet" in doctor.stdout


def test_with_no_microphone_the_host_says_so_and_plays_by_keyboard(home, tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.!default { type pulse }")
    flags = [flag for flag in NO_REFEREE if flag != "--text"]
    result = run(home, *flags, script=ROUND, ALSA_CONFIG_PATH=tmp_path / "alsa.conf", PULSE_SERVER="unix:/nowhere")
    assert "can't find a microphone" in result.stdout and states(result)[-1]["phase"] == "grouping"


@pytest.mark.models
def test_recordings_go_through_the_real_hearing_path(home, tmp_path):
    reading = tmp_path / "a reading.flac"
    soundfile.write(reading, Voices().say(1, "The old dog walked slowly down to the river."), 16_000)
    assert "down to the river" in run(home, "transcribe", reading).stdout
    result = run(home, *NO_REFEREE, "--record", script=f"we're ready\n/audio {reading}\n")
    assert "down to the river" in states(result)[-1]["readings"]["José"]
    assert b"fLaC" not in next(home.rglob("*.tale")).read_bytes()


@pytest.mark.models
@pytest.mark.parametrize(("game", "scores"), [("same-page", [2, 3, 1]), ("byob", [1, 1, 5])])
def test_the_demo_plays_a_whole_game(home, game, scores):
    result = run(home, "demo", game, "--silent", "--json")
    assert result.returncode == 0, result.stderr
    assert list(states(result)[-1]["scores"].values()) == scores


@pytest.mark.models
def test_the_smalltown_demo_reports_how_long_the_host_speaks(home):
    result = run(home, "demo", "smalltown", "--silent", "--json")
    assert states(result)[-1]["winners"] and "on an ordinary turn" in result.stderr


@pytest.mark.models
def test_with_vosk_whisper_is_neither_downloaded_nor_loaded(home, tmp_path):
    soundfile.write(tmp_path / "a.wav", korean.say("안녕하세요"), 16_000)
    (models := tmp_path / "models").mkdir()
    (models / "silero").symlink_to(downloads.ensure("silero"))  # which finds the speech for any recogniser
    nothing = {"TABLETALE_MODELS": models, "HF_HUB_OFFLINE": "1"}
    result = run(home, "transcribe", tmp_path / "a.wav", "--stt", "vosk", "--stt-model", korean.MODEL, **nothing)
    assert (result.returncode, result.stderr, [one.name for one in models.iterdir()]) == (0, "", ["silero"])
    assert result.stdout.strip()
