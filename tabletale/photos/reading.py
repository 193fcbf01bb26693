"""From a file's bytes to what it says. Importing this loads OpenCV and onnxruntime."""

from tabletale.conversation.photos import Photo, Subject
from tabletale.photos import cards, networks, page, pictures, recognition


def prepare() -> None:
    for job in ("detection", "recognition", "direction"):
        networks.network(job)
    recognition.is_word("ready")


def read(content: bytes, subject: Subject, scanned: bool = False) -> Photo:
    pixels = pictures.decoded(content)
    return cards.read(pixels) if subject == "cards" else page.read(pixels, scanned)
