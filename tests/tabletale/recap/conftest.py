import numpy as np
import pytest

from tabletale import cli
from tabletale.recap import files
from tabletale.recap.book import bind
from tabletale.recap.cast import Cast
from tests.browser import chromium
from voice.audio.sound import RATE, Sound


class Hummer:
    """A narrator that hums for as long as the words would take, and remembers them."""

    def __init__(self):
        self.read = []

    def synthesise(self, text, pace=1.0):
        self.read.append(text)
        return Sound((0.2 * np.sin(np.arange(len(text) * RATE // 20) * 0.1)).astype(np.float32), RATE)

    def close(self):
        pass


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def narrator():
    return Hummer()


@pytest.fixture
def render(tmp_path, narrator):
    """Writes a saved game to a file of the given kind."""

    def write(game, suffix, narrator_only=False, voice=lambda: narrator):
        out = tmp_path / f"story{suffix}"
        files.write(bind(game, narrator_only), out, lambda: Cast(voice()), force=True)
        return out

    return write


@pytest.fixture
def tabletale(capsys, monkeypatch, tmp_path):
    """The command line in this process: its exit code, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (cli._run(cli._app(arguments[0]), list(arguments)), *capsys.readouterr())
