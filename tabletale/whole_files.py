"""Writes a file whole or not at all: a full disk, an error or a power cut leaves what was there before."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def drafting(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yields a path to write, which becomes `path` if the block ends well. Files made beside it are removed.

    Raises `OSError`, and without `replace` that is `FileExistsError` if the name is taken.
    """
    target = Path(os.path.realpath(path)) if replace else path  # a link stays a link
    # Beside the file, so that the last step is a rename on one disk.
    with TemporaryDirectory(prefix=".tabletale-", dir=target.parent, ignore_cleanup_errors=True) as folder:
        draft = Path(folder) / f"draft{path.suffix.lower()}"
        yield draft
        _flush(draft, os.O_RDWR)
        if not replace and os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
        with suppress(OSError):  # there may be no file yet, or a disk that keeps no rights
            shutil.copymode(target, draft)
        draft.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        _flush(target.parent, os.O_RDONLY)


def write(path: Path, content: str | bytes, *, replace: bool = True) -> None:
    """Text is written as UTF-8."""
    with drafting(path, replace=replace) as draft:
        if isinstance(content, str):
            draft.write_text(content, encoding="utf-8")
        else:
            draft.write_bytes(content)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
