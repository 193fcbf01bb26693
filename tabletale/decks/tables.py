"""Tables as spreadsheets really save them: any separator, title and blank rows, and headers in any case."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grammars.text.words import tidy
from tabletale.decks.deck import LONGEST_TEXT
from tabletale.errors import BadInputError
from tabletale.text_files import TextFile, straightened

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30  # rows
FORMULA_STARTS = ("=", "+", "-", "@")
UNCALCULATED = "#FORMULA!"  # stands for a formula whose result was not saved
_FAILED_FORMULA = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|FORMULA)!)")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]  # without empty ones at the end
    raw: str  # as it was typed, if it is a line of text
    width: int  # with the empty cells


@dataclass(frozen=True)
class Sheet(TextFile):
    """One sheet of a workbook, which comes in cells already."""

    name: str
    rows: tuple[Row, ...]

    def fault(self, line: int | None, cause: str) -> BadInputError:
        return BadInputError(f"{self.path}, sheet `{self.name}`{f', row {line}' if line else ''}: {cause}.")


@dataclass(frozen=True)
class Table:
    header: Row | None
    rows: tuple[Row, ...]  # after the header, and without blank ones


def key(heading: str) -> str:
    """One spelling for "Full Name", "full_name" and "FULL-NAME"."""
    return re.sub(r"[\W_]+", " ", unicodedata.normalize("NFKC", heading).casefold()).strip()


def cleaned(file: TextFile, line: int, text: str) -> str:
    text = straightened(tidy(text))
    if len(text) > LONGEST_TEXT:
        raise file.fault(line, f"a text has {len(text)} characters; keep each to {LONGEST_TEXT}")
    if _FAILED_FORMULA.fullmatch(text):
        raise file.fault(line, "a cell holds a formula with no result; type its words in, after an apostrophe")
    # The apostrophe that kept a spreadsheet from running the cell as a formula.
    return text[1:] if text.startswith("'") and text.lstrip("'").startswith(FORMULA_STARTS) else text


def table(file: TextFile, is_header: Callable[[list[str]], bool]) -> Table:
    """The separator is the one that gives the fullest header, or without a header the most even rows."""
    if isinstance(file, Sheet):
        readings = [_without_empty_margin(list(file.rows))]
    else:
        readings = [rows for separator in _separators(file.text) if (rows := _rows(file, separator)) is not None]
    if not readings:
        raise file.fault(_open_quote(file.text), "a quotation mark opens a cell and never closes it")
    headed = [
        (len(row.cells), -at, Table(row, tuple(rows[at + 1 :])))
        for rows in readings
        for at, row in enumerate(rows[:_HEADER_WITHIN])
        if is_header([key(cell) for cell in row.cells])
    ]
    if headed:
        return max(headed, key=lambda found: found[:2])[2]
    return Table(None, tuple(max(readings, key=_evenness)))


def _separators(text: str) -> str:
    declared = re.match(r'"?sep=(.)', text)  # Excel's own hint
    return declared[1] if declared else _SEPARATORS


def _evenness(rows: list[Row]) -> tuple[bool, bool]:
    """A spreadsheet gives every row the same number of cells, even where the last are empty."""
    filled, widths = {len(row.cells) for row in rows}, {row.width for row in rows}
    return len(filled) == 1 or len(widths) == 1, filled == {2} or (len(widths) == 1 and len(filled) > 1)


def _rows(file: TextFile, separator: str) -> list[Row] | None:
    # Typed in a word processor, even the quotes around cells are curly.
    text = (
        file.text
        if '"' in file.text
        else re.sub(rf"(?m)(^|[{separator}] ?)“(.*?)”(?=[{separator}]|$)", r'\1"\2"', file.text)
    )
    lines = text.split("\n")
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), [], 1
    try:
        for cells in reader:
            raw = "\n".join(lines[line - 1 : reader.line_num])
            if raw.count('"') % 2 and reader.line_num > line:
                return None
            if (found := row_of(line, cells, raw)) and not re.match(r'"?sep=', raw):
                rows.append(found)
            line = reader.line_num + 1
    except csv.Error:
        return None
    return _without_empty_margin(rows)


def row_of(line: int, cells: Sequence[str], raw: str = "") -> Row | None:
    """The row for these cells, or None if they are blank."""
    filled = [at for at, cell in enumerate(cells) if cell.strip()]
    return Row(line, tuple(cells[: filled[-1] + 1]), raw, len(cells)) if filled else None


def _without_empty_margin(rows: list[Row]) -> list[Row]:
    margin = min((next(at for at, cell in enumerate(row.cells) if cell.strip()) for row in rows), default=0)
    return [replace(row, cells=row.cells[margin:]) for row in rows]


def _open_quote(text: str) -> int | None:
    return next((at for at, line in enumerate(text.split("\n"), start=1) if line.count('"') % 2), None)
