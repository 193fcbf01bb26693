"""The paragraphs of a page as its reader sees them: without hidden text, page numbers or the marks of footnotes."""

import re
from collections.abc import Iterator

from tabletale.books import markup, styles
from tabletale.books.marks import NOTE_MARK, raised
from tabletale.books.markup import Element, name
from tabletale.books.styles import Linked, Style

_UNSEEN = re.compile(r"head|title|script|style|template|noscript|nav|svg|rt|rp|select|iframe|audio|video|annotation")
_BLOCK = re.compile(
    r"p|div|h[1-6]|li|[oud]l|dt|dd|table|caption|t[dhr]|blockquote|pre|section|article|aside|fig(ure|caption)|hr|body"
    r"|header|footer|main|address|center|details|summary"
)
_LEFT_OUT = re.compile(r"(doc-)?(noteref|backlink|footnotes?)")  # of `epub:type` and `role`
_LICENCE = ("pg-header", "pg-footer")
# Publishers also put these names on whole chapters, so they count only where the text is a mere number.
_NUMBERING = re.compile(r"page[-_]?(break|num|no\b)|line[-_]?num|fn[-_]?(anchor|ref)|note[-_]?(ref|anchor)")
_NUMBER = re.compile(r"\W*((pg|page|p)\W*)?(\d+[a-z]?|[ivxlc]+|[a-z])?\W*", re.IGNORECASE)
_DROP_CAP = re.compile(r"drop|initial|lettrine")
_CAPITAL = re.compile(r"(?i:(?:illustration|drop|cap|capital|initial|letter)\W*)*([\"'“‘]?[A-ZÀ-Þ])\W?")
_LONGEST_MARK = 24  # characters


def paragraphs(text: str, linked: Linked = lambda _: []) -> list[str]:
    if (root := markup.page(text)) is None:
        return []
    page = _Page(styles.of_page(root, linked))
    # A stack, because a page of unclosed tags is deeper than Python's own.
    steps = [page.visit(root)]
    while steps:
        if (child := next(steps[-1], None)) is None:
            steps.pop()
        else:
            steps.append(page.visit(child))
    return ["".join(pieces) for pieces in page.paragraphs]


class _Page:
    def __init__(self, styled: dict[Element, Style]) -> None:
        self.paragraphs: list[list[str]] = [[]]
        self._styles = styled
        self._capital = ""  # a drop cap, waiting for the rest of its word

    def visit(self, element: Element) -> Iterator[Element]:
        """Takes the element's own words, and yields each child when its turn comes."""
        tag, style = name(element), self._styles.get(element, {})
        if not tag or _is_hidden(element, style):
            return
        if (short := _short_text(element)) is not None and self._took_as_mark(element, style, short):
            return
        is_block = style.get("display") == "block" or (_BLOCK.fullmatch(tag) and style.get("display") != "inline")
        if is_block:
            self._break()
        self._add(" " if tag == "br" else element.text, tag)
        for child in element:
            yield child
            self._add(child.tail, tag)
        if is_block:
            self._break()

    def _took_as_mark(self, element: Element, style: Style, text: str) -> bool:
        labels = " ".join((*_roles(element), element.get("class", ""))).casefold()
        if _NUMBERING.search(labels) and _NUMBER.fullmatch(text) and text:
            return True
        if capital := _drop_cap(element, style, labels, text):
            self._capital = capital
            return True
        is_raised = name(element) == "sup" or style.get("vertical-align") == "super"
        if not NOTE_MARK.fullmatch(text):
            return False
        if _is_link(element) and (is_raised or not text.isalnum() or element.find(".//{*}sup") is not None):
            return True
        if is_raised:
            self._add(raised("".join(self.paragraphs[-1][-3:]), text, element.tail or ""))
        return is_raised

    def _add(self, text: str | None, tag: str = "") -> None:
        if not text or (self._capital and text.isspace()):
            return
        if self._capital:
            text, self._capital = _with_capital(self._capital, text), ""
        first, *others = re.split(r"\n\s*\n", text) if tag == "pre" else [text]
        self.paragraphs[-1].append(first)
        self.paragraphs += [[other] for other in others]

    def _break(self) -> None:
        if self.paragraphs[-1]:
            self.paragraphs.append([])


def _roles(element: Element) -> list[str]:
    names = ("{http://www.idpf.org/2007/ops}type", "epub:type", "role")
    return [role for key, value in element.items() if key in names for role in str(value).split()]


def _is_hidden(element: Element, style: Style) -> bool:
    if name(element) in ("html", "body"):  # a site may hide all until its scripts have run
        return False
    return bool(
        _UNSEEN.fullmatch(name(element))
        or element.get("hidden") is not None
        or element.get("id") in _LICENCE
        or style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or any(map(_LEFT_OUT.fullmatch, _roles(element)))
    )


def _short_text(element: Element) -> str | None:
    """The element's text, or None if it is too long to be a mark."""
    text = ""
    for count, piece in enumerate(element.itertext()):
        text += str(piece).strip()
        if max(count, len(text)) > _LONGEST_MARK:
            return None
    return text


def _is_link(element: Element) -> bool:
    return any("#" in link.get("href", "") for link in element.iter("{*}a"))


def _drop_cap(element: Element, style: Style, labels: str, text: str) -> str | None:
    if name(element) == "img":
        text = element.get("alt", "").strip("[] ")
    elif not (_DROP_CAP.search(labels) or style.get("float") == "left") or not _BLOCK.fullmatch(name(element)):
        return None  # within a line, a letter of text is in its place already
    return found[1] if (found := _CAPITAL.fullmatch(text)) else None


def _with_capital(capital: str, text: str) -> str:
    rest = text.lstrip()
    if rest.lstrip("\"'“‘")[:1].isupper() and (rest[1:2].islower() or rest.lstrip("\"'“‘")[0] == capital[-1]):
        return text  # the word is whole: the picture is drawn over its first letter, or is no drop cap
    is_word = capital[-1] in "AIO" and text[0] in " \u00a0"
    return capital + (text if is_word else rest)
