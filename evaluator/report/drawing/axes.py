"""Scales with round ticks, and the frame of a plot with two of them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from evaluator.report.drawing.marks import MUTED, Label, Mark, Stroke

_MOST_STEPS = 7


@dataclass(frozen=True, slots=True)
class Axis:
    title: str
    ticks: list[float]
    start: float  # where the first tick is drawn
    end: float

    @classmethod
    def over(cls, title: str, values: Iterable[float], start: float, end: float) -> "Axis":
        seen = list(values)
        low, high = min(seen), max(seen)
        if math.isclose(low, high, abs_tol=1e-9):
            high = low + max(1, abs(low))
        least = (high - low) / _MOST_STEPS
        power = 10.0 ** math.floor(math.log10(least))
        step = next(each * power for each in (1, 2, 5, 10, 20) if each * power >= least)
        first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
        return cls(title, [each * step for each in range(first, last + 1)], start, end)

    def at(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + share * (self.end - self.start)

    def along_bottom(self, top: float, bottom: float) -> list[Mark]:
        marks: list[Mark] = []
        for tick in self.ticks:
            x = self.at(tick)
            marks.append(Stroke([(x, top), (x, bottom)]))
            marks.append(Label(x, bottom + 12, f"{tick:,.10g}", "middle", MUTED, 11))
        middle = (self.start + self.end) / 2
        return [*marks, Label(middle, bottom + 31, self.title, "middle", MUTED)]

    def along_left(self, left: float, right: float) -> list[Mark]:
        marks: list[Mark] = []
        for tick in self.ticks:
            y = self.at(tick)
            marks.append(Stroke([(left, y), (right, y)]))
            marks.append(Label(left - 8, y, f"{tick:,.10g}", "end", MUTED, 11))
        middle = (self.start + self.end) / 2
        return [*marks, Label(left - 44, middle, self.title, "middle", MUTED, angle=90)]
