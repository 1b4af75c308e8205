"""`evaluator cancel`: stop a run's Slurm jobs."""

from evaluator.cli.options import RunArgument
from evaluator.cli.terminal import say


def cancel(run: RunArgument) -> None:
    """Stop the run's Slurm jobs, and no others. Stored replies stay."""
    from evaluator.launch.queue import cancel_run
    from evaluator.runs.manifest import find_run

    if jobs := cancel_run(find_run(run)):
        say(f"Cancelled {', '.join(job.id for job in jobs)}. Submitting again resumes.")
    else:
        say("The run has no jobs in the queue.")
