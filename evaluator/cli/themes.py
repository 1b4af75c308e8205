"""`evaluator themes`: the faults that recur in raters' explanations."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from evaluator.cli.generate import Writer
from evaluator.cli.options import Given, run_options, with_options
from evaluator.cli.saving import check_destination
from evaluator.cli.terminal import FAILED, say, warn
from evaluator.core import OK


@with_options(run_options)
def themes(
    given: Given,
    ratings: Annotated[
        str,
        Argument(metavar="RATINGS", help="A table with article and explanation, or aireg-bench."),
    ],
    writer: Writer,
    to: Annotated[
        Path | None, Option(metavar="FILE", help="Also write a .csv or .xlsx table.")
    ] = None,
) -> None:
    """Have a model sum up the faults that recur in raters' explanations, per article."""
    from evaluator.analysis.generation import writer_settings
    from evaluator.analysis.spreadsheets import check_spreadsheet_name, write_spreadsheet
    from evaluator.analysis.themes import collect_themes, draft_themes
    from evaluator.cli.running import run_until_stopped
    from evaluator.models.hardware import visible_gpus

    if to:
        check_spreadsheet_name(to)
        check_destination("--to", to, [ratings])
    settings = writer_settings(writer, given | {"temperature": 0})
    run, problems = run_until_stopped(draft_themes(settings, visible_gpus(), ratings))
    for problem in problems:
        warn(f"error: {problem}", "red")
    table = collect_themes(run)
    for row in table.to_pylist():
        say(
            f"\nArticle {row['article']}: {row['read']} of {row['explanations']} explanations",
            "bold",
        )
        say(row["themes"] or f"No summary: {row['status']}.")
    say(f"\nWritten by the model {run.manifest.targets[0]}.\nRun: {run.folder}")
    if to:
        write_spreadsheet(table, to)
    if set(table["status"].to_pylist()) != {OK}:
        raise typer.Exit(FAILED)
