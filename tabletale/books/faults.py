"""How large a book may be, and what is said of one that cannot be used."""

from tabletale.errors import BadInputError

LARGEST_FILE = 50_000_000  # bytes; most of a large EPUB is pictures, which are never unpacked
LARGEST_TEXT = 12_000_000  # bytes, unpacked

LOCKED = "is locked with a password or DRM; use a copy that is not, or a text file"


class UnreadableError(Exception):
    """Its message is shown after the file's name, and says what is wrong and what to do."""


def megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"


class ScannedError(BadInputError):
    """A PDF whose pages are pictures. `photos.scans` reads those."""

    def __init__(self, message: str, title: str, pages: int) -> None:
        super().__init__(message)
        self.title, self.pages = title, pages
