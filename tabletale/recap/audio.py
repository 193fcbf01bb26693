"""A narration as a WAV or an MP3 file, with its title and authors, and in an MP3 its chapters."""

import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import soundfile

from grammars.grammar import listed
from tabletale.recap.book import Book
from tabletale.recap.cast import RATE
from tabletale.recap.narration import Narration
from voice.audio.sound import Samples

_LONGEST_TAG = 250  # characters
_MOST_CHAPTERS = 255  # that a table of contents can count
_RUN_UP = 0.2  # seconds; an MP3 is sought by frames, so a chapter begins a little before its first word
_BLOCK = 2**16  # samples; the encoders take only so many at once
# 56 kbit/s. At a constant rate a browser can seek to the very sentence.
_MP3 = {"format": "MP3", "bitrate_mode": "CONSTANT", "compression_level": 0.68}
_ID3_FRAMES = {"title": b"TIT2", "artist": b"TPE1", "album": b"TALB"}
_TOP_LEVEL_AND_ORDERED, _NO_OFFSETS = b"\x03", b"\xff" * 8


def write_wav(book: Book, narration: Narration, path: Path) -> None:
    _encode(narration, path, _tags(book), format="WAV", subtype="PCM_16")


def write_mp3(book: Book, narration: Narration, path: Path) -> None:
    """The tag is our own work: libsndfile's has no chapters, and garbles whatever is not ASCII."""
    untagged = path.with_suffix(".untagged")
    _encode(narration, untagged, {}, **_MP3)
    texts = (_text(_ID3_FRAMES[name], text) for name, text in _tags(book).items())
    with untagged.open("rb") as frames, path.open("wb") as out:
        out.write(_id3(b"".join([*texts, *_chapters(book, narration)])))
        shutil.copyfileobj(frames, out)
    untagged.unlink()


def _tags(book: Book) -> dict[str, str]:
    tags = {"title": book.title.text, "artist": listed(book.authors), "album": book.game_title}
    return {name: text[:_LONGEST_TAG] for name, text in tags.items()}


def _encode(sound: Iterable[Samples], path: Path, tags: dict[str, str], **form: Any) -> None:
    try:
        with soundfile.SoundFile(path, "w", RATE, 1, **form) as file:
            for name, text in tags.items():
                setattr(file, name, text)
            for samples in sound:
                for start in range(0, len(samples), _BLOCK):
                    file.write(samples[start : start + _BLOCK])
    except soundfile.LibsndfileError as error:
        raise OSError(error.error_string.rstrip(".")) from error


def _chapters(book: Book, narration: Narration) -> Iterator[bytes]:
    """A table of contents, and the chapters in their order, since many players take them as they come."""
    chapters = book.chapters[: _MOST_CHAPTERS - 1]
    titles = [book.title.text, *(chapter.title for chapter in chapters)]
    starts = [0, *(narration.cues[chapter.sentences[0].number].start - _RUN_UP for chapter in chapters)]
    edges = [round(1000 * seconds).to_bytes(4) for seconds in (*starts, narration.seconds)]
    names = [b"chapter-%d\0" % at for at in range(len(titles))]
    yield _frame(b"CTOC", b"contents\0" + _TOP_LEVEL_AND_ORDERED + len(names).to_bytes(1) + b"".join(names))
    for at, title in enumerate(titles):
        yield _frame(b"CHAP", names[at] + edges[at] + edges[at + 1] + _NO_OFFSETS + _text(b"TIT2", title))


def _text(name: bytes, text: str) -> bytes:
    return _frame(name, b"\x01" + text[:_LONGEST_TAG].encode("utf-16"))


def _frame(name: bytes, body: bytes) -> bytes:
    return name + len(body).to_bytes(4) + b"\0\0" + body


def _id3(frames: bytes) -> bytes:
    """ID3v2.3 with UTF-16 text, which is what the most players read."""
    size = bytes(len(frames) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\x03\0\0" + size + frames
