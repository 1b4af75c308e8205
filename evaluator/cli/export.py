"""`evaluator export`: a run's audit trail."""

from pathlib import Path
from typing import Annotated

from typer import Option

from evaluator.cli.options import RunArgument
from evaluator.cli.terminal import say


def export(
    run: RunArgument,
    requests: Annotated[
        Path, Option(metavar="FILE", help="Every prompt and its reply, as JSON Lines.")
    ],
) -> None:
    """Write a run's audit trail."""
    from evaluator.runs.audit import export_requests
    from evaluator.runs.run import open_run

    say(f"Wrote {export_requests(open_run(run), requests):,} prompts to {requests}")
