"""Reads a book, EPUB, PDF, HTML or text, into short passages for somebody who cannot read print."""

import re
from pathlib import Path, PurePath

from grammars.text.words import tidy
from tabletale.books.encodings import decoded
from tabletale.books.faults import LARGEST_FILE, LARGEST_TEXT, ScannedError, UnreadableError, megabytes
from tabletale.books.passages import paragraphs_of_text, passages
from tabletale.conversation.books import Book
from tabletale.errors import BadInputError

_LONGEST_TITLE = 80
_NO_TEXT = "has no text, or only pictures that cannot be read; choose another book"
_OTHER_FORMATS = {
    b"{\\rtf": "an RTF file",
    b"\xd0\xcf\x11\xe0": "a Word file",
    b"\x1f\x8b": "a compressed file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_PDF = re.compile(rb"(?:.{0,1000}?[\r\n]|\xef\xbb\xbf|\s*)%PDF-\d", re.DOTALL)
_MARKUP = re.compile(r"\s*<(!--|\?xml|!doctype html|(html|head|body|meta|title|style|div|p|h1)[\s>])", re.IGNORECASE)


def load(path: Path) -> Book:
    return parse(content_of(path), path.name)


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInputError(f"The book {path} cannot be opened ({error.strerror}); check the path.") from error


def parse(content: bytes, file_name: str) -> Book:
    """Goes by what the file holds, since phones and downloads often get the name wrong."""
    name = tidy(file_name)[:_LONGEST_TITLE]
    try:
        title, paragraphs = _read(content, name)
        title = tidy(title)[:_LONGEST_TITLE] or PurePath(name).stem
        if scanned := _scanned_pages(content):
            raise ScannedError(f"{name} {_NO_TEXT}.", title, scanned)
        if not (found := list(passages(paragraphs))):
            raise UnreadableError(_NO_TEXT)
    except RecursionError as error:
        raise BadInputError(f"{name} is nested too deeply to read; save it again as plain text.") from error
    except UnreadableError as fault:
        raise BadInputError(f"{name} {fault}.") from fault
    return Book.of(title, found)


def _scanned_pages(content: bytes) -> int:
    if not _PDF.match(content):
        return 0
    from tabletale.books import pdf

    return pdf.scanned_pages(content)


def _read(content: bytes, name: str) -> tuple[str, list[str]]:
    if len(content) > LARGEST_FILE:
        raise UnreadableError(f"is over {megabytes(LARGEST_FILE)}; choose a smaller book")
    kind = next((kind for mark, kind in _OTHER_FORMATS.items() if content.startswith(mark)), None)
    if kind or content[60:68] == b"BOOKMOBI":
        raise UnreadableError(f"is {kind or 'a Kindle book'}; save it as EPUB, PDF or plain text first")
    # Each format's libraries are imported when a book needs them, so that the program starts without them.
    if _PDF.match(content):
        from tabletale.books import pdf

        return pdf.read(content)
    if content.startswith(b"PK\x03\x04") or name.casefold().endswith(".epub"):
        from tabletale.books import epub

        return epub.read(content)
    return "", _paragraphs(content, name)


def _paragraphs(content: bytes, name: str) -> list[str]:
    if len(content) > LARGEST_TEXT:
        raise UnreadableError(f"has over {megabytes(LARGEST_TEXT)} of text; choose a shorter book")
    text = decoded(content)
    if not (_MARKUP.match(text) or name.casefold().endswith((".html", ".htm", ".xhtml"))):
        return paragraphs_of_text(text)
    from tabletale.books import pages

    return pages.paragraphs(text)
