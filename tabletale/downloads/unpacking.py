"""Unpacks an untrusted zip file. Only plain files are written, and only inside the folder."""

import re
import shutil
import stat
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tabletale.downloads.catalogue import Archive

_MOST_ENTRIES = 500
# No "..", drive letter or backslash can match, on any system.
_PLAIN_NAME = re.compile(r"\.?\w[\w.+-]{0,99}", re.ASCII)
_DEEPEST = 8


class BadArchiveError(Exception):
    """What is wrong with it, as a clause."""


def unpack(source: Path, archive: Archive, folder: Path) -> None:
    """The contents of the archive's one top folder become those of `folder`."""
    shutil.rmtree(folder, ignore_errors=True)
    if not source.exists() or source.stat().st_size >= archive.most_bytes:
        raise BadArchiveError(f"it is empty or over {archive.most_bytes / 1e6:.0f} MB")
    try:
        with ZipFile(source) as zipped:
            for name, entry in _files(zipped.infolist(), archive).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                # Reading stops at the entry's declared size, and then tests its CRC.
                with zipped.open(entry) as packed, (folder / name).open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, FileExistsError, NotADirectoryError) as error:
        raise BadArchiveError("it is not a sound zip file") from error


def _files(entries: list[ZipInfo], archive: Archive) -> dict[str, ZipInfo]:
    if len(entries) > _MOST_ENTRIES or sum(entry.file_size for entry in entries) > archive.most_unpacked_bytes:
        raise BadArchiveError("it unpacks to too much")
    if not all(map(_is_plain, entries)):
        raise BadArchiveError("it holds a link or an unsafe path")
    files = {entry.filename.partition("/")[2]: entry for entry in entries if not entry.is_dir()}
    if "" in files or len({entry.filename.partition("/")[0] for entry in entries}) != 1:
        raise BadArchiveError("it does not hold exactly one folder")
    if missing := [name for name in archive.needs if name not in files]:
        raise BadArchiveError(f"it lacks {missing[0]}")
    return files


def _is_plain(entry: ZipInfo) -> bool:
    parts = entry.filename.removesuffix("/").split("/")
    return (
        stat.S_IFMT(entry.external_attr >> 16) in {0, stat.S_IFREG, stat.S_IFDIR}
        and entry.compress_type in {ZIP_STORED, ZIP_DEFLATED}  # the others are inflated in memory, without a limit
        and len(parts) <= _DEEPEST
        and all(map(_PLAIN_NAME.fullmatch, parts))
    )
