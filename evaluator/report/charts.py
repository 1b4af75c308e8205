"""A chart, and the charts that both kinds of suite have."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evaluator.figures import Figure
from evaluator.ratings.matrix import Rater, natural_order
from evaluator.report.boards import Board
from evaluator.report.drawing.bars import Bar
from evaluator.report.drawing.heat import BLUES, RUSTS, Cell, upright_heat_map
from evaluator.report.drawing.marks import GREY, SKY, Drawing
from evaluator.report.drawing.plots import Side, line
from evaluator.report.metrics import METRICS
from evaluator.text import number, with_interval

MAX_COLUMNS = 20  # of a heat map
INTERVALS = "Thin lines are 95% intervals."

# What follows a digit and a full stop is a version, as in Llama-3.1, and no step.
_STEP = re.compile(r"(?<!\d)(?<!\d\.)[0-9]{1,12}\Z")
_DARKEST = {"score": 100, "over_refusal": 100, "mae": 2, "mean_score": 5}


@dataclass(frozen=True)
class Chart:
    name: str  # for its files
    title: str
    reading: str  # how to read it
    panels: Sequence[Drawing]


def colour(model: Rater) -> str:
    return GREY if model.published else SKY


def model_bars(board: Board, metric: str) -> list[Bar]:
    figures = board.of(metric)
    return [
        Bar(each.label, figures[each], colour(each)) for each in board.models if each in figures
    ]


def figure_cell(figure: Figure | None, counted: bool = False) -> Cell:
    if figure is None or figure.value is None:
        return Cell("–", None)
    darkest = _DARKEST[figure.metric]
    digits = 0 if darkest == 100 else 2
    hint = f"{with_interval(figure, digits)}; {figure.n} scored, {figure.failed} failed"
    note = f"n={figure.n}" if counted else ""
    return Cell(number(figure.value, digits), figure.value / darkest, note, hint)


def first_columns(names: Sequence[str], which: str) -> tuple[Sequence[str], str]:
    """Those that fit in a heat map, and a sentence if they are not all."""
    cut = f" These are the {MAX_COLUMNS} {which} of {len(names)}."
    return names[:MAX_COLUMNS], cut if len(names) > MAX_COLUMNS else ""


def by_group(board: Board, metric: str, column: str, key: str = "") -> Iterator[Chart]:
    """`key` says what the column's values stand for."""
    groups = board.groups(metric, f"item_{column}") or board.groups(metric, column)
    if not groups:
        return
    names, cut = first_columns(sorted(groups, key=natural_order), "first values")
    models, (heading, meaning) = board.models, METRICS[metric]
    cells = {
        (row, place): figure_cell(board.of(metric, groups[name]).get(model))
        for row, model in enumerate(models)
        for place, name in enumerate(names)
    }
    ramp, darker = (RUSTS, "worse") if metric in ("mae", "over_refusal") else (BLUES, "higher")
    yield Chart(
        f"{metric}-by-{column}",
        f"{heading} by {column}",
        f"{meaning} Darker is {darker}. Each cell rests on a part of the items, so read small "
        f"differences with care.{cut} {key}",
        [upright_heat_map([model.label for model in models], names, cells, ramp)],
    )


def series(models: Sequence[Rater]) -> dict[Rater, dict[int, Rater]]:
    """Models whose labels differ only in a trailing step number, by what they share."""
    found: dict[Rater, dict[int, Rater]] = defaultdict(dict)
    for model in models:
        if not model.published and (step := _STEP.search(model.name)):
            found[Rater(model.name[: step.start()] + "N", model.variant)][int(step[0])] = model
    return {shared: steps for shared, steps in found.items() if len(steps) > 1}


def by_step(board: Board) -> Iterator[Chart]:
    figures, heading = board.of(board.lead), METRICS[board.lead].heading
    for shared, steps in series([*board.values(board.lead)]).items():
        points = {step: figures[model] for step, model in steps.items()}
        yield Chart(
            f"steps-{shared.label}",
            f"{heading} by step: {shared.label}",
            "Each dot is a checkpoint, and its grey bar a 95% interval. To test a change between "
            "two of them, use evaluator compare, which pairs their answers.",
            [line(points, Side("Step"), Side(heading))],
        )
