"""Decks that are lists of texts, from plain text or a table."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from grammars.text.words import plain_words
from tabletale.decks.deck import MOST_LINES, Deck
from tabletale.decks.formats import ListFormat
from tabletale.decks.tables import Row, Table, cleaned, key, table
from tabletale.text_files import TextFile

Lists = Mapping[str, ListFormat]  # by game

_NEUTRAL_HEADING = r"texts?|lines?"


@dataclass(frozen=True)
class Listed:
    """Texts by row, with what the file itself says they are for."""

    rows: tuple[tuple[int, tuple[str, ...]], ...]
    game: str | None
    notes: tuple[str, ...] = ()


def from_text(file: TextFile, lists: Lists) -> Listed:
    lines = [(at, text) for at, line in enumerate(file.text.split("\n"), start=1) if (text := cleaned(file, at, line))]
    rows = tuple((at, (text,)) for at, text in lines)
    if lines and _is_title(lines[0][1], lists):
        return Listed(rows[1:], None, (f"Line {lines[0][0]} is taken as a title.",))
    return Listed(rows, None)


def _is_title(line: str, lists: Lists) -> bool:
    nouns = "|".join(one.noun for one in lists.values())
    title = rf"(?=.*\b(({nouns})s|deck)\b)(\w+ ?){{1,6}}|({nouns})s?"
    return not line.endswith((".", "!", "?")) and bool(re.fullmatch(title, key(line)))


def _wanted(heading: str, lists: Lists) -> bool:
    return bool(re.fullmatch(_NEUTRAL_HEADING, heading) or _games([heading], lists))


def headed_for(file: TextFile, lists: Lists) -> str | None:
    """The game that a table's header names, if it has one."""
    header = table(file, lambda headings: bool(_games(headings, lists))).header
    return _games([key(cell) for cell in header.cells], lists)[0] if header else None


def _games(headings: list[str], lists: Lists) -> list[str]:
    return [game for game, one in lists.items() if any(re.fullmatch(one.heading, heading) for heading in headings)]


def from_csv(file: TextFile, lists: Lists) -> Listed:
    found = table(file, lambda headings: any(_wanted(heading, lists) for heading in headings))
    if found.header is None:
        return Listed(tuple(_without_header(file, found, lists)), None)
    headings = [key(cell) for cell in found.header.cells]
    games = _games(headings, lists)
    columns = sorted((at for at, heading in enumerate(headings) if _wanted(heading, lists)), key=headings.__getitem__)
    if len(games) > 1 or len(columns) > (len(lists[games[0]].header) if games else 1):
        pairs = "".join(f", or two of {one.noun}s" for one in lists.values() if len(one.header) == 2)
        raise file.fault(found.header.line, f"too many columns could hold the cards; keep one{pairs}")
    rows = (row for row in found.rows if [key(cell) for cell in row.cells] != headings)
    return Listed(tuple((row.line, _cells(file, row, columns, len(headings))) for row in rows), next(iter(games), None))


def _cells(file: TextFile, row: Row, columns: list[int], width: int) -> tuple[str, ...]:
    typed = row.raw.strip(" ,;\t")
    # Typed by hand, its commas and quotes are its own.
    if width == 1 and typed and not re.fullmatch(r'"([^"]|"")*"|“[^“]*”', typed):
        return (cleaned(file, row.line, typed),)
    if typed and len(row.cells) > width:
        raise file.fault(row.line, "it has more cells than the header; put quotes around a text with a comma in it")
    return tuple(filter(None, (cleaned(file, row.line, row.cells[at]) for at in columns if at < len(row.cells))))


def _without_header(file: TextFile, found: Table, lists: Lists) -> Iterator[tuple[int, tuple[str, ...]]]:
    for row in found.rows:
        if len(row.cells) > 1:
            nouns = " or ".join(f"`{one.noun}`" for one in lists.values())
            raise file.fault(row.line, f"there are several columns and no header; name the right one {nouns}")
        yield row.line, (cleaned(file, row.line, row.cells[0]),)


def deck(file: TextFile, listed: Listed, game: str, list_format: ListFormat) -> Deck:
    if listed.game not in (None, game):
        raise file.fault(None, f"its header says that it is for {listed.game}, and not {game}")
    if sum(len(texts) for _, texts in listed.rows) > MOST_LINES:
        raise file.fault(None, f"it has more than {MOST_LINES:,} texts; split it up")
    rows, notes = _distinct(file, listed)
    texts_a_card = len(list_format.header)
    if sum(map(len, rows)) < texts_a_card:
        raise file.fault(None, list_format.too_few)
    return Deck(game, _paired(rows) if texts_a_card == 2 else tuple(rows), notes=(*listed.notes, *notes))


def _distinct(file: TextFile, listed: Listed) -> tuple[list[tuple[str, ...]], list[str]]:
    first_seen: dict[str, int] = {}
    rows, notes = [], []
    for line, texts in listed.rows:
        new = []
        for text in texts:
            if not (words := plain_words(text)):
                notes.append(f"Line {line} has no words, and is left out.")
            elif words in first_seen:
                notes.append(f"Line {line} repeats line {first_seen[words]}, and is left out.")
            else:
                first_seen[words] = line
                new.append(text)
        rows += [tuple(new)] if new else []
    return rows, notes


def _paired(rows: list[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    """Single texts share a card with the next. One left over shares with the deck's first."""
    singles = [row[0] for row in rows if len(row) == 1]
    singles += [rows[0][0]] if len(singles) % 2 and rows[0] != (singles[-1],) else [rows[-1][0]] * (len(singles) % 2)
    return (*(row for row in rows if len(row) == 2), *zip(singles[::2], singles[1::2], strict=True))
