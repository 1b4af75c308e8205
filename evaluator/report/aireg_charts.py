"""AIReg's charts."""

from collections.abc import Iterator, Mapping
from itertools import permutations

import numpy as np

from evaluator.ratings.matrix import Rater, Ratings
from evaluator.ratings.pairs import confusions, pairwise
from evaluator.report.boards import Board
from evaluator.report.charts import (
    INTERVALS,
    MAX_COLUMNS,
    Chart,
    by_group,
    by_step,
    model_bars,
)
from evaluator.report.drawing.bars import bars
from evaluator.report.drawing.heat import Cell, heat_map
from evaluator.report.drawing.marks import BLUE, GREY
from evaluator.report.drawing.plots import Point, Side, scatter
from evaluator.report.sections import Section
from evaluator.runs.run import Run
from evaluator.stats.pareto import on_front
from evaluator.suites.aireg.ratings import EXPERTS, SCALE, results_ratings

# Dollars per million output tokens, from the AIReg-Bench paper's Figure 4.
_PAPER_PRICES = {
    "grok3_mini": 0.5,
    "flash": 2.5,
    "o3_mini": 4.4,
    "o3": 8.0,
    "gpt5": 10.0,
    "4o": 10.0,
    "pro": 10.0,
    "sonnet": 15.0,
    "grok4": 15.0,
}
_KEYS = {  # to AIReg-Bench's own groups
    "article": "Article 9 is on risk management, 10 data, 12 record-keeping, 14 human oversight "
    "and 15 accuracy, robustness and cybersecurity.",
    "use": "Use 1 is road traffic, 2 gas supply, 3 grading, 4 exam proctoring, 5 recruitment, "
    "6 dismissal, 7 credit scoring and 8 emergency dispatch.",
}
_MOST_HUMANS = 10  # in the pairwise chart


def aireg_charts(section: Section, run: Run) -> Iterator[Chart]:
    board, scoring = section.boards[0], run.manifest.scoring
    columns = dict.fromkeys(["article", "use", *scoring.group_by])
    if not board.values(board.lead) and not board.values("mae"):
        return
    if board.lead == "mean_score":
        yield _mean_score(board)
        for column in columns:
            yield from by_group(board, "mean_score", column)
    else:
        ratings = results_ratings(section.results, reference_kind=board.judge or EXPERTS)
        ratings = ratings.with_models([m for m in board.models if m in ratings.models])
        yield _kappa(board)
        yield from _published_front(board, scoring.prices)
        keys = _KEYS if any(model.published for model in ratings.models) else {}
        for column in columns:
            yield from by_group(board, "mae", column, keys.get(column, ""))
        unit = "Price, as given" if scoring.prices else "Device-seconds per answer"
        yield from _front(board, board.values("cost"), "cost-front", "Cost against agreement", unit)
        yield _confusions(ratings)
        yield from _pairwise(ratings)
    yield from by_step(board)


def _reference(judge: str) -> str:
    return f"{judge} scores" if judge else "median expert"


def _mean_score(board: Board) -> Chart:
    return Chart(
        "mean-score",
        "Mean compliance score",
        "How compliant each model finds the documentation. Without reference scores, nothing here "
        f"says which model is right. {INTERVALS}",
        [bars(model_bars(board, "mean_score"), "Mean score, 1 to 5", (0, SCALE.high), 2)],
    )


def _kappa(board: Board) -> Chart:
    greys = " Grey bars are the paper's models." if any(m.published for m in board.models) else ""
    return Chart(
        "kappa",
        f"Agreement with the {_reference(board.judge)}",
        f"Longer is better: 1 is perfect agreement and 0 is chance. {INTERVALS}{greys}",
        [bars(model_bars(board, "kappa"), "Quadratic-weighted kappa", (0, 1), 3)],
    )


def _published_front(board: Board, own_prices: Mapping[str, float]) -> Iterator[Chart]:
    """A chart of its own, since the paper's prices cannot be compared with seconds here."""
    published = [m for m in board.models if m.published and m.name in _PAPER_PRICES]
    if not any(model.name in own_prices for model in published):
        yield from _front(
            board,
            {model: _PAPER_PRICES[model.name] for model in published},
            "cost-front-published",
            "Cost against agreement, at the paper's prices",
            "Dollars per million output tokens",
        )


def _front(
    board: Board, costs: Mapping[Rater, float], name: str, title: str, unit: str
) -> Iterator[Chart]:
    kappas = board.values("kappa")
    models = sorted((model for model in kappas if model in costs), key=costs.__getitem__)
    if len(models) < 2:
        return
    best = on_front(*(np.array([each[model] for model in models]) for each in (costs, kappas)))
    alike = all(model.published for model in models)
    points = [
        Point(
            model.name if alike else model.label, costs[model], kappas[model], BLUE if on else GREY
        )
        for model, on in zip(models, best, strict=True)
    ]
    front = [point for point in points if point.colour == BLUE]
    yield Chart(
        name,
        title,
        "The top left is best. Blue models form the front: each grey one is matched or beaten "
        "by one that costs no more.",
        [scatter(points, Side(unit, [0]), Side("Kappa", [1]), front)],
    )


def _confusions(ratings: Ratings) -> Chart:
    found, panels = confusions(ratings), []
    for model, counts in zip(found.models, found.counts, strict=True):
        depths = counts / max(counts.max(), 1)
        cells = {
            (row, column): Cell(str(count or ""), float(depths[row, column]))
            for (row, column), count in np.ndenumerate(counts)
        }
        axes = "Reference" if ratings.judge else "Median expert", "Model"
        panels.append(heat_map(found.levels, found.levels, cells, title=model.label, axes=axes))
    return Chart(
        "confusion",
        f"Each model's scores against the {_reference(ratings.judge)}",
        "Cells count answers, from 1 (unlikely to comply) to 5 (likely to). Those on the diagonal "
        "agree. Above it the model is more lenient than the reference, and below it stricter.",
        panels,
    )


def _pairwise(ratings: Ratings) -> Iterator[Chart]:
    humans, models = ratings.humans[:_MOST_HUMANS], ratings.models[:MAX_COLUMNS]
    pairs = pairwise(ratings.with_humans(humans).with_models(models))
    if len(pairs.raters) < 3:
        return
    kind = ratings.judge or "expert"
    names = [f"{human.label} ({kind})" for human in humans] + [model.label for model in models]
    cells = {}
    for first, second in permutations(range(len(names)), 2):
        kappa = float(pairs.kappa[second, first])
        hint = f"{names[second]} and {names[first]}, on {pairs.shared[second, first]} items"
        known = Cell(f"{kappa:.2f}", kappa, hint=hint)
        cells[second, first] = Cell("–", None, hint=hint) if np.isnan(kappa) else known
    everyone = len(ratings.humans) + len(ratings.models)
    cut = f" These are {len(names)} of {everyone} raters." if len(names) < everyone else ""
    yield Chart(
        "pairwise",
        "Pairwise agreement",
        "Kappa between each two raters, on the items that both rated. Darker is closer. A dash "
        f"means that they share no item, or that their scores do not vary.{cut}",
        [heat_map(names, names, cells)],
    )
