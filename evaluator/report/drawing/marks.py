"""What a drawing is made of. Units are pixels, and y grows downwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rich.cells import cell_len

from evaluator.text import one_line

INK, MUTED, RULE, BLANK, WHITE = "#1d2733", "#5c6877", "#dde2e8", "#f3f5f7", "#ffffff"
BLUE, SKY, GREY, RUST = "#3577b5", "#74afe0", "#b9c2cc", "#b4532a"
FONTS = ("Inter", "Helvetica", "Arial", "DejaVu Sans")
TEXT_SIZE, SMALL_SIZE = 12, 10
_WIDEST_NAME = 54  # in terminal cells, of which a Chinese character takes two
_CELL_EMS = 0.6  # a little more than these fonts' mean, since the reader's font is unknown


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    colour: str
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Stroke:
    points: Sequence[tuple[float, float]]
    colour: str = RULE
    width: float = 1
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Dot:
    x: float
    y: float
    colour: str
    radius: float = 4.5


@dataclass(frozen=True, slots=True)
class Label:
    x: float
    y: float  # of the middle of its line
    text: str
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = INK
    size: float = TEXT_SIZE
    bold: bool = False
    angle: float = 0  # in degrees, anticlockwise


@dataclass(frozen=True, slots=True)
class Placed:
    x: float
    y: float
    drawing: "Drawing"


Mark = Box | Stroke | Dot | Label | Placed


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    marks: Sequence[Mark]


def short(name: str) -> str:
    """A long name loses its middle, since checkpoints differ at the end."""
    name = one_line(name)
    if cell_len(name) <= _WIDEST_NAME:
        return name
    kept = (_WIDEST_NAME * len(name) // cell_len(name) - 1) // 2
    return f"{name[:kept]}…{name[-kept:]}"


def text_width(texts: Iterable[str], size: float = TEXT_SIZE) -> float:
    """About how wide the widest is."""
    return max(map(cell_len, texts), default=0) * size * _CELL_EMS
