"""The entries of a Smalltown deck, from YAML or a table, each with the line that it is on."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import yaml

from tabletale.decks.deck import MOST_ENTRIES
from tabletale.decks.tables import Table, cleaned, key, table
from tabletale.text_files import TextFile, straightened

# The section of a YAML file -> the type of its entries. A card gives its own.
SECTIONS = {"people": "person", "places": "place", "cards": "", "plots": "plot", "episodes": "episode"}
FIELDS = (
    "type",
    "name",
    "points",
    "topic",
    "advice",
    "of",
    "topics",
    "full name",
    "job",
    "about",
    "genre",
    "premise",
    "plots",
)
LISTS = ("topics", "plots")
_OTHER_WORDS = {"title": "name", "card name": "name", "kind": "type", "card type": "type"}

_DEEPEST = 8
_MOST_EVENTS = 60 * MOST_ENTRIES
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value stays text, so a card can be called "No"


@dataclass(frozen=True)
class Entry:
    line: int
    fields: Mapping[str, str]  # a list's items are parted by line breaks


def main_columns(file: TextFile) -> int:
    """Two make a header, so that a deck with a heading wrong is refused with the cause and never read as a list."""
    header = _table(file).header
    return _main_columns([key(cell) for cell in header.cells]) if header else 0


def _main_columns(headings: list[str]) -> int:
    return len({"type", "name", "points", "topics"} & set(_fields(headings)))


def _table(file: TextFile) -> Table:
    return table(file, lambda headings: _main_columns(headings) > 1)


def _fields(headings: list[str]) -> list[str]:
    """Another word for a field counts only where the field's own is not used."""
    return [one if _OTHER_WORDS.get(one) in headings else _OTHER_WORDS.get(one, one) for one in headings]


def from_csv(file: TextFile) -> Iterator[Entry]:
    found = _table(file)
    if found.header is None:
        raise file.fault(None, "it needs a header row with `type`, `name` and `points`; see `tabletale deck export`")
    given = [key(cell) for cell in found.header.cells]
    headings = _fields(given)
    if missing := next((heading for heading in ("type", "name", "points") if heading not in headings), None):
        raise file.fault(found.header.line, f"no column is headed `{missing}`; see `tabletale deck export smalltown`")
    if twice := next((heading for heading in FIELDS if headings.count(heading) > 1), None):
        raise file.fault(found.header.line, f"there are two columns called `{twice}`; remove one")
    for row in found.rows:
        if row.raw and len(row.cells) > len(headings):
            raise file.fault(row.line, "it has more cells than the header; put quotes around a text with a comma in it")
        if [key(cell) for cell in row.cells] != given:
            cells = zip(headings, row.cells, strict=False)
            yield Entry(row.line, {name: _cell(file, row.line, name, text) for name, text in cells if name in FIELDS})


def _cell(file: TextFile, line: int, name: str, text: str) -> str:
    items = re.split(r"[|;\n]" if re.search(r"[|;\n]", text) else ",", text) if name in LISTS else [text]
    return "\n".join(filter(None, (cleaned(file, line, item) for item in items)))


def from_yaml(file: TextFile) -> Iterator[Entry]:
    for name, entries in _pairs(file, _document(file)):
        if key(name.value) not in SECTIONS:
            raise file.fault(_line(name), f"`{name.value[:40]}` is no section; use {', '.join(SECTIONS)}")
        if not isinstance(entries, yaml.SequenceNode) and entries.value:
            raise file.fault(_line(entries), f"`{name.value}` must be a list, with a dash before each entry")
        for entry in entries.value:
            fields = {key(field.value): _value(file, field, value) for field, value in _pairs(file, entry)}
            yield Entry(_line(entry), {"type": SECTIONS[key(name.value)], **fields})


def _document(file: TextFile) -> yaml.Node:
    # Typed in a word processor, even the quotes around values are curly.
    text = re.sub(
        r"(?m)(: +|- +|[\[,] *)([“‘][^“”\n]*?[”’])(?= *([,\]}]|$))", lambda m: m[1] + _requoted(m[2]), file.text
    )
    text = text if '"' not in file.text else file.text
    try:
        _check_size(file, text)
        document: yaml.Node | None = yaml.compose(text, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line, cause = mark and mark.line + 1, getattr(error, "problem", "a bad character")
        if line and re.match(r"[ -]*\t", "".join(text.split("\n")[line - 1 : line])):
            cause = "it is indented with a tab; use spaces in place of tabs"
        raise file.fault(line, f"it is not valid YAML ({cause})") from error
    if document is None:
        raise file.fault(None, "it is empty")
    return document


def _requoted(text: str) -> str:
    return f'"{straightened(text[1:-1])}"'


def _check_size(file: TextFile, text: str) -> None:
    """Checks the size before any tree is built. An alias stays one shared node, so it cannot blow up."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, Loader=_LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST or count > _MOST_EVENTS:
            cause = "it is nested too deeply" if depth > _DEEPEST else f"it has more than {MOST_ENTRIES} entries"
            raise file.fault(event.start_mark.line + 1 if event.start_mark else None, f"{cause} for a deck")


def _pairs(file: TextFile, node: yaml.Node) -> list[tuple[yaml.ScalarNode, yaml.Node]]:
    if not isinstance(node, yaml.MappingNode) or not all(isinstance(name, yaml.ScalarNode) for name, _ in node.value):
        raise file.fault(_line(node), "this should be `name: value` pairs; see `tabletale deck export smalltown`")
    seen: set[str] = set()
    for name, _ in node.value:
        if key(name.value) in seen:
            raise file.fault(_line(name), f"`{name.value[:40]}` is given twice; remove one")
        seen.add(key(name.value))
    return list(node.value)


def _value(file: TextFile, field: yaml.ScalarNode, node: yaml.Node) -> str:
    name = key(field.value)
    if name not in FIELDS:
        raise file.fault(
            _line(field),
            f"`{field.value[:40]}` is no field; check its spelling, or put quotes around a text with a comma",
        )
    if isinstance(node, yaml.ScalarNode):
        return _cell(file, _line(node), name, node.value)
    if (
        name not in LISTS
        or len(node.value) > MOST_ENTRIES
        or not all(isinstance(item, yaml.ScalarNode) for item in node.value)
    ):
        raise file.fault(_line(field), f"`{field.value}` must be {'a list of texts' if name in LISTS else 'one text'}")
    return "\n".join(cleaned(file, _line(item), item.value) for item in node.value)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
