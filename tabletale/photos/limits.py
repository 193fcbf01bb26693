"""How large a picture may be. This is checked before anything heavy is loaded."""

from pathlib import Path

from tabletale.errors import BadInputError

LARGEST_PICTURE = 20_000_000  # bytes
MOST_PIXELS = 64_000_000


def load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_PICTURE + 1)
    except OSError as error:
        raise BadInputError(f"The picture {path} cannot be opened ({error.strerror}); check the path.") from error
    if len(content) > LARGEST_PICTURE:
        raise BadInputError(f"The picture is over {LARGEST_PICTURE // 1_000_000} MB; take a smaller one.")
    return content
