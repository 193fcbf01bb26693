"""Writes a book to a file, in the form that its name asks for: all of it, or nothing."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from grammars.grammar import either
from tabletale import whole_files
from tabletale.errors import BadInputError, TabletaleError
from tabletale.recap import plain
from tabletale.recap.book import Book
from voice.errors import VoiceError

# Sound and the page are imported where they are used, so that plain text loads neither's libraries.
if TYPE_CHECKING:
    from tabletale.recap.cast import Cast
    from tabletale.recap.narration import Narration, Progress
    from tabletale.recap.storybook import Soundtrack

Voices = Callable[[], "Cast"]  # loads them

SUFFIXES = (".html", ".epub", ".md", ".txt", ".wav", ".mp3")


class NoVoiceError(TabletaleError):
    """The narrator could not be loaded, or stopped working."""


def write(book: Book, out: Path, voices: Voices, force: bool = False, progress: "Progress | None" = None) -> None:
    """Unless `progress` is to be told, a long render shows a bar."""
    try:
        _check(out, force)
        with whole_files.drafting(out, replace=force) as draft:
            _render(book, draft, voices, progress)
            _check(out, force)  # a render can take minutes
    except OSError as error:
        cause = error.strerror or error
        raise TabletaleError(
            f"Cannot write {out} ({cause}); choose a folder that has room and can be written."
        ) from error


def _check(out: Path, force: bool) -> None:
    if out.is_dir():
        raise BadInputError(f"{out} is a folder; give --out a file's name, such as {out / 'story.html'}.")
    if out.suffix.lower() not in SUFFIXES:
        raise BadInputError(f"Cannot tell what to make of {out.name!r}; end the name with {either(SUFFIXES)}.")
    if not out.parent.is_dir():
        raise BadInputError(f"There is no folder {out.parent}; make it first, or choose another.")
    if os.path.lexists(out) and not force:
        raise BadInputError(f"{out} exists already; choose another name, or add --force to replace it.")


def _render(book: Book, draft: Path, voices: Voices, progress: "Progress | None") -> None:
    match draft.suffix:
        case ".txt":
            draft.write_text(plain.text(book), encoding="utf-8")
        case ".md":
            draft.write_text(plain.markdown(book), encoding="utf-8")
        case ".html" | ".epub":
            from tabletale.recap import epub, storybook

            write_as = storybook.write if draft.suffix == ".html" else epub.write
            write_as(book, _soundtrack(book, draft.with_suffix(".mp3"), voices, progress), draft)
        case _:
            _sound(book, draft, voices, progress)


def _soundtrack(book: Book, mp3: Path, voices: Voices, progress: "Progress | None") -> "Soundtrack | None":
    from tabletale.recap.storybook import Soundtrack

    try:
        narration = _sound(book, mp3, voices, progress)
    except NoVoiceError as error:
        print(f"The storybook will have no sound. {error}", file=sys.stderr)
        return None
    return Soundtrack(mp3, narration.seconds, narration.cues)


def _sound(book: Book, draft: Path, voices: Voices, progress: "Progress | None") -> "Narration":
    from tabletale.recap import audio
    from tabletale.recap.narration import Narration, spoken_letters
    from tabletale.recap.progress import progress_bar

    with _cast(voices) as cast, nullcontext(progress) if progress else progress_bar(spoken_letters(book)) as report:
        narration = Narration(book, cast, report)
        write_as = audio.write_wav if draft.suffix == ".wav" else audio.write_mp3
        write_as(book, narration, draft)
    return narration


@contextmanager
def _cast(voices: Voices) -> Iterator["Cast"]:
    try:
        cast = voices()
    except (VoiceError, TabletaleError) as error:
        raise NoVoiceError(str(error)) from error
    try:
        with closing(cast):
            yield cast
    except VoiceError as error:
        raise NoVoiceError(str(error)) from error
