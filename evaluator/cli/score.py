"""`evaluator score`: tables and report from stored replies."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from evaluator.cli.options import Given, RunArgument, scoring_options, with_options
from evaluator.cli.terminal import FAILED, say, warn

if TYPE_CHECKING:
    from evaluator.runs.run import Run
    from evaluator.runs.scoring import Scores


@with_options(scoring_options)
def score(given: Given, run: RunArgument) -> None:
    """Write tables and the report from stored replies, with no weights, GPU or network."""
    from evaluator.runs.run import open_run
    from evaluator.runs.scoring import rescored

    score_and_show(rescored(open_run(run), given))


def score_and_show(run: "Run", problems: Sequence[str] = ()) -> None:
    from evaluator.cli.score_tables import show_scores
    from evaluator.runs.scoring import score_run

    scores = score_run(run)
    show_scores(scores)
    conclude(scores, problems)


def conclude(scores: "Scores", problems: Sequence[str]) -> None:
    """Says where the run is and what it lacks, and exits if that is too much."""
    say(f"\nRun: {scores.run.folder}")
    for problem in problems:
        warn(f"error: {problem}", "red")
    for shortfall in scores.shortfalls:
        warn(shortfall, "red" if shortfall.serious else "yellow")
    if problems or not scores.complete:
        warn("The run is incomplete. The same command again does whatever is pending.", "red")
        raise typer.Exit(FAILED)
