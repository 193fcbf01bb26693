import ctypes
import signal
import sys

import pytest

import tabletale  # noqa: F401 (switches onnxruntime's telemetry off before any test imports it)
from tests.slow import is_slow
from tests.table import THREE, Table

# A shell's background job ignores Ctrl-C, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the games of whoever runs it."""
    monkeypatch.setenv("TABLETALE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def sit(home):
    """Makes tables, and closes them afterwards."""
    tables = []

    def make(game=None, players=(), **options):
        tables.append(Table(home, game, players, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def same_page(sit):
    return lambda players=THREE, **options: sit("same-page", players, choices={"opening": "It was dark."}, **options)


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in filter(is_slow, items):
        item.add_marker("slow")
    # The whole spoken games start first, since nothing can make them shorter.
    items.sort(key=lambda item: item.path.name != "test_spoken_games.py")


@pytest.fixture(autouse=True)
def same_dither():
    """Vosk adds noise from C's `rand`, so what it hears would depend on which tests ran before."""
    if sys.platform != "win32":
        ctypes.CDLL(None).srand(1)
