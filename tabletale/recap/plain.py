"""A book as plain text, or as Markdown."""

import re
import textwrap
from collections.abc import Iterator

from tabletale.recap.book import Book, Paragraph
from tabletale.recap.wording import line

_WIDTH = 78
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# Marks that mean something anywhere, those that would start a list or a rule, and those that make a bare link.
_MARKUP = re.compile(r"[\\`*_\[\]{}#|~$^@&<>]|^[-+=:]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def text(book: Book) -> str:
    return "\n\n".join(_text_blocks(book)) + "\n"


def markdown(book: Book) -> str:
    return "\n\n".join(_markdown_blocks(book)) + "\n"


def _text_blocks(book: Book) -> Iterator[str]:
    yield _underlined(book.title.text, "=")
    yield f"{_wrapped(book.byline.text)}\n{book.game_title}, {book.date}"
    for part in book.parts:
        if part.heading:
            yield "\n" + _underlined(part.heading.text, "-")
        yield "\n".join(_wrapped(_credited(one), "  " * (one.role == "outtake")) for one in part.paragraphs)
    if book.has_scores:
        yield "\n" + _underlined(line("scores.final"), "-")
        yield _wrapped(f"{book.standings}. {book.outcome}")


def _credited(paragraph: Paragraph) -> str:
    return f"{paragraph.text} ({paragraph.credit})" if paragraph.credit else paragraph.text


def _wrapped(words: str, indent: str = "") -> str:
    return textwrap.fill(
        words, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def _underlined(words: str, mark: str) -> str:
    return f"{_wrapped(words)}\n{mark * min(len(words), _WIDTH)}"


def _markdown_blocks(book: Book) -> Iterator[str]:
    yield f"# {_escaped(book.title.text)}"
    yield f"*{_escaped(book.byline.text)}*"
    yield f"{book.game_title}, {book.date}"
    for part in book.parts:
        if part.heading:
            yield f"## {_escaped(part.heading.text)}"
        yield from map(_marked_up, part.paragraphs)
    if book.has_scores:
        yield f"## {line('scores.final')}"
        yield _escaped(f"{book.standings}. {book.outcome}".strip())


def _marked_up(paragraph: Paragraph) -> str:
    form = {"prompt": "**{}**", "note": "*{}*", "outtake": "> {}"}.get(paragraph.role, "{}")
    return form.format(_escaped(paragraph.text)) + (f" — *{_escaped(paragraph.credit)}*" if paragraph.credit else "")


def _escaped(words: str) -> str:
    escaped = _MARKUP.sub(lambda mark: _ENTITIES.get(mark[0], f"\\{mark[0]}"), words)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)  # or it would be a numbered list
