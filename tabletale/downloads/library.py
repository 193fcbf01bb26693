"""The models folder, by model name."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from tabletale import folders
from tabletale.downloads.catalogue import CATALOGUE, Model
from tabletale.downloads.errors import InstallError, ModelUnavailableError
from tabletale.downloads.verification import State, Status, examine
from tabletale.errors import BadInputError

_may_download = ContextVar("may_download", default=True)


def status(name: str, *, full: bool = False) -> Status:
    """Compares sizes, or with `full` every checksum. Writes nothing and uses no network."""
    return examine(_model(name), folders.models() / name, full=full)


def on_disk(names: Iterable[str]) -> bool:
    return all(status(name).state is State.READY for name in names)


def ensure(name: str, *, full: bool = False, model: Model | None = None) -> Path:
    """The model's folder, downloaded first if it is missing or damaged. `model` is one that the catalogue lacks."""
    model = model or _model(name)
    found = examine(model, folders.models() / name, full=full)
    if found.state is State.READY:
        return found.folder
    try:
        _install(model, found.folder, full=full)
    except InstallError as error:
        raise _unavailable(name, found, str(error)) from error
    except OSError as error:
        raise _unavailable(name, found, _disk_trouble(error, found.folder.parent)) from error
    return found.folder


@contextmanager
def on_disk_only() -> Iterator[None]:
    """Within this, and on this thread only, `ensure` fails where it would have downloaded."""
    before = _may_download.set(False)
    try:
        yield
    finally:
        _may_download.reset(before)


def _model(name: str) -> Model:
    if name not in CATALOGUE:
        raise BadInputError(f"There is no model called {name!r}; choose from {', '.join(CATALOGUE)}.")
    return CATALOGUE[name]


def _install(model: Model, folder: Path, *, full: bool) -> None:
    if not _may_download.get():
        raise InstallError(f"a game is under way; run `tabletale models download {folder.name}` afterwards")
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in {"1", "on", "true", "yes"}:
        raise InstallError("HF_HUB_OFFLINE is set; unset it, or copy the model in as models/README.md describes")
    from tabletale.downloads.installation import install

    install(model, folder, full=full)


def _disk_trouble(error: OSError, models: Path) -> str:
    if error.errno in {errno.ENOSPC, errno.EDQUOT}:
        return f"the disk that holds {models} is full; free some space, or set TABLETALE_MODELS to another disk"
    return f"{models} cannot be written ({error.strerror or error}); set TABLETALE_MODELS to a folder that can"


def _unavailable(name: str, found: Status, reason: str) -> ModelUnavailableError:
    trouble = f"is damaged ({found.fault}) and could not be replaced" if found.fault else "could not be downloaded"
    if found.state is State.OUTDATED:
        trouble = "is out of date and could not be replaced"
    return ModelUnavailableError(f"The model {name} {trouble} because {reason}.")
