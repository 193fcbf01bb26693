"""Reads and writes .xlsx workbooks."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter

from grammars.text.words import tidy
from tabletale.decks.tables import UNCALCULATED, Row, Sheet, row_of
from tabletale.errors import BadInputError
from tabletale.text_files import TextFile

_LARGEST_UNPACKED = 20_000_000  # bytes
_LAST_ROW = 1_048_576  # Excel's own
_COLUMNS = 100  # those further to the right are not looked at
_WIDEST_COLUMN = 60  # characters


def sheets(path: Path, content: bytes) -> list[Sheet]:
    """The sheets that are visible and hold anything. There is at least one."""
    file = TextFile(path, "")
    try:
        _check(file, content)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which a deck does not need
            results, formulas = (_shown(content, results=results) for results in (True, False))
            found = [
                Sheet(path, "", tidy(sheet.title), tuple(_rows(sheet, typed)))
                for sheet, typed in zip(results, formulas, strict=True)
            ]
    except BadInputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file, and raises any
        cause = "it is damaged, or is not an .xlsx workbook; save it again as .xlsx or CSV, with no password"
        raise file.fault(None, cause) from error
    if not any(sheet.rows for sheet in found):
        raise file.fault(None, "it is empty")
    return [sheet for sheet in found if sheet.rows]


def _check(file: TextFile, content: bytes) -> None:
    if not content.startswith(b"PK"):
        raise file.fault(None, "it is an old Office file, or has a password; save it as .xlsx or CSV, with none")
    entries = zipfile.ZipFile(io.BytesIO(content)).infolist()
    if not any(entry.filename.startswith("xl/") for entry in entries):
        raise file.fault(None, "it is not an .xlsx workbook; save it as .xlsx, CSV or plain text")
    is_bounded = all(entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries)
    if not is_bounded or sum(entry.file_size for entry in entries) > _LARGEST_UNPACKED:
        raise file.fault(None, f"it unpacks to over {_LARGEST_UNPACKED // 1_000_000} MB; make it shorter")


def _shown(content: bytes, *, results: bool) -> list[Any]:
    workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results, keep_links=False)
    return [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]


def _rows(results: Any, formulas: Any) -> Iterator[Row]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    for number, (cells, typed) in enumerate(islice(zip(results.rows, formulas.rows, strict=True), _LAST_ROW), start=1):
        if row := row_of(number, [_text(*pair) for pair in zip(cells[:_COLUMNS], typed, strict=False)]):
            yield row


def _text(cell: Any, typed: Any) -> str:
    match cell.value:
        case None:
            return UNCALCULATED if typed.data_type == "f" and cell.data_type == "n" else ""
        case bool(value):
            return str(value).upper()
        case int(value) | float(value):
            return f"{value * 100:.12g}%" if "%" in cell.number_format else f"{value:.15g}"
        case datetime.datetime() as moment:
            return f"{moment.day} {moment:%B %Y}"
        case datetime.time() as moment:
            return f"{moment:%H:%M}"
        case value:
            return str(value).replace("_x000D_", "").replace("\u200b", "")  # Excel's own way to write a return


def written(title: str, rows: Sequence[Sequence[str]]) -> bytes:
    workbook, out = openpyxl.Workbook(), io.BytesIO()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for column, texts in enumerate(zip(*rows, strict=True), start=1):
        sheet.column_dimensions[get_column_letter(column)].width = min(max(map(len, texts)) + 2, _WIDEST_COLUMN)
        for row, text in enumerate(texts, start=1):
            if text:
                cell = sheet.cell(row, column, text)
                # Text whatever it begins with, now and after it has been edited.
                cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
    workbook.save(out)
    return out.getvalue()
