"""From a grid of cells, as in a CSV file or a sheet, to a table: find the header, name cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from statistics import median_high

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.table import Row, Table, column_name, column_names
from evaluator.tables.values import shown

HEADER_SEARCH_ROWS = 50
_LONGEST_HEADING = 200
_SUMMARY_LABEL = re.compile(r"(grand )?(totals?|sum|mean|average|median):?", re.IGNORECASE)

# The row number that the user sees, and the cells: trimmed, "" where empty, not all empty.
Line = tuple[int, Sequence[object]]


@dataclass(frozen=True, slots=True)
class Header:
    index: int
    matches: int  # how many of its headings the caller knows


def find_header(top: Sequence[Line], known: frozenset[str]) -> Header:
    """The line with the most known names or, failing that, the first that is wider than a title."""
    widths = [_width(cells) for _, cells in top]
    usual = median_high(widths)
    ranks = []
    fullest = 0
    for (_, cells), width in zip(top, widths, strict=True):
        matches, filled = len(known & _names(cells)), len(cells) - cells.count("")
        if matches == 1 and 1 < filled <= fullest:
            matches = 0  # below a line as full as itself, one known word is only data
        ranks.append((matches, 2 * width > usual))
        fullest = max(fullest, filled)
    best = max(ranks)
    return Header(ranks.index(best), best[0])


def table_from_grid(
    lines: Iterator[Line], where: str, known: frozenset[str], delimiter: str = ""
) -> Table:
    """With a `delimiter`, a line of the wrong length is refused, as its cells may have shifted."""
    top = list(islice(lines, HEADER_SEARCH_ROWS))
    if not top:
        raise InputError(f"{where}: every cell is empty.")
    start = find_header(top, known).index
    header_number, headings = top[start]
    limits.check_shape(0, width := _width(headings), where)
    names = column_names(headings, f"{where}, row {header_number}")
    most_rows = min(limits.MAX_ROWS, limits.MAX_VALUES // width)
    rows: list[Row] = []
    for number, cells in chain(top[start + 1 :], lines):
        if cells == headings:  # files joined end to end repeat their header
            continue
        place = f"{where}, row {number}"
        if delimiter and not width <= len(cells) <= len(names):
            raise _ragged(place, len(cells), width, delimiter)
        named = {name: cell for name, cell in zip(names, cells, strict=False) if cell != ""}
        if "" in named or len(cells) > len(names):
            _refuse_unnamed(cells, names, place, len(rows))
            named.pop("", None)
        if named:
            rows.append(Row(place, named))
        if len(rows) > most_rows:
            limits.check_shape(len(rows), width, where)
    _refuse_summary(rows)
    return Table(where, tuple(filter(None, names)), rows)


def _width(cells: Sequence[object]) -> int:
    return next(index for index in range(len(cells), 0, -1) if cells[index - 1] != "")


def _names(cells: Iterable[object]) -> set[str]:
    texts = (cell for cell in islice(cells, limits.MAX_COLUMNS) if isinstance(cell, str))
    return {column_name(text) for text in texts if len(text) <= _LONGEST_HEADING}


def _ragged(place: str, found: int, expected: int, delimiter: str) -> InputError:
    mark = "tab" if delimiter == "\t" else f'"{delimiter}"'
    fix = (
        f"Put double quotes around any cell that holds a {mark}"
        if found > expected
        else f"Add a {mark} for each empty cell, or delete the row if it is a note"
    )
    cells = "1 cell" if found == 1 else f"{found} cells"
    return InputError(f"{place}: {cells}, but the header has {expected}. {fix}.")


def _refuse_summary(rows: list[Row]) -> None:
    """A last row of totals would pass for one more item."""
    if len(rows) < 2:
        return
    (column, label), *others = rows[-1].cells.items()
    if (
        _SUMMARY_LABEL.fullmatch(str(label))
        and not any(character.isalpha() for _, cell in others for character in str(cell))
        and all(row.cells.get(column) != label for row in rows[:-1])
    ):
        raise InputError(
            f"{rows[-1].where}: {shown(label)} looks like a summary of the rows above. "
            "Delete the row or, if it is data, move it up."
        )


def _refuse_unnamed(cells: Sequence[object], names: list[str], place: str, rows_above: int) -> None:
    for index, cell in enumerate(cells):
        if cell == "" or (index < len(names) and names[index]):
            continue
        if index == 0 and str(cell) in (str(rows_above), str(rows_above + 1)):
            continue  # pandas and R number the rows under an empty heading
        raise InputError(
            f"{place}: {shown(cell)} is in column {index + 1}, which has no heading. "
            "Name the column, or delete it."
        )
