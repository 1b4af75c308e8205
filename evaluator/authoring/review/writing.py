"""Writes a workbook: a page of guidance, the rows, and a hidden record of what they showed."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from evaluator.authoring.review import cells
from evaluator.authoring.review.cells import Entry, cell_text, line_count, mark
from evaluator.authoring.review.forms import Column, Form
from evaluator.files import replacing
from evaluator.tables import column_name

_COLOURS = {"heading": "1F3864", "read": "FFFFFF", "edit": "EDF6E8", "fill": "FFF6D5"}
_LINE_POINTS = 13.2
_CODE = Column("Code", 13)
_PASSAGE = Column("Text", 120)
_PASSAGE_CHARACTERS = 1500
_GENERAL_GUIDE = {
    "Where to write": f'Fill in the yellow cells, here and on the sheet "{cells.ROWS}".',
    "Good to know": (
        "You can sort and filter, stop at any point and carry on later. Leave the codes as they "
        f'are. A text that is too long for its row is whole on the sheet "{cells.FULL_TEXTS}".'
    ),
}


def write_workbook(
    path: Path, form: Form, entries: Sequence[Entry], source: str, reviewer: str = ""
) -> None:
    book = Workbook()
    book.remove(book.active)
    _add_styles(book)
    _write_start(book, form, reviewer)
    rows = _Sheet(book, cells.ROWS, (_CODE, *form.columns))
    passages = _Passages(book)
    record = _Sheet(book, cells.RECORD, (Column("Key", 14), Column("Value", 60)))
    record.add(["about", json.dumps({"purpose": form.purpose, "source": source})])
    for entry in entries:
        shown = {
            name: passages.fitted(cell_text(entry.texts[name]), column, entry.code)
            for column in form.columns
            if (name := column_name(column.heading)) in entry.texts
        }
        rows.add([entry.code, *(shown.get(column_name(c.heading), "") for c in form.columns)], 4)
        remembered = {
            "shown": {name: mark(text) for name, text in shown.items()},
            "whole": {name: mark(text) for name, text in {**entry.texts, **entry.state}.items()},
        }
        record.add([entry.code, json.dumps(remembered)])
    for number, column in enumerate(form.columns, 2):
        letter = get_column_letter(number)
        rows.offer(f"{letter}2:{letter}{len(entries) + 1}", column)
    rows.sheet.auto_filter.ref = rows.sheet.dimensions
    rows.sheet.freeze_panes = "C2" if form.purpose == "approve" else "B2"
    record.sheet.sheet_state = "hidden"
    if not passages.first_rows:
        book.remove(passages.sheet.sheet)
    with replacing(path) as temporary:
        book.save(temporary)


def _add_styles(book: Any) -> None:
    line = Side("thin", color="BFBFBF")
    for name, colour in _COLOURS.items():
        heading = name == "heading"
        style = NamedStyle(
            name=f"review {name}",
            font=Font(
                name="Calibri", size=10, bold=heading, color="FFFFFF" if heading else "000000"
            ),
            fill=PatternFill("solid", fgColor=colour),
            border=Border(line, line, line, line),
            alignment=Alignment(wrap_text=True, vertical="top", horizontal="left", indent=1),
            number_format="@",  # so that what a reviewer types stays text too
        )
        book.add_named_style(style)


def _write_start(book: Any, form: Form, reviewer: str) -> None:
    start = _Sheet(book, cells.START, (Column("Topic", 18), Column("Details", 95)))
    start.add([cells.NAME, cell_text(reviewer)], 2, {1: "fill"})
    start.add([cells.FILLED_BY, ""], 2, {1: "fill"})
    hint = "Choose a model if an AI made these decisions."
    start.offer("B3", Column(cells.FILLED_BY, 0, "fill", hint, tuple(cells.KINDS)))
    for topic, text in (form.guide | _GENERAL_GUIDE).items():
        start.add([topic, text], 2)


class _Sheet:
    def __init__(self, book: Any, title: str, columns: Sequence[Column]) -> None:
        self.sheet = sheet = book.create_sheet(title)
        self.rows = 0
        self._columns = columns
        self.add([c.heading for c in columns], 2, dict.fromkeys(range(len(columns)), "heading"))
        for number, column in enumerate(columns, 1):
            sheet.column_dimensions[get_column_letter(number)].width = column.width
        sheet.freeze_panes, sheet.print_title_rows = "A2", "1:1"
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True

    def add(self, texts: Sequence[str], least: int = 1, uses: Mapping[int, str] = {}) -> None:
        self.rows += 1
        lines = least
        for place, (text, column) in enumerate(zip(texts, self._columns, strict=True)):
            cell = self.sheet.cell(self.rows, place + 1, text or None)
            cell.style = f"review {uses.get(place, column.use)}"
            if text:
                cell.data_type = "s"  # openpyxl takes a leading "=" for a formula
            lines = max(lines, line_count(text, column.width))
        height = _LINE_POINTS * min(lines, cells.MOST_LINES) + 8
        self.sheet.row_dimensions[self.rows].height = height

    def offer(self, area: str, column: Column) -> None:
        """A hint that shows when a cell is chosen, and a drop-down if there are choices."""
        if not column.hint:
            return
        rule = DataValidation(
            allow_blank=True, showInputMessage=True, prompt=column.hint, sqref=area
        )
        if column.choices:
            rule.type, rule.formula1 = "list", f'"{",".join(column.choices)}"'
            rule.showErrorMessage, rule.error = True, f"Choose {' or '.join(column.choices)}."
        self.sheet.add_data_validation(rule)


class _Passages:
    """The sheet on which texts that outgrow a row run on, a paragraph to a row."""

    def __init__(self, book: Any) -> None:
        self.sheet = _Sheet(book, cells.FULL_TEXTS, (Column("Text of", 28), _PASSAGE))
        self.first_rows: dict[str, int] = {}

    def fitted(self, text: str, column: Column, code: str) -> str:
        if line_count(text, column.width) <= cells.MOST_LINES:
            return text
        if text not in self.first_rows:
            self.first_rows[text] = self.sheet.rows + 1
            self.sheet.add([code, column.heading], uses={0: "heading", 1: "heading"})
            for paragraph in filter(str.strip, text.split("\n")):
                for start in range(0, len(paragraph), _PASSAGE_CHARACTERS):
                    self.sheet.add(["", paragraph[start : start + _PASSAGE_CHARACTERS]])
        if column.use == "edit" and len(text) <= cells.MOST_CHARACTERS:
            return text
        pointer = (
            f'[Only the start. Read it all on "{cells.FULL_TEXTS}", row {self.first_rows[text]}.]'
        )
        return f"{pointer}\n\n{text[: 8 * column.width]}…"
