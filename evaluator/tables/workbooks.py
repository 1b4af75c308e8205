"""Excel workbooks, read as the sheet shows them."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.grid import HEADER_SEARCH_ROWS, Line, find_header, table_from_grid
from evaluator.tables.table import Table, column_name
from evaluator.tables.values import shown, tidy

_LAST_EXCEL_ROW = 2**20
_CONTROL_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")
_ZERO_PADDED = re.compile("00+")
# openpyxl's streaming mode reports neither merged cells nor formulas that have no result.
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_UNCALCULATED = re.compile(
    rb"""<(?:\w+:)?c\b(?![^<>]*\bt=["']str)([^<>]*)>\s*"""  # a text result may be empty
    rb"<(?:\w+:)?f\b[^<>]*(?:/>|>[^<]*</(?:\w+:)?f>)\s*+(?!<(?:\w+:)?v>[^<]|<(?:\w+:)?is>)"
)
_ADDRESS = re.compile(rb"\b[A-Z]+\d+\b")


def read_workbook(path: Path, known: frozenset[str], name: str | None) -> Table:
    limits.check_office_file(path)
    with (
        limits.parsing(path, "not a readable workbook. Save it again as .xlsx."),
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, not values
        closing(load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book,
    ):
        sheets = book.worksheets
        sheet = _best_sheet(sheets, known, path) if name is None else _named(sheets, name, path)
        where = f"{path}, sheet {shown(sheet.title)}" if len(sheets) > 1 else str(path)
        with sheet._get_source() as source:
            markup = source.read()
        _refuse_uncalculated(markup, where)
        lines = _fill_merged(_lines(sheet, where), markup)
        return table_from_grid(lines, where, known)


def _named(sheets: list[Any], name: str, path: Path) -> Any:
    for same in (str, column_name):
        for sheet in sheets:
            if same(sheet.title) == same(name):
                return sheet
    raise InputError(f"{path}: no sheet {shown(name)}. Its sheets are {_titles(sheets)}.")


def _best_sheet(sheets: list[Any], known: frozenset[str], path: Path) -> Any:
    """The visible sheet with the most known headings. Picking among equals would lose rows."""
    by_matches = defaultdict(list)
    for sheet in sheets:
        if sheet.sheet_state == "visible" and len(sheets) > 1:
            top = list(islice(_lines(sheet, str(path), strict=False), HEADER_SEARCH_ROWS))
            if top:
                by_matches[find_header(top, known).matches].append(sheet)
    best = by_matches[max(by_matches)] if by_matches else sheets[:1]
    if len(best) > 1:
        raise InputError(
            f"{path}: the table could be on any of the sheets {_titles(best)}. "
            "Put all its rows on one sheet, and hide or delete the others."
        )
    return best[0]


def _titles(sheets: list[Any]) -> str:
    return ", ".join(shown(sheet.title) for sheet in sheets)


def _refuse_uncalculated(markup: bytes, where: str) -> None:
    if formula := _UNCALCULATED.search(markup):
        address = _ADDRESS.search(formula[1])
        place = f"{where}, cell {address[0].decode()}" if address else where
        raise InputError(
            f"{place}: a formula with no saved result. Open the workbook in a spreadsheet program "
            "and save it, or format the cell as text."
        )


def _lines(sheet: Any, where: str, strict: bool = True) -> Iterator[Line]:
    sheet.reset_dimensions()  # some programs declare too small a range, which would drop rows
    count = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        count += len(row)
        if number > _LAST_EXCEL_ROW:
            raise limits.too_many(limits.MAX_ROWS, "rows", where)
        if count > limits.MAX_VALUES:
            raise limits.too_many(limits.MAX_VALUES, "cells", where)
        cells = ["" if cell.value is None else _value(cell) for cell in row]
        if strict and (error := next((cell for cell in row if cell.data_type == "e"), None)):
            raise InputError(
                f"{where}, cell {error.coordinate}: the error {shown(error.value)}. "
                "Correct or clear the cell."
            )
        if cells.count("") < len(cells):
            yield number, cells


def _value(cell: Any) -> object:
    value = cell.value
    if isinstance(value, str):
        return tidy(_CONTROL_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), value))
    if type(value) is int and _ZERO_PADDED.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return value


def _fill_merged(lines: Iterator[Line], markup: bytes) -> Iterator[Line]:
    """A cell merged down several rows belongs to each of them, but is stored in the first."""
    starts = defaultdict(list)
    for reference in _MERGED.findall(markup):
        column, first, _, last = range_boundaries(reference.decode())
        starts[first].append((column - 1, last))
    carried: dict[int, tuple[int, object]] = {}
    for number, stored in lines:
        cells = list(stored)
        for index, last in starts.get(number, ()):
            if index < len(cells):
                carried[index] = last, cells[index]
        for index, (last, value) in carried.items():
            if number <= last:
                cells += [""] * (index + 1 - len(cells))
                cells[index] = value
        yield number, cells
