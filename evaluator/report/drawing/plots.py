"""Plots with two axes: named points, and a line with intervals."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from evaluator.figures import Figure
from evaluator.report.drawing.axes import Axis
from evaluator.report.drawing.marks import (
    BLUE,
    GREY,
    Dot,
    Drawing,
    Label,
    Mark,
    Stroke,
    short,
    text_width,
)

Area = tuple[float, float, float, float]  # left, top, right and bottom

_WIDTH, _LEFT, _RIGHT, _TOP = 500, 56, 478, 20
_NAME_SIZE, _NAME_HEIGHT = 11, 13
_DISTANCES = (8, 18, 30, 46, 64, 86, 110)  # at which to try a point's name
_DIRECTIONS = (0, 180, 270, 90, 315, 45, 225, 135)
_CROWD = 12  # more points than this get a taller plot


@dataclass(frozen=True, slots=True)
class Point:
    name: str
    x: float
    y: float
    colour: str = BLUE


@dataclass(frozen=True, slots=True)
class Side:
    """An axis's title, and values that it must cover besides the data."""

    title: str
    covering: Sequence[float] = ()


def scatter(
    points: Sequence[Point], across: Side, up: Side, joined: Sequence[Point] = ()
) -> Drawing:
    bottom = 440 if len(points) > _CROWD else 300
    x, y, marks = _frame(across, [p.x for p in points], up, [p.y for p in points], bottom)
    path = [(x.at(point.x), y.at(point.y)) for point in joined]
    marks.append(Stroke(path, BLUE, 1.5, dashed=True))
    dots = [Dot(x.at(point.x), y.at(point.y), point.colour) for point in points]
    taken = [*(_around(dot.x, dot.y, 5) for dot in dots), *_along(path)]
    names = _names([short(p.name) for p in points], dots, taken, (_LEFT, 0, _WIDTH, bottom))
    return Drawing(_WIDTH, bottom + 42, [*marks, *names, *dots])


def line(figures: Mapping[int, Figure], across: Side, up: Side) -> Drawing:
    bottom = 260
    ends = [end for f in figures.values() for end in (f.low, f.value, f.high) if end is not None]
    x, y, marks = _frame(across, list(figures), up, ends, bottom)
    path = []
    for step, figure in sorted(figures.items()):
        if figure.low is not None and figure.high is not None:
            marks.append(
                Stroke([(x.at(step), y.at(e)) for e in (figure.low, figure.high)], GREY, 3)
            )
        if figure.value is not None:
            path.append((x.at(step), y.at(figure.value)))
    marks += [Stroke(path, BLUE, 2), *(Dot(*point, BLUE) for point in path)]
    return Drawing(_WIDTH, bottom + 42, marks)


def _frame(
    across: Side, xs: Sequence[float], up: Side, ys: Sequence[float], bottom: float
) -> tuple[Axis, Axis, list[Mark]]:
    x = Axis.over(across.title, [*across.covering, *xs], _LEFT, _RIGHT)
    y = Axis.over(up.title, [*up.covering, *ys], bottom, _TOP)
    return x, y, x.along_bottom(_TOP, bottom) + y.along_left(_LEFT, _RIGHT)


def _around(x: float, y: float, reach: float) -> Area:
    return x - reach, y - reach, x + reach, y + reach


def _along(path: Sequence[tuple[float, float]]) -> Iterator[Area]:
    for start, end in pairwise(path):
        for x, y in np.linspace(start, end, int(math.dist(start, end) / _NAME_HEIGHT) + 1):
            yield _around(x, y, 1)


def _names(
    names: Sequence[str], dots: Sequence[Dot], taken: list[Area], within: Area
) -> Iterator[Mark]:
    """Each name takes the nearest free place, with a thread to its dot if that is far."""
    for name, dot in zip(names, dots, strict=True):
        anywhere = list(_places(name, dot))
        places = [each for each in anywhere if _inside(each[0], within)] or anywhere
        free = (each for each in places if not any(_overlap(each[0], other) for other in taken))
        area, label, (x, y) = next(free, places[0])
        taken.append(area)
        if math.dist((x, y), (dot.x, dot.y)) > _DISTANCES[0] + 1:
            yield Stroke([(dot.x, dot.y), (x, y)], GREY, 0.75)
        yield label


def _places(name: str, dot: Dot) -> Iterator[tuple[Area, Label, tuple[float, float]]]:
    """Nearest first: the room that the name would take, its label, and where its thread ends."""
    width, half = text_width([name], _NAME_SIZE), _NAME_HEIGHT / 2
    for distance, degrees in product(_DISTANCES, _DIRECTIONS):
        across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = dot.x + distance * across, dot.y + distance * down
        side, level = round(across), y + half * round(down)
        left = x + width * (side - 1) / 2
        label = Label(x, level, name, ("end", "middle", "start")[side + 1], size=_NAME_SIZE)
        yield (left, level - half, left + width, level + half), label, (x, y)


def _inside(area: Area, outer: Area) -> bool:
    return (
        outer[0] <= area[0] and outer[1] <= area[1] and area[2] <= outer[2] and area[3] <= outer[3]
    )


def _overlap(one: Area, other: Area) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
