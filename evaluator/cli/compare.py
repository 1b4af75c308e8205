"""`evaluator compare`: paired differences from a baseline, and a gate for checkpoints."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from evaluator.cli.options import Names
from evaluator.cli.saving import CsvFile, check_destination
from evaluator.cli.terminal import FAILED, REGRESSION


def compare(
    runs: Annotated[
        list[Path], Argument(metavar="RUN...", help="Runs' folders, or names in outputs/runs.")
    ],
    baseline: Annotated[str, Option(metavar="MODEL", help="The label to compare the others with.")],
    model: Annotated[Names, Option(metavar="LABEL", help="Compare only these.")] = None,
    suite: Annotated[Names, Option(metavar="LABEL", help="Compare only on these.")] = None,
    moved: Annotated[int, Option(metavar="N", min=0, help="List the items that moved most.")] = 5,
    fail_on_regression: Annotated[
        bool,
        Option("--fail-on-regression", help="Exit 3 if a model is worse, or 1 if none can tell."),
    ] = False,
    csv: CsvFile = None,
) -> None:
    """Compare models with a baseline on the items that they share."""
    from evaluator.analysis import compare as analysis
    from evaluator.cli.comparison_tables import show_comparison
    from evaluator.figures import write_figures

    check_destination("--csv", csv, [run / "scores.csv" for run in runs])
    comparison = analysis.compare(runs, baseline, model or (), suite or (), moved)
    show_comparison(comparison)
    if csv:
        write_figures(comparison.figures, csv)
    if fail_on_regression and comparison.outcome != "pass":
        raise Exit(REGRESSION if comparison.outcome == "regression" else FAILED)
