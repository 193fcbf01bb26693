"""The folders of the small models that hearing needs. The application sets them, as this package downloads nothing."""

from collections.abc import Callable
from pathlib import Path


def _nowhere(name: str) -> Path:
    raise LookupError(f"set {__name__}.find, so that {name} can be found")


find: Callable[[str], Path] = _nowhere
