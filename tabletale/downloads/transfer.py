"""Fetches one file with huggingface_hub, which sees to proxies, certificates, retries and the progress bar.

The call is `http_get` and not `hf_hub_download`, which starts a file afresh in each process. The largest model comes
while a game is played, and on a slow line it takes more than one game.
"""

import io
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub import constants, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import tqdm

from tabletale.downloads.catalogue import Archive, Model
from tabletale.downloads.errors import BY_HAND, InstallError
from tabletale.downloads.unpacking import BadArchiveError, unpack
from tabletale.downloads.verification import fault_in

constants.DOWNLOAD_CHUNK_SIZE = 64 * 1024  # a dropped connection loses its last chunk, which by default is 10 MB
# Its warnings give the whole address, which may hold a mirror's password.
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)

_BAR: Any = partial(tqdm, leave=False, disable=None)  # on a terminal only


def fetch(model: Model, path: str, folder: Path) -> None:
    """Leaves one of the model's files in the folder, verified."""
    file = model.files[path]
    target = folder / file.name
    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
    url = hf_hub_url(model.repository, path, revision=model.commit, endpoint=endpoint)
    _fetch(url, "HF_ENDPOINT", target, file.size, lambda: fault_in(target, file))


def fetch_archive(archive: Archive, folder: Path) -> None:
    """Leaves the archive's contents in the folder. The zip file waits beside it, for the next attempt."""
    target = folder.with_suffix(".zip")

    def fault() -> str | None:
        try:
            unpack(target, archive, folder)
        except BadArchiveError as error:
            return str(error)
        return None

    _fetch(os.environ.get(archive.mirror) or archive.url, archive.mirror, target, archive.most_bytes, fault)


def _fetch(url: str, variable: str, target: Path, most_bytes: int, find_fault: Callable[[], str | None]) -> None:
    host = _host(url, variable)
    # A fault may lie in bytes left by an earlier attempt, which earns one try from the start.
    for _ in range(2 if target.exists() else 1):
        _complete(url, host, target, most_bytes)
        if not (fault := find_fault()):
            return
        target.unlink()
    raise InstallError(f"what {host} sent is not the model ({fault}); try again later, {BY_HAND}")


def _complete(url: str, host: str, target: Path, most_bytes: int) -> None:
    try:
        with suppress(_TooLongError), _Part(target, most_bytes) as part:
            if part.tell() < most_bytes:
                plain = {"Accept-Encoding": "identity"}  # ranges count the bytes on the wire
                name = target.name
                http_get(url, part, resume_size=part.tell(), headers=plain, displayed_filename=name, tqdm_class=_BAR)
    except HfHubHTTPError as error:
        if (code := error.response.status_code) != httpx2.codes.RANGE_NOT_SATISFIABLE:  # nothing was left
            raise InstallError(f"{host} refused it (HTTP {code}); try again later, {BY_HAND}") from error
    except (httpx2.ProxyError, httpx2.InvalidURL, ValueError) as error:  # the address itself has been checked
        raise InstallError("the proxy failed; check HTTPS_PROXY and ALL_PROXY (http:// or socks5://)") from error
    except httpx2.RequestError as error:
        if "certificate" in str(error).lower():
            raise InstallError(f"the system does not trust {host}; check the date and the certificates") from error
        raise InstallError(f"{host} cannot be reached; connect to the network and try again, {BY_HAND}") from error


def _host(url: str, variable: str) -> str:
    with suppress(httpx2.InvalidURL):
        if (parts := httpx2.URL(url)).scheme in {"http", "https"} and parts.host:
            return parts.host
    raise InstallError(f"{variable} is not a web address; correct it or unset it")


class _TooLongError(Exception):
    pass


class _Part(io.BufferedWriter):
    """A partial download. It has a size limit, so that a server that never stops cannot fill the disk."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        super().__init__(io.FileIO(path, "a"))
        self._most_bytes = most_bytes

    def write(self, chunk: Any, /) -> int:
        written = super().write(chunk)
        if self.tell() > self._most_bytes:
            raise _TooLongError
        return written
