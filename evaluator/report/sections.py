"""What there is to say about each suite of a run, wherever it is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from evaluator.figures import ALL, Figure
from evaluator.report.boards import Board, aireg_boards, breakdown, eadc_boards, leaderboard
from evaluator.report.tables import Table
from evaluator.runs.scoring import Scores
from evaluator.suites.aireg.items import MODEL_LABELLED
from evaluator.suites.aireg.metrics import PANEL
from evaluator.text import number, with_interval


@dataclass(frozen=True)
class Section:
    suite: str
    kind: str
    results: pa.Table  # under the first board's judge alone, so each answer is there once
    boards: Sequence[Board]
    notes: Sequence[str]
    caveats: Sequence[str]  # these go with every exported figure and table

    @property
    def tables(self) -> dict[str, Table]:
        """By a name for their files."""
        tables = {}
        for place, board in enumerate(self.boards):
            ending = f"-{board.judge}" if place else ""
            tables[f"leaderboard{ending}"] = leaderboard(board)
            if self.kind == "eadc" and (groups := breakdown(board)):
                tables[f"breakdown{ending}"] = groups
        return tables


def sections(scores: Scores) -> list[Section]:
    found = []
    for suite, results in scores.results.items():
        kind = scores.run.manifest.suites[suite]
        figures = [figure for figure in scores.figures if figure.suite == suite]
        if kind == "aireg":
            boards = aireg_boards(suite, figures)
            notes = [*dict.fromkeys(_aireg_notes(boards))]
        else:
            boards = eadc_boards(suite, figures)
            if len(boards) > 1:
                results = results.filter(pc.equal(results["judge"], boards[0].judge))
            notes = [*_eadc_notes(figures, results)]
        found.append(Section(suite, kind, results, boards, notes, [*_caveats(kind, results)]))
    return found


def failed_checks(scores: Scores) -> list[str]:
    return [sanity.warning for sanity in scores.sanity if sanity.failed]


def passed_checks(scores: Scores) -> list[str]:
    return [
        f"The judge {sanity.judge} passed its sanity check "
        f"({', '.join(f'{kind} {number(each, 0)}' for kind, each in sanity.scores.items())})."
        for sanity in scores.sanity
        if sanity.complete and not sanity.failed
    ]


def _caveats(kind: str, results: pa.Table) -> Iterator[str]:
    origins = results["provenance"].unique().to_pylist()
    if written := [each for each in origins if "model-written" in each]:
        which = "These items" if written == origins else "Some of these items"
        reviewed = [", reviewed by " in each for each in written]
        extent = "not all" if any(reviewed) else "not"
        ending = "" if all(reviewed) else f", and {extent} reviewed by lawyers"
        yield f"{which} are model-written{ending}."
    if kind == "aireg" and MODEL_LABELLED in results["reference_kind"].unique().to_pylist():
        yield "Model-labelled scores come from a model, so they do not show agreement with experts."


def _eadc_notes(figures: Sequence[Figure], results: pa.Table) -> Iterator[str]:
    for figure in figures:
        if figure.metric == "judge_kappa":
            judges = f"{figure.model} with {figure.judge}"
            yield f"Kappa of {judges} on verdicts: {with_interval(figure)}."
    for column, fate in (
        ("truncated", "hit the token budget"),
        ("clipped_for_judge", "were too long for the judge"),
    ):
        if count := pc.sum(results[column]).as_py():
            yield f"{count} of {len(results)} answers {fate}, and were graded as far as they went."


def _aireg_notes(boards: Sequence[Board]) -> Iterator[str]:
    for board in boards:
        kappas = board.of("kappa")
        for note in dict.fromkeys(each.note for each in kappas.values() if each.value is None):
            yield f"An empty kappa is undefined: {note}."
        for figure in board.of("alpha", ALL).values():
            yield f"The experts' own agreement, as Krippendorff's alpha: {with_interval(figure)}."
        if any(model.name == PANEL and model not in board.of("rank_best") for model in kappas):
            yield "The panel takes the median of this run's models for each item."
        if any(model.published for model in kappas):
            yield (
                "Published rows are recomputed from the ratings that AIReg-Bench's authors "
                "released (pro and flash are Gemini 2.5, and sonnet is Claude Sonnet 4). Our "
                "prompt's wording differs from theirs, so comparison is indicative."
            )
