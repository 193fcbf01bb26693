"""Reads the text files that people write by hand or save from a spreadsheet."""

import re
from dataclasses import dataclass
from pathlib import Path

from tabletale.books.encodings import decoded
from tabletale.books.faults import UnreadableError
from tabletale.errors import BadInputError

_STRAIGHT = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'"})
_FENCE = re.compile(r"(?m)^```\w* *$")  # around what was copied from a chat
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # Office files, PDF and RTF


@dataclass(frozen=True)
class TextFile:
    path: Path
    text: str  # with "\n" between lines, however they were saved

    def fault(self, line: int | None, cause: str) -> BadInputError:
        return BadInputError(f"{self.path}{f', line {line}' if line else ''}: {cause}.")


def read(path: Path, most_bytes: int) -> TextFile:
    return parse(path, content_of(path, most_bytes))


def content_of(path: Path, most_bytes: int) -> bytes:
    nothing = TextFile(path, "")
    try:
        with path.open("rb") as stream:
            content = stream.read(most_bytes + 1)
    except OSError as error:
        raise nothing.fault(None, f"it cannot be opened ({error.strerror}); check the path") from error
    if len(content) > most_bytes:
        raise nothing.fault(None, f"it is larger than {most_bytes / 1e6:g} MB; make it shorter")
    return content


def parse(path: Path, content: bytes) -> TextFile:
    not_text = TextFile(path, "").fault(None, "it is not plain text; save it as text")
    if content.startswith(_NOT_TEXT):
        raise not_text
    try:
        text = decoded(content)
    except UnreadableError as error:
        raise not_text from error
    text = re.sub(r"\r+\n?", "\n", text).replace("\u00a0", " ")
    return TextFile(path, _FENCE.sub("", re.sub("[\ufeff\u200b\x1a]", "", text)))


def straightened(text: str) -> str:
    """Replaces the curly quotes that word processors put in."""
    return text.translate(_STRAIGHT)
