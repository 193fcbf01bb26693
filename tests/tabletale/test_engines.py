"""Choosing engines by name."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from tabletale import backends
from tabletale.errors import BadInputError
from tabletale.speech_config import SpeechConfig
from tabletale.store import settings
from tests import korean
from tests.speech_servers import HOST, free_port
from voice.errors import VoiceError


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    """Any download would fail on loopback, and leave its workshop behind."""
    monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path / "models"))
    for variable in ("HF_ENDPOINT", "TABLETALE_VOSK_URL"):
        monkeypatch.setenv(variable, f"http://{HOST}:{free_port()}")
    monkeypatch.setenv("no_proxy", HOST)
    yield
    assert not (tmp_path / "models").exists()


@pytest.mark.parametrize("name", ["vosk", "whisper", "tcp://nas.local:10300", "tcp://10.0.0.2:1/", "tcp://[::1]:10300"])
def test_good_names_pass(name):
    assert SpeechConfig(stt=name).check() is None


@pytest.mark.parametrize(
    "name",
    [
        *("tcp://", "tcp://nas", "tcp://:10300", "tcp://nas:0", "tcp://nas:70000", "tcp://nas:port", "nas:10300"),
        *("http://nas:10300", "tcp://nas:10300/stt", "tcp://me@nas:10300", "tcp://[::1:10300", "tcp://my nas:10300"),
    ],
)
def test_a_malformed_address_is_shown_the_form(name):
    with pytest.raises(BadInputError, match=r"^--tts cannot use .* write tcp://HOST:PORT"):
        SpeechConfig(tts=name).check()


def test_importing_loads_no_heavy_library():
    program = "import sys, tabletale.speech_config; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {"vosk", "wyoming", "numpy", "httpx", "onnxruntime"}


def test_a_folder_without_a_model_is_bad_input(tmp_path):
    with pytest.raises(BadInputError, match="holds no Vosk model"):
        SpeechConfig("vosk", stt_model=tmp_path).recogniser()


def test_a_broken_model_is_one_sentence(tmp_path, capfd):
    (tmp_path / "am").mkdir()
    (tmp_path / "am/final.mdl").write_text("not a model")
    with pytest.raises(VoiceError, match="cannot be loaded"):
        SpeechConfig("vosk", stt_model=tmp_path).recogniser()
    assert capfd.readouterr() == ("", "")


def test_no_model_is_downloaded_to_stand_in_for_a_server(no_models):
    address = f"tcp://{HOST}:{free_port()}"
    with pytest.raises(VoiceError, match="cannot be reached"):
        SpeechConfig(address).recogniser(pytest.fail)


def test_without_piper_on_disk_the_systems_voice_stands_in(no_models):
    news, address = [], f"tcp://{HOST}:{free_port()}"
    with closing(SpeechConfig(tts=address).synthesiser(news.append)) as one:
        assert one.synthesise("Good evening.").seconds > 0.3
    assert news == ["voice_lost", "voice_fallback"]


@pytest.mark.models
def test_a_named_vosk_model_stands_in_before_whisper(no_models, monkeypatch):
    monkeypatch.setitem(backends.RECOGNISERS, "whisper", replace(backends.RECOGNISERS["whisper"], load=pytest.fail))
    news, address = [], f"tcp://{HOST}:{free_port()}"
    with closing(SpeechConfig(address, stt_model=korean.MODEL).recogniser(news.append)) as one:
        assert one.transcribe(korean.say("노래")).text == "노래."
    assert news == ["hearing_lost", "hearing_fallback"]


@pytest.mark.parametrize(
    ("setting", "names"), [("stt", backends.RECOGNISERS), ("tts", backends.SYNTHESISERS), ("voice", backends.VOICES)]
)
def test_flags_and_settings_take_the_registrys_names_and_no_others(tmp_path, setting, names):
    for name in names:
        settings.path(tmp_path).write_text(f'{setting} = "{name.title()}"')
        assert getattr(settings.load(tmp_path), setting) == name
        SpeechConfig(**{setting: name}).check()
    settings.path(tmp_path).write_text(f'{setting} = "{name}s"')
    for refuses in (lambda: settings.load(tmp_path), SpeechConfig(**{setting: f"{name}s"}).check):
        with pytest.raises(BadInputError, match=f"{name}s"):
            refuses()


def test_a_voice_that_fails_says_why_once_and_the_systems_takes_over(monkeypatch, capsys):
    class Broken:
        def synthesise(self, text, pace):
            raise VoiceError("It broke.")

    monkeypatch.setitem(backends.SYNTHESISERS, "piper", backends.Backend(lambda _: Broken()))
    with closing(SpeechConfig().synthesiser(pytest.fail)) as one:
        assert all(one.synthesise("Good evening.").seconds > 0.3 for _ in range(2))
    assert capsys.readouterr().err == "It broke.\n"
