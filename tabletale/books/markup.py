"""Parses an HTML or XHTML page, which is what an EPUB's chapters are."""

import re
from html.entities import name2codepoint

from lxml import etree

from tabletale.books.faults import UnreadableError

Element = etree._Element

_NAMED_LETTER = re.compile(r"&(\w{2,8});")
# A parser that met its limit on depth has dropped the rest of the page.
_GAVE_UP = ("ERR_RESOURCE_LIMIT", "ERR_INTERNAL_ERROR", "ERR_NO_MEMORY")


def xml(text: str) -> Element:
    """Entities that the file declares are filled in, up to the parser's limit. It can name no other file."""
    parser = etree.XMLParser(encoding="utf-8", resolve_entities="internal", no_network=True)  # type: ignore[arg-type]
    return etree.fromstring(_NAMED_LETTER.sub(_numbered, text).lstrip().encode(), parser)


def page(text: str) -> Element | None:
    """Parses a page as XML if it is well formed, and otherwise as HTML. None if it is empty."""
    try:
        return xml(text)
    except etree.XMLSyntaxError:
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        root: Element | None = etree.fromstring(text.encode(), parser)
    if any(error.type_name in _GAVE_UP for error in parser.error_log):
        raise UnreadableError("has tags nested too deeply to read; save it again as EPUB or plain text")
    return root


def name(element: Element) -> str:
    """The element's tag without its namespace. A comment has none."""
    return element.tag.rpartition("}")[2].casefold() if isinstance(element.tag, str) else ""


def _numbered(entity: re.Match[str]) -> str:
    """Books use HTML's names, such as &nbsp;, without declaring them."""
    return f"&#{name2codepoint[entity[1]]};" if entity[1] in name2codepoint else entity[0]
