"""Running a draft from the terminal, where Ctrl-C and a scheduler's TERM mean the same."""

import signal

import typer

from evaluator.cli.terminal import FAILED, stderr, warn
from evaluator.launch.progress import run_with_progress
from evaluator.runs.prepare import Draft
from evaluator.runs.run import Run


def run_until_stopped(draft: Draft) -> tuple[Run, list[str]]:
    # A scheduler stops a sweep with TERM, and kills its workers as soon as the sweep has gone.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return run_with_progress(draft, stderr)
    except KeyboardInterrupt:
        warn("Stopped. Finished replies are stored, and the same command resumes.")
        raise typer.Exit(FAILED) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
