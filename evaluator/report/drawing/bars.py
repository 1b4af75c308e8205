"""Horizontal bars with their intervals."""

from collections.abc import Sequence
from dataclasses import dataclass

from evaluator.figures import Figure
from evaluator.report.drawing.axes import Axis
from evaluator.report.drawing.marks import (
    INK,
    RUST,
    Box,
    Drawing,
    Label,
    Mark,
    Stroke,
    short,
    text_width,
)
from evaluator.text import number, with_interval

_ROW, _BAR, _PLOT = 24, 14, 270


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    figure: Figure
    colour: str


def bars(
    rows: Sequence[Bar],
    title: str,
    span: tuple[float, float],
    digits: int,
    marker: tuple[str, float] | None = None,
) -> Drawing:
    """The axis covers `span` and the data. `marker` names a value to rule a dashed line at."""
    names = [short(row.name) for row in rows]
    left, top = text_width(names) + 14, 24 if marker else 4
    bottom = top + _ROW * len(rows)
    ends = [end for row in rows for end in (row.figure.low, row.figure.value, row.figure.high)]
    axis = Axis.over(title, [*span, *filter(None, ends)], left, left + _PLOT)
    marks: list[Mark] = axis.along_bottom(top, bottom)
    for place, (name, row) in enumerate(zip(names, rows, strict=True)):
        y, figure = top + _ROW * (place + 0.5), row.figure
        marks.append(Label(left - 10, y, name, "end"))
        marks.append(Label(axis.end + 48, y, number(figure.value, digits), "end"))
        if figure.value is not None:
            start, end = sorted((axis.at(0), axis.at(figure.value)))
            width, hint = max(end - start, 1), with_interval(figure, digits)
            marks.append(Box(start, y - _BAR / 2, width, _BAR, row.colour, hint))
        if figure.low is not None and figure.high is not None:
            low, high = axis.at(figure.low), axis.at(figure.high)
            marks.append(Stroke([(low, y), (high, y)], INK))
            marks += [Stroke([(x, y - 3), (x, y + 3)], INK) for x in (low, high)]
    if marker:
        x = axis.at(marker[1])
        marks.append(Stroke([(x, top - 4), (x, bottom)], RUST, 1.5, dashed=True))
        marks.append(Label(x, top - 14, marker[0], "middle", RUST, 11))
    return Drawing(axis.end + 54, bottom + 42, marks)
