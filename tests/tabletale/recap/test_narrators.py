"""Who reads a recap, and narrating ahead of time."""

from concurrent.futures import Future
from contextlib import closing
from unittest.mock import Mock

import numpy as np
import pytest

from tabletale import backends, downloads
from tabletale.cli import recap as command
from tabletale.conversation.lines import Say
from tabletale.drivers.recap_player import RecapPlayer
from tabletale.recap import background, casting, loudness
from tabletale.recap.background import BackgroundNarrator
from tabletale.recap.cast import Cast, Script
from tabletale.speech_config import SpeechConfig
from tabletale.understanding.recordings import transcribe_recording
from tests import kokoro
from tests import recap_games as games
from tests.recap_games import ROUNDS
from voice.audio.sound import RATE
from voice.errors import VoiceError


def pitch(sound):
    return round(np.abs(np.fft.rfft(sound.samples, sound.rate)).argmax() / 4)


def test_ten_players_have_ten_voices_that_stay_theirs(narrator):
    names = ("Maya", "Ben", "Sam", "Ana", "Raj", "Li", "Tom", "Zoë", "Jo", "Grandma")

    def pitches(text):
        cast = Cast(narrator)
        return [pitch(cast.read(Script(text, names[:seats]))) for seats in range(11)]

    first = pitches("It was a long and rainy day.")
    assert len(set(first)) == 11 and pitches("Then somebody knocked at the door.") == first
    assert first[2] < first[0] < first[1]


@pytest.fixture
def models(tmp_path, monkeypatch):
    """A models folder with only these in it, and nothing to download from."""

    def keep(**folders):
        (tmp_path / "models").mkdir()
        for name, folder in folders.items():
            (tmp_path / "models" / name.replace("_", "-")).symlink_to(folder)
        monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path / "models"))
        monkeypatch.setenv("HF_HUB_OFFLINE", "1")

    return keep


@pytest.mark.models
def test_kokoro_is_the_default_where_it_is_here_and_is_understood(models):
    whisper = backends.whisper()
    models(kokoro=kokoro.folder(), silero=downloads.ensure("silero"))  # and no Piper to stand in
    sound = casting.cast(command._storyteller(SpeechConfig())).read(Script("It cost $3.50 in 1984.", ("Ben",)))
    assert "$3.50 in 1984" in transcribe_recording(whisper, sound.at(RATE))
    assert loudness.speech_level(sound) == pytest.approx(loudness.NARRATOR_DB, abs=1)


@pytest.mark.models
@pytest.mark.parametrize("asked", [False, True])
def test_piper_stands_in_and_says_so(home, tabletale, models, monkeypatch, asked):
    models(piper_ljspeech=downloads.ensure("piper-ljspeech"))
    monkeypatch.setattr(command, "_at_a_terminal", lambda: asked)
    monkeypatch.setattr("typer.confirm", lambda *_, **__: True)
    games.saved(games.smalltown(home))
    code, _, errors = tabletale("recap", "--out", "story.wav")
    assert code == 0 and errors.startswith("Piper stands in for Kokoro")
    assert ("could not be downloaded" in errors) == asked, "it goes online only when told to"


class Ahead:
    """A narrator whose sounds are all ready, or which is too slow."""

    def __init__(self, fast):
        self.fast, self.wanted, self.urgent = fast, [], False

    def want(self, scripts, urgent):
        self.wanted, self.urgent = scripts, urgent

    def sound(self, script):
        return Future() if script in self.wanted else None

    def keeps_up(self, scripts):
        return self.fast


@pytest.mark.parametrize("fast", [True, False])
def test_the_story_is_narrated_as_it_grows_and_told_all_in_one_way(same_page, fast):
    table, room, narrator = same_page(record=True), Mock(), Ahead(fast)
    player = RecapPlayer(table.host, room, Mock(), Mock(), narrator)
    table.say("we're ready", ROUNDS[0][0]).speak(ROUNDS[0][1], games.tone(1)).say("pass", "yes")
    table.say("we're ready", *ROUNDS[1], "yes")
    player.follow()
    assert Script(ROUNDS[0][0], ("Maya",)) in narrator.wanted and not narrator.urgent
    assert "oven" in str(narrator.wanted) and ROUNDS[0][1] not in str(narrator.wanted)
    table.say("off the record", "end the game", "yes", "Wet")
    player.follow()
    assert narrator.urgent and "oven" not in str(narrator.wanted)
    for say in table.say("yes").effects:
        if isinstance(say, Say) and say.mark:
            player.perform(say)
    narrated = [call.args[1] for call in room.play.call_args_list if isinstance(call.args[0], Future)]
    assert (narrated, room.say.called) == ([script.text for script in narrator.wanted] * fast, not fast)


@pytest.mark.models
def test_a_child_process_narrates_and_unwanted_sound_is_dropped():
    first, long = Script("It was dark."), Script("It rained. " * 60)
    with closing(BackgroundNarrator(SpeechConfig())) as narrator:
        narrator.want([first, long], urgent=False)
        assert not narrator.keeps_up([long])
        narrator.want([first], urgent=True)
        assert narrator.sound(first).result(300).seconds > 0.4
        assert narrator.keeps_up([first]) and narrator.sound(long) is None


def test_a_narrator_that_cannot_start_leaves_the_story_to_the_host(models):
    models()
    with closing(background.for_a_room(SpeechConfig(), at_once=True)) as narrator:
        narrator.want([script := Script("It was dark.")], urgent=True)
        assert isinstance(narrator.sound(script).exception(300), VoiceError) and not narrator.keeps_up([script])


def test_a_line_that_changes_during_the_telling_does_not_leave_the_room_waiting_for_ever(same_page):
    table, narrator = same_page(), Ahead(fast=True)
    player = RecapPlayer(table.host, Mock(), Mock(), Mock(), narrator)
    table.say("we're ready", *ROUNDS[1], "yes", "end the game", "yes", "Wet")
    for say in table.say("yes").effects:
        if isinstance(say, Say) and say.mark:
            player.perform(say)
    awaited = narrator.wanted
    table.say("the title is Dry")  # as when it is heard a second time, nothing cuts the telling off
    player.follow()
    assert narrator.wanted == awaited
    player.forget()
    player.follow()
    assert "Dry" in str(narrator.wanted)
