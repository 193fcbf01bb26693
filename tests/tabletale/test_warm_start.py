"""Speaking before the models have loaded."""

from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import replace
from threading import Event

import numpy as np
import pytest

from benchmarks.air import simulated_air
from tabletale import backends, downloads, speech
from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.lines import Say
from tabletale.drivers.launch import Setup, launch
from tabletale.speech_config import SpeechConfig
from tabletale.store.game_store import GameStore
from tabletale.warm_start import WarmStart
from tests.table import THREE, Table
from voice.audio.sound import RATE, Sound
from voice.errors import VoiceError
from voice.recognition.recogniser import Transcript
from voice.speaking.synthesiser import clauses, sentences

SOUND = Sound(np.linspace(-0.5, 0.5, 800, dtype=np.float32), RATE)
SHIPPED = "I can hear you again."
PATIENCE = 60


class Engines:
    """Stands in for both models. Each loads once `may_load` is set."""

    def __init__(self, folder):
        self.folder, self.may_load, self.loaded, self.said = folder, Event(), [], []
        self.may_load.set()

    def backend(self, name):
        def load(_):
            assert self.may_load.wait(PATIENCE)
            self.loaded.append(name)
            return self

        return backends.Backend(load, lambda _: name, slow_to_load=True)

    def synthesise(self, text, pace):
        self.said.append(text)
        return SOUND

    def transcribe(self, samples, **_):
        return Transcript("Yes.")

    def run(self, *texts, pace=1.0):
        """One start, and what it leaves on disk."""
        start = WarmStart(SpeechConfig(), pytest.fail)
        voice = start.synthesiser()
        for text in texts:
            voice.synthesise(text, pace)
        start._loader.shutdown()
        return list(self.folder.rglob("*.wav"))


@pytest.fixture
def engines(tmp_path, monkeypatch):
    made = Engines(tmp_path)
    monkeypatch.setattr(downloads, "ensure", lambda _: tmp_path)
    monkeypatch.setitem(backends.SYNTHESISERS, "piper", made.backend("voice"))
    monkeypatch.setitem(backends.RECOGNISERS, "whisper", made.backend("recogniser"))
    return made


def test_the_first_words_of_an_earlier_run_need_no_model(engines):
    engines.run(SHIPPED)
    engines.may_load.clear()
    engines.loaded.clear()
    start = WarmStart(SpeechConfig(), pytest.fail)
    voice, recogniser = start.synthesiser(), start.recogniser()
    sound = voice.synthesise(SHIPPED)
    assert not engines.loaded and sound.rate == RATE and np.allclose(sound.samples, SOUND.samples, atol=1e-4)
    engines.may_load.set()
    assert recogniser.transcribe(SOUND.samples).text == "Yes."
    assert engines.loaded == ["voice", "recogniser"]


@pytest.mark.parametrize("text", ["Maya.", "Our story begins: It was dark.", "Same Page, with Maya and Ben."])
def test_players_names_and_words_are_never_kept(engines, text):
    assert engines.run(text, SHIPPED) == []


def test_another_pace_or_a_damaged_file_is_synthesised_again(engines):
    [kept] = engines.run(SHIPPED)
    kept.write_bytes(b"RIFF")
    assert len(engines.run(SHIPPED, pace=1.2)) == len(engines.run(SHIPPED)) == len(engines.run(SHIPPED)) == 2
    assert engines.said == [SHIPPED] * 3


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_new_game_opens_with_words_that_are_kept(engines, home, game):
    table = Table(home, game, THREE if game else (), record=False)
    table.close()
    line = next(effect.text for effect in table.effects if isinstance(effect, Say))
    assert engines.run(clauses(sentences(line, speech.language())[0])[0])


def test_a_model_that_does_not_load_is_reported(engines, monkeypatch):
    def broken(_):
        raise VoiceError("It is damaged.")

    monkeypatch.setitem(backends.RECOGNISERS, "whisper", backends.Backend(broken, lambda _: "model", slow_to_load=True))
    start, reported = WarmStart(SpeechConfig(), pytest.fail), Future()
    start.recogniser()
    start.on_failure(reported.set_result)
    assert str(reported.result(PATIENCE)) == "It is damaged."


@pytest.mark.models
def test_a_game_with_a_damaged_recogniser_ends_with_the_cause(home, monkeypatch):
    def broken(_):
        raise VoiceError("It is damaged.")

    monkeypatch.setitem(backends.RECOGNISERS, "whisper", replace(backends.RECOGNISERS["whisper"], load=broken))
    monkeypatch.setattr("tabletale.drivers.voice.keyboard", lambda *_: nullcontext())
    options = Options(GAMES, "Narrator", "byob", THREE, record=False)
    with simulated_air(np.array([0.1], dtype=np.float32)), pytest.raises(VoiceError, match="It is damaged"):
        launch(GameStore(home), options, Setup(False, False, SpeechConfig()))
