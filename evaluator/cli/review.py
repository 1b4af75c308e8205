"""`evaluator review`: workbooks out to reviewers, and back."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from evaluator.cli.options import Names
from evaluator.cli.saving import check_destination
from evaluator.cli.terminal import FAILED, say, warn

app = typer.Typer(help="Send items or verdicts to reviewers in a workbook.", no_args_is_help=True)


@app.command("export")
def export_workbook(
    source: Annotated[str, Argument(metavar="SOURCE", help="A suite, or a run to audit.")],
    to: Annotated[Path, Option(metavar="FILE.xlsx", help="The workbook to write.")],
    purpose: Annotated[
        Literal["approve", "rate", "audit"] | None,
        Option("--for", help="By default EADC items are approved, excerpts rated, runs audited."),
    ] = None,
    rater: Annotated[
        Names, Option(metavar="NAME", help="Each gets a workbook of their own. Repeatable.")
    ] = None,
    per_row: Annotated[
        int | None, Option(metavar="N", min=1, help="Raters per row [1 to approve, else up to 3].")
    ] = None,
    limit: Annotated[
        int | None, Option(metavar="N", min=1, help="A stratified sample [100 for an audit].")
    ] = None,
    least_certain: Annotated[
        bool, Option("--least-certain", help="Audit the judge's least certain verdicts first.")
    ] = False,
    reviewed_too: Annotated[
        bool, Option("--all", help="Also approve items that a person has reviewed.")
    ] = False,
    seed: Annotated[int, Option(metavar="N", help="The seed of the sample and the order.")] = 0,
) -> None:
    """Write a workbook in which to approve items, rate excerpts or audit verdicts."""
    from evaluator.analysis.review import export_review

    check_destination("--to", to, [])
    written = export_review(
        source, to, purpose, rater or (), per_row, limit, least_certain, reviewed_too, seed
    )
    for path, rows in written.items():
        say(f"Wrote {rows:,} rows to {path}")


@app.command("import")
def import_workbook(
    workbook: Annotated[Path, Argument(metavar="FILE.xlsx", help="A filled workbook.")],
    to: Annotated[
        Path | None, Option(metavar="FILE", help="The .jsonl file to update [beside the source].")
    ] = None,
    source: Annotated[
        str | None, Option(metavar="PATH", help="The items or run, if they have moved.")
    ] = None,
    rater: Annotated[
        str, Option(metavar="NAME", help="Who filled it in, if it does not say.")
    ] = "",
    by: Annotated[
        Literal["human", "model"] | None, Option(help="What filled it in, if it does not say.")
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Settle conflicts in this workbook's favour.")
    ] = False,
) -> None:
    """Record a workbook's decisions, ratings or labels. Conflicts are shown and left out."""
    from evaluator.analysis.review import import_review

    check_destination("--to", to, [workbook])
    outcome = import_review(workbook, to, source, rater, by, overwrite)
    say(
        f"Rows: {outcome.recorded:,} recorded, {outcome.repeated:,} recorded before, "
        f"{outcome.blank:,} blank, {len(outcome.conflicts):,} in conflict."
    )
    for path in outcome.files if outcome.recorded else ():
        say(f"Updated {path}")
    for note in outcome.notes:
        warn(note)
    for conflict in outcome.conflicts:
        warn(f"conflict: {conflict}", "red")
    if outcome.conflicts:
        warn("Those rows were left out. Amend them and import again, or add --overwrite.", "red")
        raise typer.Exit(FAILED)
