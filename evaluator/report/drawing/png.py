"""A drawing as PNG. Only exports import this, because matplotlib is slow to load."""

import math
from functools import cache
from pathlib import Path

from matplotlib import font_manager, style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from evaluator.report.drawing.marks import FONTS, Box, Dot, Drawing, Label, Placed, Stroke
from evaluator.report.drawing.svg import BASELINE
from evaluator.text import one_line

_POINTS_PER_INCH = 72  # one of the drawing's pixels is one point
_SHARPNESS = 3
_CHINESE_FONTS = (
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "Source Han Sans SC"),
    *("WenQuanYi Zen Hei", "PingFang SC", "Microsoft YaHei"),
)
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def write_png(drawing: Drawing, path: Path) -> None:
    with style.context("default"):  # a user's matplotlibrc could send labels through TeX
        size = drawing.width / _POINTS_PER_INCH, drawing.height / _POINTS_PER_INCH
        figure = Figure(size, dpi=_POINTS_PER_INCH * _SHARPNESS)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, drawing.width), ylim=(drawing.height, 0))
        axes.set_axis_off()
        _draw(axes, drawing, 0, 0)
        figure.savefig(path, format="png")


@cache
def _fonts() -> list[str]:
    installed = font_manager.get_font_names()
    return [name for name in (*FONTS, *_CHINESE_FONTS) if name in installed]


def _draw(axes: Axes, drawing: Drawing, left: float, top: float) -> None:
    for mark in drawing.marks:
        match mark:
            case Box(x, y, width, height, colour):
                axes.add_artist(Rectangle((left + x, top + y), width, height, fc=colour, zorder=1))
            case Stroke(points, colour, width, dashed):
                xs, ys = [left + x for x, _ in points], [top + y for _, y in points]
                axes.plot(xs, ys, "--" if dashed else "-", color=colour, lw=width, zorder=1)
            case Dot(x, y, colour, radius):
                axes.add_artist(Circle((left + x, top + y), radius, fc=colour, zorder=1))
            case Label(x, y, text, anchor, colour, size, bold, angle):
                drop, turn = BASELINE * size, math.radians(angle)
                axes.text(
                    left + x + drop * math.sin(turn),
                    top + y + drop * math.cos(turn),
                    one_line(text),
                    parse_math=False,
                    family=_fonts(),
                    color=colour,
                    size=size,
                    weight="bold" if bold else "normal",
                    ha=_ALIGNMENTS[anchor],
                    rotation=angle,
                    rotation_mode="anchor",
                )
            case Placed(x, y, inner):
                _draw(axes, inner, left + x, top + y)
