"""The few CSS properties that decide whether words are seen, and where."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2

from tabletale.books.markup import Element, name

Style = dict[str, str]
Rule = tuple[Any, Style]  # a compiled selector, and what it sets
Linked = Callable[[str], list[Rule]]  # the rules of the style sheet at an address

_PROPERTIES = ("display", "visibility", "vertical-align", "float")


def rules(sheet: str) -> list[Rule]:
    return list(_rules(tinycss2.parse_stylesheet(sheet)))


def of_page(root: Element, linked: Linked) -> dict[Element, Style]:
    """The style of each element that has one."""
    matcher, styles = cssselect2.Matcher(), dict[Element, Style]()
    found = list(_page_rules(root, linked))
    for selector, style in found:
        matcher.add_selector(selector, style)
    for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree() if found else ():
        for _, _, pseudo_element, style in matcher.match(wrapper):  # the weakest first
            if pseudo_element is None:
                styles.setdefault(wrapper.etree_element, {}).update(style)
    for element in root.iterfind(".//*[@style]"):
        styles.setdefault(element, {}).update(_inline(element.get("style", "")))
    return styles


def _page_rules(root: Element, linked: Linked) -> Iterator[Rule]:
    for element in root.iter("{*}style", "{*}link"):
        if not _for_screens(element.get("media", "")):
            continue
        if name(element) == "style":
            yield from rules(element.text or "")
        elif element.get("rel", "").casefold() == "stylesheet":
            yield from linked(element.get("href", ""))


def _rules(parsed: Iterable[Any]) -> Iterator[Rule]:
    for rule in parsed:
        if rule.type == "qualified-rule" and (style := _style(rule.content)):
            with suppress(cssselect2.SelectorError):  # a browser, too, skips a rule that it cannot read
                yield from ((selector, style) for selector in cssselect2.compile_selector_list(rule.prelude))
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and _for_screens(_text(rule.prelude)):
            yield from _rules(tinycss2.parse_rule_list(rule.content or []))


def _for_screens(media: str) -> bool:
    return any(one.strip().casefold() in ("", "all", "screen") for one in media.split(","))


@lru_cache(maxsize=256)
def _inline(declarations: str) -> Style:
    return _style(declarations)


def _style(declarations: Any) -> Style:
    found = (one for one in tinycss2.parse_blocks_contents(declarations) if one.type == "declaration")
    return {one.lower_name: _text(one.value) for one in found if one.lower_name in _PROPERTIES}


def _text(tokens: Any) -> str:
    return str(tinycss2.serialize(tokens)).strip().casefold()
