"""A book as one web page that needs nothing else."""

import base64
import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from grammars.data import read
from tabletale.recap.book import Book, Paragraph
from tabletale.recap.chart import chart
from tabletale.recap.wording import line

if TYPE_CHECKING:
    from tabletale.recap.narration import Cue

_CHUNK = 3 * 2**16  # a multiple of three, so that the pieces of base64 join up
_TWO_LINES = 120  # letters, which are more than one line holds, so that a drop cap has lines to stand beside


@dataclass(frozen=True)
class Soundtrack:
    mp3: Path
    seconds: float
    cues: Mapping[int, "Cue"]

    @property
    def minutes(self) -> int:
        return max(1, round(self.seconds / 60))

    def base64(self) -> Iterator[Markup]:
        with self.mp3.open("rb") as file:
            while chunk := file.read(_CHUNK):
                yield Markup(base64.b64encode(chunk).decode())


def write(book: Book, sound: Soundtrack | None, path: Path) -> None:
    style = _asset("storybook.css") + _asset(f"{book.game}.css") + _asset("dark.css")
    script = _asset("storybook.js")
    page = templates().get_template("storybook.html")
    slots = {"book": book, "sound": sound, "chart": chart(book), "language": read("storybook")["language"]}
    with path.open("wb") as out:
        for piece in page.generate(slots, style=style, script=script, policy=_policy(style, script)):
            out.write(piece.encode())


@cache
def templates() -> Environment:
    loader = PackageLoader("tabletale.recap", "page")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.globals.update(line=line, traits=_traits)
    return pages


def _traits(paragraph: Paragraph) -> str:
    """The classes that a paragraph is styled by."""
    traits = {
        paragraph.role: True,
        f"seat-{paragraph.seat}": paragraph.seat is not None,
        "has-quotes": re.search(r"""["“”„«»]|(?<!\w)['‘]\w.*\S['’](?!\w)""", paragraph.text),
        "long": len(paragraph.text) >= _TWO_LINES and paragraph.text[:1].isalpha(),
    }
    return " ".join(trait for trait, holds in traits.items() if holds)


def _asset(name: str) -> Markup:
    """A game with no style of its own gets the plain one."""
    return Markup(templates().get_template(name).render() if name in templates().list_templates() else "")


def _policy(style: str, script: str) -> str:
    """A content security policy: only this style and script may run, and nothing may be fetched or sent."""
    allowed = f"style-src '{_digest(style)}'; script-src '{_digest(script)}'; media-src data:; img-src data:"
    return f"default-src 'none'; base-uri 'none'; form-action 'none'; {allowed}"


def _digest(source: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}"
