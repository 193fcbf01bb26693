"""Whether a model's folder holds what it should.

Downloaded files are held to the catalogue. A converter's output depends on its library's version and cannot
be pinned, and an archive's sum is not known, so their sums are recorded in the folder when it is made.
"""

import hashlib
import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from tabletale.downloads.catalogue import File, Model

RECORD = "checksums.json"
_ADAPTER = "adapter.sha256"


class State(StrEnum):
    MISSING = "missing"
    READY = "ready"
    DAMAGED = "damaged"
    OUTDATED = "outdated"
    """Converted without today's adapter. Most models still work, so for those only the full check looks for this."""


@dataclass(frozen=True)
class Status:
    state: State
    folder: Path
    fault: str = ""
    """What is wrong with a damaged model, such as "voice.onnx is missing"."""


def examine(model: Model, folder: Path, *, full: bool) -> Status:
    try:
        if not folder.exists():
            return Status(State.MISSING, folder)
        fault = _first_fault(model, folder, full=full)
        adapter = model.adapter if full or model.needs_adapter else None
        if adapter and not fault and _adapter_in(folder) != _sha256(adapter):
            return Status(State.OUTDATED, folder)
    except OSError as error:
        fault = f"it cannot be read: {error.strerror}"
    return Status(State.DAMAGED, folder, fault) if fault else Status(State.READY, folder)


def fault_in(path: Path, expected: File, *, full: bool = True) -> str | None:
    if not path.is_file():
        return f"{expected.name} is missing"
    if (size := path.stat().st_size) != expected.size:
        return f"{expected.name} has {size:,} bytes instead of {expected.size:,}"
    if full and _sha256(path) != expected.sha256:
        return f"{expected.name} has the wrong checksum"
    return None


def record(folder: Path, adapter: Path | None = None) -> None:
    if adapter:
        (folder / _ADAPTER).write_text(_sha256(adapter), encoding="ascii")
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    files = [File(path.relative_to(folder).as_posix(), path.stat().st_size, _sha256(path)) for path in paths]
    (folder / RECORD).write_text(json.dumps([asdict(file) for file in files], indent=2), encoding="utf-8")


def _first_fault(model: Model, folder: Path, *, full: bool) -> str | None:
    files = _recorded(folder) if model.convert or model.archive else list(model.files.values())
    if not files:
        return f"{RECORD} is missing or broken"
    return next(filter(None, (fault_in(folder / file.name, file, full=full) for file in files)), None)


def _adapter_in(folder: Path) -> str:
    return (folder / _ADAPTER).read_text(encoding="ascii") if (folder / _ADAPTER).is_file() else ""


def _recorded(folder: Path) -> list[File]:
    try:
        entries = json.loads((folder / RECORD).read_bytes())
        return [File(str(entry["name"]), int(entry["size"]), str(entry["sha256"])) for entry in entries]
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return []


def _sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
