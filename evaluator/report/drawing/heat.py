"""Heat maps. Every cell shows its number, so colour is never the only clue."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evaluator.report.drawing.marks import (
    BLANK,
    MUTED,
    SMALL_SIZE,
    Box,
    Drawing,
    Label,
    Mark,
    short,
    text_width,
)
from evaluator.text import one_line

Ramp = tuple[tuple[int, int, int], tuple[int, int, int]]
# Even the darkest shades are pale enough for dark text.
BLUES: Ramp = (244, 249, 253), (74, 152, 218)
RUSTS: Ramp = (254, 249, 242), (230, 128, 76)  # for where more is worse

_SLANT = 45  # degrees
_WIDEST_CELL = 64
_HEADING_SIZE = 11
_FEW_ROWS = 12


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    depth: float | None  # from 0 for the palest to 1 for the darkest
    note: str = ""  # in small print, under the text
    hint: str = ""


def heat_map(
    rows: Sequence[str],
    columns: Sequence[str],
    cells: Mapping[tuple[int, int], Cell],
    ramp: Ramp = BLUES,
    title: str = "",
    axes: tuple[str, str] | None = None,
) -> Drawing:
    """`cells` are by row and column. `axes` say what the rows and the columns are."""
    rows, columns, title = [*map(short, rows)], [*map(short, columns)], short(title)
    notes = [cell.note for cell in cells.values()]
    width = 11 + max(text_width(c.text for c in cells.values()), text_width(notes, SMALL_SIZE), 18)
    height = 36 if any(notes) else 27
    heading = text_width(columns, _HEADING_SIZE)
    slanted = heading > _WIDEST_CELL
    width = width if slanted else max(width, heading + 6)
    rise = math.sin(math.radians(_SLANT))
    left = text_width(rows) + 12 + (18 if axes else 0)
    top = (24 if title else 0) + (18 if axes else 0) + (heading * rise + 14 if slanted else 20)
    right, bottom = left + width * len(columns), top + height * len(rows)

    marks: list[Mark] = [Label(0, 9, title, bold=True)] if title else []
    if axes:
        marks.append(
            Label(7, (top + bottom) / 2, axes[0], "middle", MUTED, _HEADING_SIZE, angle=90)
        )
        marks.append(Label((left + right) / 2, top - 28, axes[1], "middle", MUTED, _HEADING_SIZE))
    for row, name in enumerate(rows):
        marks.append(Label(left - 8, top + height * (row + 0.5), name, "end"))
    edges = [right, text_width([title]) * 1.1]
    for column, name in enumerate(columns):
        x = left + width * (column + 0.5)
        if slanted:
            marks.append(Label(x - 2, top - 7, name, size=_HEADING_SIZE, angle=_SLANT))
            edges.append(x + text_width([name], _HEADING_SIZE) * rise + 4)
        else:
            marks.append(Label(x, top - 10, name, "middle", size=_HEADING_SIZE))
    for (row, column), cell in cells.items():
        marks += _cell(cell, left + width * column, top + height * row, width, height, ramp)
    return Drawing(max(edges) + 2, bottom + 2, marks)


def upright_heat_map(
    rows: Sequence[str],
    columns: Sequence[str],
    cells: Mapping[tuple[int, int], Cell],
    ramp: Ramp = BLUES,
) -> Drawing:
    """Swaps rows and columns if that spares the reader long slanted names."""
    if len(rows) <= _FEW_ROWS and text_width(columns) > max(text_width(rows), 2 * _WIDEST_CELL):
        return heat_map(columns, rows, {(c, r): cell for (r, c), cell in cells.items()}, ramp)
    return heat_map(rows, columns, cells, ramp)


def _cell(cell: Cell, x: float, y: float, width: float, height: float, ramp: Ramp) -> list[Mark]:
    depth = min(max(cell.depth or 0, 0), 1)
    shade = "".join(f"{round(a + (b - a) * depth):02x}" for a, b in zip(*ramp, strict=True))
    colour = BLANK if cell.depth is None else f"#{shade}"
    middle, level = x + width / 2, y + height / 2
    marks: list[Mark] = [
        Box(x + 1, y + 1, width - 2, height - 2, colour, one_line(cell.hint)),
        Label(middle, level - (6 if cell.note else 0), cell.text, "middle"),
    ]
    if cell.note:
        marks.append(Label(middle, level + 8, cell.note, "middle", size=SMALL_SIZE))
    return marks
