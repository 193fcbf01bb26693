"""Paths that espeak and Vosk can open. On Windows both need ASCII, and espeak needs a short path everywhere."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voice.errors import VoiceError

_LONGEST = 130  # bytes; espeak keeps 160, and adds a file's name
_ASCII_ONLY = sys.platform == "win32"


@contextmanager
def plain_path(folder: Path) -> Iterator[Path]:
    """The folder itself if it will do, or else a temporary link to it."""
    if _is_plain(str(folder)):
        yield folder
        return
    with _plain_temporary_folder(folder) as temporary:
        link = Path(temporary) / "data"
        try:
            _link(folder.absolute(), link)
        except OSError:  # Windows cannot link to a network share, and the attempt leaves an empty folder
            shutil.copytree(folder, link, dirs_exist_ok=True)
        yield link


def _is_plain(path: str) -> bool:
    return len(os.fsencode(path)) <= _LONGEST and (path.isascii() or not _ASCII_ONLY)


def _plain_temporary_folder(wanted: Path) -> tempfile.TemporaryDirectory[str]:
    """Windows' usual one is inside the user's own folder, and so has the same trouble."""
    for parent in (tempfile.gettempdir(), os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC"), "/tmp"):
        if parent and _is_plain(f"{parent}/tabletale-12345678/data"):
            try:
                return tempfile.TemporaryDirectory(prefix="tabletale-", dir=parent, ignore_cleanup_errors=True)
            except OSError:
                continue
    raise VoiceError(f"The speech library cannot open {wanted}; move it to a short path with no accents in it.")


def _link(folder: Path, link: Path) -> None:
    if sys.platform == "win32":
        import _winapi

        _winapi.CreateJunction(str(folder), str(link))  # a symbolic link would need an administrator
    else:
        link.symlink_to(folder)
