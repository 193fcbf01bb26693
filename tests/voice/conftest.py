import pytest

from tabletale import speech
from tabletale.downloads import ensure
from voice.backends.piper import Piper
from voice.backends.whisper.recogniser import Whisper
from voice.language import Language


@pytest.fixture(scope="session")
def language() -> Language:
    return speech.language()


@pytest.fixture(scope="session")
def whisper() -> Whisper:
    return Whisper(ensure("whisper-base-en"))


@pytest.fixture(scope="session")
def host() -> Piper:
    return Piper(ensure("piper-ljspeech"))


@pytest.fixture(scope="session")
def player() -> Piper:
    return Piper(ensure("piper-john"))
