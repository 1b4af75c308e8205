"""`evaluator score`: tables and report from stored replies."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluator.cli.options import Given, RunArgument, scoring_options, with_options
from evaluator.cli.terminal import FAILED, say, warn

if TYPE_CHECKING:
    from evaluator.runs.run import Run
    from evaluator.runs.scoring import Scores


@with_options(scoring_options)
def score(
    given: Given,
    run: RunArgument,
    figures: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Also export charts as SVG and PNG, tables as Markdown and LaTeX."
        ),
    ] = None,
) -> None:
    """Write tables and the report from stored replies, with no weights, GPU or network."""
    from evaluator.runs.run import open_run
    from evaluator.runs.scoring import rescored

    score_and_show(rescored(open_run(run), given), export_to=figures)


def score_and_show(run: "Run", problems: Sequence[str] = (), export_to: Path | None = None) -> None:
    from evaluator.cli.score_tables import show_scores
    from evaluator.report import export_figures, write_report
    from evaluator.runs.scoring import score_run

    scores = score_run(run)
    # Files come first, since printing into `head` ends the process.
    report = write_report(scores)
    exported = export_figures(scores, export_to) if export_to else []
    show_scores(scores)
    say(f"\nReport: {report}")
    if exported:
        say(f"Figures: {len(exported)} files in {export_to}")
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
