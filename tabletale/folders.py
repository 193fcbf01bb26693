"""Where Tabletale keeps things."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder of games and settings."""
    return _moved("TABLETALE_HOME") or _default()


def models() -> Path:
    """Models stay put when the home moves, so a second home costs no second download."""
    return _moved("TABLETALE_MODELS") or _default() / "models"


def _default() -> Path:
    return platformdirs.user_data_path("tabletale", appauthor=False)


def _moved(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
