"""`evaluator status`: progress and failures per model and stage."""

from evaluator.cli.options import RunArgument
from evaluator.cli.terminal import say, show_table


def status(run: RunArgument) -> None:
    """Show progress and failures per model and stage."""
    from evaluator.runs.run import open_run
    from evaluator.runs.status import run_status

    opened = open_run(run)
    table = run_status(opened)
    rows = [list(row.values()) for row in table.to_pylist()]
    show_table(opened.folder.name, table.column_names, rows, labels=3)
    pending = sum(table["pending"].to_pylist())
    say(
        f"{pending:,} requests are pending, and more may follow from them."
        if pending
        else "Finished."
    )
