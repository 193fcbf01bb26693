"""Opens any book. A scanned PDF takes seconds a page, so its first pages are read at once and the rest during play."""

import secrets
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from tabletale import books
from tabletale.books.faults import ScannedError
from tabletale.conversation.books import Book
from tabletale.conversation.inputs import BookGrew
from tabletale.errors import TabletaleError
from tabletale.photos.process import reader

_FIRST_PASSAGES = 20  # enough to play a round from
_MOST_FIRST_PAGES = 12  # a cover and blank leaves come first


def opened(content: bytes, file_name: str) -> tuple[Book, Iterator[BookGrew]]:
    """The book so far, and its further pages, each of which is read when it is asked for."""
    try:
        return books.parse(content, file_name), iter(())
    except ScannedError as scan:
        from tabletale.books import pdf

        book, pages = Book.of(scan.title, ()), pdf.pictures(content)
        for count, picture in enumerate(pages, start=1):
            book = book.with_more(_read(picture))
            if len(book.passages) >= _FIRST_PASSAGES or count >= _MOST_FIRST_PAGES:
                break
        if not book.passages:
            raise
        book = replace(book, scan=secrets.token_hex(8) if count < scan.pages else "")
        return book, (BookGrew(book.scan, _read(picture)) for picture in pages)


def _read(picture: bytes) -> tuple[str, ...]:
    return reader().read(picture, "page", scanned=True).passages


def whole(book: Book, pages: Iterable[BookGrew]) -> Book:
    for page in pages:
        book = book.with_more(page.passages)
    return replace(book, scan="")


def read_on(
    pages: Iterable[BookGrew], post: Callable[[BookGrew], None], is_held: Callable[[str], bool] = lambda _: True
) -> None:
    """Reads the remaining pages on a thread of its own, for as long as somebody holds that scan."""

    def run() -> None:
        try:
            for page in pages:
                if not is_held(page.scan):
                    return
                post(page)
        except TabletaleError as error:
            if threading.main_thread().is_alive():  # at exit the reader is ended on purpose
                print(f"The rest of a scanned book was not read. {error}", file=sys.stderr)

    threading.Thread(target=run, name="scan", daemon=True).start()
