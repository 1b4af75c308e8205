"""The list of commands, and how their errors become exit codes."""

import gc
import io
import logging
import sys

import typer

from evaluator import __version__
from evaluator.cli import (
    agree,
    assess,
    cancel,
    compare,
    export,
    fetch,
    generate,
    judge_check,
    laws,
    models,
    review,
    score,
    status,
    submit,
    sweep,
    themes,
)
from evaluator.cli.terminal import BAD_INPUT, FAILED, say, warn
from evaluator.core import InputError

app = typer.Typer(
    help="Measure open-weight language models on AI-law compliance.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    sweep.sweep,
    submit.submit,
    status.status,
    cancel.cancel,
    score.score,
    compare.compare,
    agree.agree,
    judge_check.judge_check,
    assess.assess,
    themes.themes,
    export.export,
    fetch.fetch,
    models.models,
):
    app.command()(command)
app.add_typer(generate.app, name="generate")
app.add_typer(review.app, name="review")
app.add_typer(laws.app, name="laws")


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"evaluator {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(False, "--version", callback=_show_version, is_eager=True),
) -> None:
    pass


class _ToTerminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage(), "yellow" if record.levelno >= logging.WARNING else "dim")


def main() -> None:
    gc.set_threshold(100_000)  # a large run's replies form no cycles, yet take seconds to search
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("evaluator")
    log.handlers, log.propagate = [_ToTerminal()], False
    log.setLevel(logging.INFO)
    try:
        app(prog_name="evaluator")
    except InputError as error:
        for line in str(error).split("\n"):
            warn(f"error: {line}", "red")
        sys.exit(BAD_INPUT)
    except OSError as error:
        warn(f"error: {error}. Stored replies are safe, and the same command resumes.", "red")
        sys.exit(FAILED)
