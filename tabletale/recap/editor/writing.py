"""Writes the storybook for the editor's page, on a thread, since narrating it can take minutes."""

import os
import re
import threading
from itertools import count
from pathlib import Path
from typing import Any

from tabletale.errors import BadInputError, TabletaleError
from tabletale.recap import files, wording
from tabletale.recap.book import bind
from tabletale.recap.editor.story import Story

_LONGEST_NAME = 50  # letters, which are under 255 bytes in any alphabet


class _Stopped(Exception):
    """The editor is closing."""


class Writer:
    def __init__(self, story: Story, folder: Path) -> None:
        self.status: dict[str, Any] = {}  # `share` while it writes, and then `path` or `fault`
        self._story, self._folder = story, folder
        self._written: dict[str, Path] = {}  # by suffix
        self._thread: threading.Thread | None = None
        self._starting, self._stopping = threading.Lock(), threading.Event()

    @property
    def busy(self) -> bool:
        return "share" in self.status

    def start(self, suffix: str) -> None:
        with self._starting:
            if self.busy:
                raise BadInputError(wording.line("editor.busy"))
            if suffix not in files.SUFFIXES:
                raise BadInputError(wording.line("editor.bad_request"))
            self.status = {"share": 0.0}
            self._thread = threading.Thread(target=self._write, args=(suffix,), name="writing")
            self._thread.start()

    def close(self) -> None:
        """Stops writing, and removes a file that is half written."""
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def _write(self, suffix: str) -> None:
        outcome: dict[str, Any] = {"fault": wording.line("editor.not_written")}
        try:
            book = bind(self._story.path, taught=self._story.taught)
            # Its own earlier file is replaced, or words that were erased since would live on in that.
            out = self._written.get(suffix) or self._free_name(book.title.text, suffix)
            files.write(book, out, self._story.voices, force=suffix in self._written, progress=self._progress)
            self._written[suffix], outcome = out, {"path": str(out)}
            print(f"Wrote {out}.", flush=True)
        except TabletaleError as error:
            outcome = {"fault": str(error)}
        except _Stopped:
            pass
        finally:
            self.status = outcome

    def _progress(self, share: float) -> None:
        if self._stopping.is_set():
            raise _Stopped
        self.status = {"share": share}

    def _free_name(self, title: str, suffix: str) -> Path:
        """The title's letters and digits only. Windows keeps a few short names, such as "con", for devices."""
        stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.casefold())))[:_LONGEST_NAME].strip("-")
        stem = stem if len(stem) > 4 else f"story-{stem}".strip("-")
        paths = (self._folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))
