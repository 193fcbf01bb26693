"""A host with no screen: idling between games, choosing devices, and waiting for its microphone."""

import subprocess

import numpy as np
import pytest

from tabletale.conversation.inputs import Notice
from tabletale.store import settings
from tests.soundcard import sound_card
from tests.spoken_game import spoken_game
from tests.table import COMMAND, THREE, run

GAME = ("Same Page", "Maya, Ben and Sam", "yes", "we're ready", "The End", "The End", "The End", "yes", "Short", "no")


def test_it_idles_hosts_game_after_game_and_goes_back_to_idle(sit, home):
    table = sit(appliance=True)
    assert (table.said, table.question) == ('Tabletale is ready. Say "Narrator, let\'s play".', "idle")
    assert all(table.speak(talk).ignored for talk in ("Let's play", "Same Page")) and table.say("/wait 9999").ignored
    for leaving in ("goodbye", "/wait 301"):
        assert table.speak("Narrator, let's play").say(*GAME).state["over"]
        assert (table.say(leaving).question, table.host.finished) == ("idle", False)
    assert len(list(home.rglob("*.tale"))) == 2


def test_a_game_in_progress_is_never_dropped_and_is_offered_after_a_goodbye(sit):
    table = sit(appliance=True).speak("Narrator, let's play Same Page").say(*GAME[1:4], "/wait 9999")
    assert table.say("Narrator, goodbye", "yes").speak("Narrator, let's play").question == "resume_game"
    assert table.say("/wait 400").question == "idle"
    assert table.say("let's play", "yes").state["phase"] == "reading"


def test_the_clock_waits_for_the_microphone(sit):
    table = sit("byob", THREE).say("one", "got it", "/wait 50").feed(Notice("notice.microphone_lost", deaf=True))
    assert table.say("/wait 600").ignored
    table.feed(Notice("notice.microphone_back", deaf=False))
    assert (table.say("/wait 9").state["phase"], table.say("/wait 1").state["phase"]) == ("seeking", "reading")


def test_voices_are_listed_and_an_unknown_one_is_refused(home):
    assert "ljspeech" in run(home, "voices").stdout
    assert "kristin" in run(home, "play", "--voice", "robot").stderr


def on(card, *arguments):
    return subprocess.run(
        [*COMMAND, *arguments], env=card.environment(), input="", capture_output=True, text=True, timeout=120
    )


def loudest_during(card, act):
    record = [
        "parec",
        "--device=room.monitor",
        "--format=float32le",
        "--channels=1",
        "--rate=8000",
        "--latency-msec=50",
    ]
    with (
        (card.folder / "heard").open("wb") as file,
        subprocess.Popen(record, env=card.environment(), stdout=file) as parec,
    ):
        result = act()
        parec.terminate()
    heard = (card.folder / "heard").read_bytes()
    return result, np.abs(np.frombuffer(heard[: len(heard) // 4 * 4], "<f4")).max(initial=0)


@pytest.mark.models
@pytest.mark.soundcard
def test_devices_are_listed_and_chosen_by_part_of_a_name():
    with sound_card() as card:
        assert "default" in on(card, "devices").stdout
        played, loudest = loudest_during(card, lambda: on(card, "voices", "kristin", "--speaker", "DEFA"))
        assert (played.returncode, loudest > 0.1) == (0, True), played.stderr
        assert (
            "No speaker has 'tuba' in its name; there is Null Output, default"
            in on(card, "voices", "kristin", "--speaker", "tuba").stderr
        )


@pytest.mark.models
@pytest.mark.soundcard
def test_an_appliance_is_woken_by_voice_and_not_by_its_own(home):
    with sound_card() as card, spoken_game(card, "listen", "--rate", "1.4") as game:
        assert "let's play" in game.said("say")[0]
        assert (game.question, game.said("heard")) == ("idle", [])
        game.answer("Narrator, let's play.", until=lambda: game.question == "which_game")
        game.answer("Narrator, goodbye.", until=lambda: game.question == "idle")
    assert "Same Page" in " ".join(game.said("say"))


@pytest.mark.models
@pytest.mark.soundcard
def test_an_appliance_speaks_the_fault_that_stops_it(home):
    home.mkdir()
    settings.path(home).write_text("rate = 9")
    with sound_card() as card:
        result, loudest = loudest_during(card, lambda: on(card, "listen"))
    assert (result.returncode, "line 1" in result.stderr, loudest > 0.1) == (2, True, True)


@pytest.mark.models
@pytest.mark.soundcard
@pytest.mark.parametrize(
    ("fault", "cure", "announced"),
    [("set-source-mute room.monitor 1", "set-source-mute room.monitor 0", "no sound at all"),
     ("suspend-sink room 1", "suspend-sink room 0", "lost the microphone")],
    ids=["muted", "stopped"],
)  # fmt: skip
def test_a_microphone_that_goes_is_announced_and_the_game_goes_on_when_it_is_back(fault, cure, announced):
    flags = (
        "play",
        "same-page",
        "--players",
        "Maya,Ben,Sam",
        "--referee",
        "none",
        "--opening",
        "Hello.",
        "--rate",
        "1.5",
    )
    with sound_card() as card, spoken_game(card, *flags, echo=False) as game:
        subprocess.run(["pactl", *fault.split()], env=card.environment(), check=True)
        game.wait_to_hear(announced)
        subprocess.run(["pactl", *cure.split()], env=card.environment(), check=True)
        game.answer("We're ready.")
        game.wait_to_hear("I can hear you again")
    assert game.state["phase"] == "reading"
