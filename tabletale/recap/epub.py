"""A book as an EPUB 3. Its narration is a media overlay, so a reading system speaks each sentence as it lights it."""

import re
import time
import uuid
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grammars.data import read
from tabletale.recap.book import Book, Chapter, Sentence
from tabletale.recap.storybook import Soundtrack, templates

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_RUN_UP = 100  # milliseconds; an MP3 is sought by frames, so a clip begins a little before its first word


@dataclass(frozen=True)
class Clip:
    """A stretch of the narration, in milliseconds."""

    sentence: int
    begin: int
    end: int


@dataclass(frozen=True)
class Document:
    name: str
    title: str
    chapter: Chapter | None  # None is the title page
    clips: tuple[Clip, ...]

    @property
    def length(self) -> int:
        return sum(clip.end - clip.begin for clip in self.clips)


def write(book: Book, sound: Soundtrack | None, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        for name, text in _files(book, sound):
            archive.writestr(name, _NOT_XML.sub("", text))
        if sound:
            archive.write(sound.mp3, "EPUB/narration.mp3", zipfile.ZIP_STORED)


def _files(book: Book, sound: Soundtrack | None) -> Iterator[tuple[str, str]]:
    documents = _documents(book, _clips(sound) if sound else {})
    slots = {
        "book": book,
        "sound": sound,
        "documents": documents,
        "clock": _clock,
        "language": read("storybook")["language"],
        # The same for every edition of one game, so that a library replaces the book and keeps the reader's place.
        "identifier": uuid.uuid5(uuid.NAMESPACE_OID, f"tabletale {book.path.stem}").urn,
        "modified": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
    }

    def render(template: str, **more: object) -> str:
        return templates().get_template(f"epub/{template}").render(slots | more)

    yield "META-INF/container.xml", render("container.xml")
    for name in ("package.opf", "contents.xhtml", "book.css", *["scores.xhtml"] * book.has_scores):
        yield f"EPUB/{name}", render(name)
    for document in documents:
        yield f"EPUB/{document.name}.xhtml", render("chapter.xhtml", document=document)
        if document.clips:
            yield f"EPUB/{document.name}.smil", render("overlay.smil", document=document)


def _documents(book: Book, clips: dict[int, Clip]) -> list[Document]:
    def heard(sentences: list[Sentence]) -> tuple[Clip, ...]:
        return tuple(clips[sentence.number] for sentence in sentences if sentence.number in clips)

    chapters = enumerate(book.chapters, start=1)
    return [
        Document("title", book.title.text, None, heard([*book.title.sentences, *book.byline.sentences])),
        *(Document(f"chapter-{at}", chapter.title, chapter, heard(chapter.sentences)) for at, chapter in chapters),
    ]


def _clips(sound: Soundtrack) -> dict[int, Clip]:
    """Each clip runs on to the next, or a reading system would leave out the pauses and the music."""
    numbers = sorted(sound.cues)
    starts = (round(1000 * sound.cues[number].start) - _RUN_UP for number in numbers[1:])
    edges = [0, *starts, int(1000 * sound.seconds)]
    spans = zip(numbers, edges, edges[1:], strict=False)
    return {number: Clip(number, begin, end) for number, begin, end in spans if end > begin}


def _clock(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{rest / 1000:06.3f}"
