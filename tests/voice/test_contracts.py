"""What every recogniser and every synthesiser must do, and what happens when a real server is killed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from tabletale import backends
from tabletale.downloads import ensure
from tabletale.speech_config import SpeechConfig
from tabletale.understanding.recordings import transcribe_recording
from tests import korean
from tests.speech_servers import piper_server, until, whisper_server
from voice.audio.sound import RATE, silence
from voice.backends.piper import Piper
from voice.backends.system import SystemVoice
from voice.language import words

pytestmark = pytest.mark.models

LINE = "The old man opened the door."


@pytest.fixture(scope="module")
def stt_server():
    with whisper_server() as server:
        yield server


@pytest.fixture(scope="module")
def tts_server():
    with piper_server() as server:
        yield server


@pytest.fixture(scope="module")
def line():
    return np.concatenate([silence(0.3), Piper(ensure("piper-john"), steady=True).synthesise(LINE).at(RATE)])


def local(monkeypatch, registry, load):
    """Every engine of this process is loaded by `load`."""
    for name in registry:
        monkeypatch.setitem(registry, name, backends.Backend(lambda _: load()))


def not_needed():
    raise AssertionError("a local engine was loaded while the server was well")


@pytest.fixture(params=["whisper", "vosk", "wyoming"])
def hearing(request, line, monkeypatch):
    """A recogniser, speech in its language, the words, and a phrase that was not said."""
    if request.param == "vosk":
        return korean.recogniser(), korean.say("노래"), "노래", "바나나"
    if request.param == "whisper":
        recogniser = request.getfixturevalue("whisper")
    else:
        address = request.getfixturevalue("stt_server").start().address
        local(monkeypatch, backends.RECOGNISERS, not_needed)
        recogniser = SpeechConfig(address).recogniser(pytest.fail)
    return recogniser, line, LINE, "Banana"


@pytest.fixture(params=["piper", "system", "wyoming"])
def synthesiser(request, monkeypatch):
    if request.param == "wyoming":
        address = request.getfixturevalue("tts_server").start().address
        local(monkeypatch, backends.SYNTHESISERS, not_needed)
        made = SpeechConfig(tts=address).synthesiser(pytest.fail)
    else:
        made = SystemVoice() if request.param == "system" else backends.piper(backends.HOST_VOICE)
    with closing(made):
        yield made


def test_every_recogniser(hearing, language):
    recogniser, samples, said, unsaid = hearing
    before = samples.copy()
    for options in ({}, {"hints": [said]}, {"hints": [unsaid]}, {"hints": [unsaid, '"[<|'], "careful": True}):
        heard = recogniser.transcribe(samples, **options)
        assert words(heard.text) == words(said) and heard.text == heard.text.strip(), options
        assert all(0 <= figure <= 1 for figure in (heard.confidence or 0, heard.no_speech)) and (heard.score or 0) <= 0
    assert np.array_equal(samples, before)
    assert isinstance(recogniser.transcribe(samples[RATE // 2 :][:1]).text, str)
    # From another thread, quietly, and through the resolver, as a reading is heard.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(transcribe_recording, recogniser, samples / 4).result() == said.rstrip(".") + "."
    hiss = np.random.default_rng(0).normal(0, 0.02, 2 * RATE).astype(np.float32)
    assert transcribe_recording(recogniser, hiss) == ""


def test_every_synthesiser(synthesiser, whisper):
    text = "Good evening, and welcome to the table. It is time to read."
    sound = synthesiser.synthesise(f"[[h@l'oU]] {text}")
    assert sound.samples.dtype == np.float32 and sound.samples.ndim == 1
    assert 0.05 < np.abs(sound.samples).max() <= 1
    heard = words(whisper.transcribe(sound.at(RATE), careful=True).text)
    assert heard[0] == "good" and len(set(heard) & set(words(text))) >= 9, heard
    with ThreadPoolExecutor(1) as pool:
        slow, fast = (pool.submit(synthesiser.synthesise, text, pace).result().trimmed() for pace in (0.7, 1.5))
    assert slow.seconds > sound.trimmed().seconds > fast.seconds
    assert synthesiser.synthesise("Siobhán 🎲 said <this> & “that”.").seconds > 0.5


def test_a_killed_recogniser_is_stood_in_for_and_taken_back(stt_server, whisper, line, monkeypatch):
    news, loads = [], []
    address = stt_server.start().address
    local(monkeypatch, backends.RECOGNISERS, lambda: loads.append(1) or whisper)
    made = SpeechConfig(address).recogniser(news.append)
    with closing(made):
        assert not loads
        stt_server.kill()
        assert [words(made.transcribe(line).text) for _ in range(2)] == [words(LINE)] * 2
        assert (news, loads) == (["hearing_lost", "hearing_fallback"], [1])
        stt_server.start()
        until(lambda: made.transcribe(line).confidence is None)  # only the server measures none
    assert news == ["hearing_lost", "hearing_fallback", "hearing_back"]


def test_with_no_local_recogniser_a_reading_waits_for_the_server(stt_server, line, language, tmp_path, monkeypatch):
    (tmp_path / "silero").symlink_to(ensure("silero"))
    monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path))
    news = []
    made = SpeechConfig(stt_server.start().address).recogniser(news.append)
    with ThreadPoolExecutor(1) as pool, closing(made):
        stt_server.kill()
        reading = pool.submit(transcribe_recording, made, line)
        until(lambda: news)
        stt_server.start()
        assert reading.result() == LINE
    assert news == ["hearing_lost", "hearing_back"]


def test_a_killed_voice_is_stood_in_for_and_taken_back(tts_server):
    ensure(backends.HOST_VOICE)
    news = []
    with closing(SpeechConfig(tts=tts_server.start().address).synthesiser(news.append)) as made:
        tts_server.kill()
        assert all(made.synthesise(LINE).seconds > 1 for _ in range(2))
        assert news == ["voice_lost", "voice_fallback"]
        tts_server.start()
        until(lambda: made.synthesise("Yes.").seconds and len(news) > 2)
    assert news == ["voice_lost", "voice_fallback", "voice_back"]
