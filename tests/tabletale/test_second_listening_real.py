"""The second listening with the real models."""

import os
import sys

import numpy as np
import pytest
import soundfile

from benchmarks.clips import at_level
from benchmarks.live import live_game, wait_until
from tabletale import backends, downloads
from tabletale.conversation.effects import Recaption
from tabletale.demo.voices import Voices
from tabletale.errors import TabletaleError
from tabletale.second_listening import choosing
from tabletale.second_listening.backlog import Backlog
from tabletale.second_listening.job import Final, Job
from tabletale.second_listening.language_model import LanguageModel
from tabletale.second_listening.process import ListenerProcess
from tests.table import json_lines, run
from tests.tabletale.test_second_listening import PATIENCE, Better
from voice.language import words

SENTENCE = "The old dog walked slowly down to the river."


@pytest.mark.models
def test_a_child_of_low_priority_mends_a_first_text_and_spells_a_corrected_name():
    listener, voices = ListenerProcess("parakeet"), Voices()
    try:
        listener.prepare()
        if sys.platform != "win32":
            assert os.getpriority(os.PRIO_PROCESS, listener._child.process.pid) == 19
        misheard = "The old frog worked slowly down to the liver."
        job = Job(voices.say(1, f"{SENTENCE} End scene."), f"{misheard} End scene.", misheard)
        assert words(listener.hear(job).text) == words(SENTENCE)
        first = "Then Catherine opened the door."
        job = Job(voices.say(1, first), first, first, corrections=(("Catherine", "Kathryn"),))
        assert "Kathryn" in listener.hear(job).text
    finally:
        listener.close()
    assert listener._child.process.returncode is not None


@pytest.mark.models
def test_the_language_model_goes_by_the_story_and_scores_a_text_the_same_among_others():
    model, texts = LanguageModel(downloads.ensure("smollm")), ["Then the knight came.", "Then the night came."]
    knight, night = model.weigh("The king sent for his bravest knight.", texts)
    assert knight > night + 2
    knight, night = model.weigh("The sun went down, and the day was over.", texts)
    assert night > knight + 2
    odd = ["", "🐉 <|endoftext|>", "Then"]
    assert model.weigh("", [*odd, *texts])[-1] == pytest.approx(model.weigh("", texts[1:])[0], abs=0.5)


def test_a_language_model_that_cannot_be_loaded_names_the_cure(tmp_path):
    with pytest.raises(TabletaleError, match="download it again"):
        LanguageModel(tmp_path)


def test_a_download_is_announced_and_its_failure_has_a_cause(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    choosing.for_a_room("parakeet").close()
    assert "parakeet and smollm (2781 MB" in capsys.readouterr().err
    listener = ListenerProcess("parakeet")
    with pytest.raises(TabletaleError, match="HF_HUB_OFFLINE"):
        listener.prepare()
    listener.close()


@pytest.mark.models
def test_scripted_play_asks_for_the_second_model_only_when_a_recording_is_story(home, tmp_path):
    (models := tmp_path / "models").mkdir()
    for name in ("whisper-base-en", "silero"):
        (models / name).symlink_to(downloads.ensure(name))
    soundfile.write(tmp_path / "a.wav", Voices().say(1, SENTENCE), 16_000)
    play = ("play", "same-page", "--players", "Maya,Ben,Sam", "--text", "--json")
    offline = {"TABLETALE_MODELS": models, "HF_HUB_OFFLINE": "1"}
    assert run(home, *play, script="we're ready\nRain fell.\n", **offline).stderr == ""
    result = run(home, *play, script="we're ready\n" + f"/audio {tmp_path / 'a.wav'}\n" * 2, **offline)
    readings = [line for line in json_lines(result.stdout) if line["type"] == "state"][-1]["readings"]
    assert "river" in readings["Ben"] and result.stderr.count("parakeet could not be downloaded") == 1


@pytest.mark.models
def test_aloud_the_real_driver_takes_the_second_text_and_reads_it_back():
    listener = Better()
    listener.hear = lambda job: listener.may_answer.wait(PATIENCE) and Final("Rain fell on the river.")
    listener.may_answer.clear()
    with live_game(backends.whisper(), np.array([0.1], dtype=np.float32), referee=False) as game:
        game.hush()
        game.host.listen_twice(Backlog(listener))
        game.until_listening(game.type("we're ready"))
        began = game.speak(at_level(Voices().say(1, SENTENCE), -26))
        assert wait_until(lambda: game.heard(began), PATIENCE)
        listener.may_answer.set()
        assert wait_until(lambda: game.since(began, Recaption), PATIENCE)
        asked = game.type(f"Narrator, what did {game.host.dialogue.names[0]} say?")
        assert wait_until(lambda: "Rain fell on the river." in str(game.said(asked)), PATIENCE)
