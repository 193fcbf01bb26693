"""An EPUB's title and paragraphs, in reading order. It is unpacked in memory, up to a size limit."""

import io
import posixpath
import re
import unicodedata
import zipfile
import zlib
from urllib.parse import unquote

from lxml import etree

from grammars.text.words import tidy
from tabletale.books import markup, pages, styles
from tabletale.books.encodings import decoded
from tabletale.books.faults import LARGEST_TEXT, LOCKED, UnreadableError, megabytes
from tabletale.books.markup import Element

_CONTAINER, _ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"
_BROKEN = "is damaged, or is not an EPUB; download it again, or use a text file"
_OTHER_ARCHIVES = {"word/document.xml": "a Word file", "META-INF/manifest.xml": "an OpenDocument file"}
_PASSWORD_FLAG, _UTF8_FLAG = 0x1, 0x800
_FRONT_MATTER = re.compile(r"\b(cover|title|toc\b|nav\b)", re.IGNORECASE)
_FAULTS = (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, LookupError, ValueError, EOFError, RuntimeError)


class _Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._entries = {_key(name): entry for entry in self._zip.infolist() for name in _spellings(entry)}
        self._sheets: dict[str, list[styles.Rule]] = {}
        self._room = LARGEST_TEXT

    def __contains__(self, path: str) -> bool:
        return _key(path) in self._entries

    def _text(self, path: str) -> str:
        """Counts what really comes out, because an archive can lie about its sizes."""
        entry = self._entries[_key(path)]
        if entry.flag_bits & _PASSWORD_FLAG:
            raise UnreadableError(LOCKED)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without a bound
            raise UnreadableError(_BROKEN)
        with self._zip.open(entry) as file:
            content = file.read(self._room + 1)
        self._spend(len(content))
        return decoded(content)

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise UnreadableError(f"unpacks to over {megabytes(LARGEST_TEXT)} of text; choose a shorter book")

    def xml(self, path: str) -> Element:
        return markup.xml(self._text(path))

    def page(self, path: str) -> list[str]:
        if path not in self:
            raise UnreadableError(f"lacks its chapter {tidy(path)[-60:]}; download it again, or use a text file")
        text = self._text(path)
        found = pages.paragraphs(text, lambda address: self._sheet(_resolved(path, address)))
        self._spend(max(sum(map(len, found)) - len(text), 0))  # entities can multiply a small page
        return found

    def _sheet(self, path: str) -> list[styles.Rule]:
        if path not in self._sheets:
            self._sheets[path] = styles.rules(self._text(path)) if path in self else []
        return self._sheets[path]


def read(content: bytes) -> tuple[str, list[str]]:
    try:
        return _read(_Archive(content))
    except _FAULTS as error:
        raise UnreadableError(_BROKEN) from error


def _read(archive: _Archive) -> tuple[str, list[str]]:
    kind = next((kind for path, kind in _OTHER_ARCHIVES.items() if path in archive), None)
    if kind and _CONTAINER not in archive:
        raise UnreadableError(f"is {kind}; save it as EPUB, PDF or plain text first")
    package_path = _resolved("", archive.xml(_CONTAINER).findall(".//{*}rootfile")[0].get("full-path", ""))
    package = archive.xml(package_path)
    chapters = _chapters(package, package_path)
    # Many unlocked books scramble their fonts, so only the chapters count.
    if _encrypted(archive) & set(chapters):
        raise UnreadableError(LOCKED)
    if not chapters:
        raise UnreadableError(_BROKEN)
    found = [text for path, needed in chapters.items() if needed or path in archive for text in archive.page(path)]
    return package.findtext(".//{*}title") or "", found


def _chapters(package: Element, package_path: str) -> dict[str, bool]:
    """Each page's path, and whether the book is incomplete without it. A cover or a list of contents is not needed."""
    items = {item.get("id"): item for item in package.findall(".//{*}item") if "html" in item.get("media-type", "html")}
    chapters = {}
    for step in package.findall(".//{*}itemref"):
        if (item := items.get(step.get("idref"))) is not None:
            path = _resolved(package_path, item.get("href", ""))
            chapters[path] = step.get("linear") != "no" and not _FRONT_MATTER.search(posixpath.basename(path))
    return chapters


def _resolved(source: str, address: str) -> str:
    """The path in the archive that an address in the file `source` points to."""
    path = unquote(address.partition("#")[0]).replace("\\", "/")
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), path)).lstrip("/")


def _encrypted(archive: _Archive) -> set[str]:
    references = archive.xml(_ENCRYPTION).findall(".//{*}CipherReference") if _ENCRYPTION in archive else []
    return {_resolved("", reference.get("URI", "")) for reference in references}


def _spellings(entry: zipfile.ZipInfo) -> set[str]:
    """Many zip programs write a name in UTF-8 and do not say so, and `zipfile` then takes it for DOS's code page."""
    if entry.flag_bits & _UTF8_FLAG or not entry.orig_filename:
        return {entry.filename}
    return {entry.filename, entry.orig_filename.encode("cp437").decode("utf-8", errors="replace")}


def _key(path: str) -> str:
    return unicodedata.normalize("NFC", unquote(path)).replace("\\", "/").casefold()
