"""A table as CSV or xlsx, in which text stays text."""

import csv
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font

from evaluator.core import InputError
from evaluator.figures import csv_cell
from evaluator.files import replacing
from evaluator.text import spelt_out

_NARROWEST, _WIDEST = 8, 70  # in characters


def check_spreadsheet_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path}: the table can be written as .csv or .xlsx. Choose one.")


def write_spreadsheet(table: pa.Table, path: Path) -> None:
    check_spreadsheet_name(path)
    rows = [table.column_names] + [
        [spelt_out(cell) if isinstance(cell, str) else cell for cell in row.values()]
        for row in table.to_pylist()
    ]
    with replacing(path) as temporary:
        (_write_csv if path.suffix.lower() == ".csv" else _write_workbook)(rows, temporary)


def _write_csv(rows: Sequence[Sequence[object]], path: Path) -> None:
    # Excel reads a file as UTF-8 only if it starts with a byte order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(csv_cell, row) for row in rows)


def _write_workbook(rows: Sequence[Sequence[object]], path: Path) -> None:
    workbook = Workbook()
    sheet = workbook.active
    for row in rows:
        sheet.append(row)
    for column in sheet.columns:
        texts = [cell for cell in column if isinstance(cell.value, str)]
        for cell in texts:
            cell.data_type = "s"  # openpyxl takes a leading "=" for a formula
        for cell in column:
            cell.alignment = Alignment(wrap_text=True, vertical="top")
        column[0].font = Font(bold=True)
        width = max(_NARROWEST, *(len(cell.value) + 2 for cell in texts))
        sheet.column_dimensions[column[0].column_letter].width = min(width, _WIDEST)
    sheet.freeze_panes = "A2"
    workbook.save(path)
