"""The systemd unit, and a host that it starts again and again."""

import configparser
import os
from pathlib import Path

from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Notice
from tabletale.drivers import launch, speak_once
from tabletale.speech_config import SpeechConfig
from tabletale.store.game_store import GameStore


def test_the_unit_never_gives_up():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(Path(__file__).parents[2] / "appliance/tabletale.service")
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["Restart"]) == ("0", "on-failure")
    assert unit["Service"]["RuntimeDirectoryPreserve"] == "restart"


def test_a_fault_that_stops_every_start_is_announced_once(tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr(speak_once, "announce", lambda text, _: said.append(text))
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    for fault in ("No server.", "No server.", "No server.", "No room."):
        speak_once.announce_fault(fault)
    os.utime(tmp_path / "fault", (0, 0))
    speak_once.announce_fault("No room.")
    assert said == ["No server.", "No room.", "No room."]


def test_the_open_question_is_asked_again_once_there_is_a_speaker(sit):
    said = sit(appliance=True).feed(Notice("notice.speaker_back")).said
    assert "found the speaker" in said and "let's play" in said


def test_an_appliance_with_no_devices_yet_is_ready_to_hear_and_to_speak(home, monkeypatch):
    asked = []
    monkeypatch.setattr(launch, "_devices", lambda: (False, False))
    monkeypatch.setattr(launch, "_play_aloud", lambda *given: asked.append(given[3:5]))
    options = Options(GAMES, "Narrator", appliance=True)
    launch.launch(GameStore(home), options, launch.Setup(False, True, SpeechConfig()))
    assert asked == [(True, True)]
