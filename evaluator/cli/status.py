"""`evaluator status`: progress and failures per model and stage, and the run's Slurm jobs."""

from evaluator.cli.options import RunArgument
from evaluator.cli.terminal import say, show_table


def status(run: RunArgument) -> None:
    """Show progress and failures per model and stage, with the run's Slurm jobs."""
    from evaluator.launch.queue import status_with_jobs
    from evaluator.runs.run import open_run

    opened = open_run(run)
    table, jobs = status_with_jobs(opened)
    rows = [list(row.values()) for row in table.to_pylist()]
    show_table(opened.folder.name, table.column_names, rows, labels=3)
    if jobs:
        queue = [(job.id, job.name, job.state, job.where) for job in jobs]
        show_table("In the queue", ["job", "name", "state", "where"], queue, labels=4)
    if pending := sum(table["pending"].to_pylist()):
        say(f"{pending:,} requests are pending, and more may follow from them.")
        if jobs == []:
            say(f"No job is left for them. See {opened.folder / 'logs'}, then submit again.")
    else:
        say("Finished.")
