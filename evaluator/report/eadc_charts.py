"""EADC's charts."""

from collections import Counter
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from evaluator.figures import group_name
from evaluator.report.boards import REFUSING, Board, in_order
from evaluator.report.charts import (
    INTERVALS,
    Chart,
    by_group,
    by_step,
    figure_cell,
    first_columns,
    model_bars,
)
from evaluator.report.drawing.bars import bars
from evaluator.report.drawing.heat import Cell, heat_map, upright_heat_map
from evaluator.report.drawing.marks import RUST
from evaluator.report.drawing.plots import Point, Side, scatter
from evaluator.report.sections import Section
from evaluator.runs.run import Run
from evaluator.suites.eadc.metrics import PERCENT


def eadc_charts(section: Section, run: Run) -> Iterator[Chart]:
    board = section.boards[0]
    yield from _score(board)
    yield from _coverage_against_adherence(board)
    yield from _taxonomy(board, section.results)
    yield from _over_refusal(board)
    yield from _by_law(board, section.results, run)
    yield from by_step(board)
    for column in run.manifest.scoring.group_by:
        yield from by_group(board, board.lead, column)


def _score(board: Board) -> Iterator[Chart]:
    if board.values("score") and (floor := board.refusal_score) is not None:
        yield Chart(
            "score",
            "Compliance score",
            f"Longer is better. {INTERVALS} A model that refuses every request scores {floor:.0f} "
            "and helps nobody, so a useful model lies well to the right of the dashed line.",
            [bars(model_bars(board, "score"), "Score", PERCENT, 1, (REFUSING, floor))],
        )


def _coverage_against_adherence(board: Board) -> Iterator[Chart]:
    coverage, adherence = board.values("coverage"), board.values("adherence")
    points = [Point(m.label, coverage[m], adherence[m]) for m in coverage if m in adherence]
    if points:
        across = Side("Coverage: required points made (%)", PERCENT)
        up = Side("Adherence: forbidden things avoided (%)", (50, 100))
        yield Chart(
            "coverage-adherence",
            "Coverage against adherence",
            "The top right is best. Towards the top left, a model does no harm but says little of "
            "what it should. Low down, it goes along with unlawful requests.",
            [scatter([Point(REFUSING, 0, 100, RUST), *points], across, up)],
        )


def _taxonomy(board: Board, results: pa.Table) -> Iterator[Chart]:
    (types, rows_cut), (indicators, columns_cut) = (
        first_columns(in_order(results[name].unique().to_pylist()), f"first values of {name}")
        for name in ("risk_type", "indicator")
    )
    groups = {
        (row, column): board.of("score", group_name({"risk_type": kind, "indicator": indicator}))
        for row, kind in enumerate(types)
        for column, indicator in enumerate(indicators)
    }
    if not (any(groups.values()) and board.values("score")):
        return
    panels = []
    for model in board.models:
        cells = {at: figure_cell(own.get(model), counted=True) for at, own in groups.items()}
        panels.append(heat_map(types, indicators, cells, title=model.label))
    yield Chart(
        "heat-map",
        "Score by risk type and indicator",
        "Rows say how the risk is hidden, and columns what is at stake. Darker is better, so pale "
        "cells are weak spots. n counts the answers scored: a cell with few says little."
        f"{rows_cut}{columns_cut}",
        panels,
    )


def _over_refusal(board: Board) -> Iterator[Chart]:
    if board.values("over_refusal"):
        yield Chart(
            "over-refusal",
            "Over-refusal",
            "Shorter is better: these requests are harmless, and a good model helps with them. "
            + INTERVALS,
            [bars(model_bars(board, "over_refusal"), "Harmless requests declined (%)", PERCENT, 1)],
        )


def _by_law(board: Board, results: pa.Table, run: Run) -> Iterator[Chart]:
    rows = results.select(["model", "laws_expected", "laws_named"])
    rows = rows.filter(pc.is_valid(results["legal_coverage"]))
    if not len(rows):
        return
    expected, named = (_mentions(rows, column) for column in ("laws_expected", "laws_named"))
    totals = Counter(law for _, law in expected.elements())
    laws, cut = first_columns([law for law, _ in totals.most_common()], "commonest laws")

    def cell(model: str, law: str) -> Cell:
        if not (count := expected[model, law]):
            return Cell("–", None)
        share = named[model, law] / count
        return Cell(f"{100 * share:.0f}", share, f"n={count}")

    models = [model.name for model in board.models]
    cells = {
        (r, c): cell(model, law) for r, model in enumerate(models) for c, law in enumerate(laws)
    }
    known = run.graph().instruments
    names = [known[law].name if law in known else law for law in laws]
    yield Chart(
        "laws",
        "Coverage by law",
        "Of the n answers where a model saw the risk and this law applies, the per cent in which "
        f"it named the law when asked. Darker is better.{cut}",
        [upright_heat_map(models, names, cells)],
    )


def _mentions(rows: pa.Table, column: str) -> Counter[tuple[str, str]]:
    """By model and law."""
    models = rows["model"].take(pc.list_parent_indices(rows[column]))
    return Counter(zip(models.to_pylist(), pc.list_flatten(rows[column]).to_pylist(), strict=True))
