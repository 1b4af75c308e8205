"""`evaluator judge-check`: how far a judge can be trusted."""

from pathlib import Path
from typing import Annotated

from typer import Option

from evaluator.cli.options import (
    Given,
    Names,
    judge_options,
    run_options,
    scoring_options,
    with_options,
)
from evaluator.cli.saving import CsvFile, check_destination
from evaluator.core import InputError


def _check_options(
    suites: Annotated[
        Names,
        Option("--suite", metavar="S", help="Items with known answers, or the scored items."),
    ] = None,
    limit: Annotated[int | None, Option(metavar="N", help="Check on a sample.")] = None,
    threshold: Annotated[
        Names, Option(metavar="[[JUDGE:]KIND=]P", help="Check at this threshold [0.5].")
    ] = None,
) -> Given:
    return {"suites": suites, "limit": limit} | scoring_options(threshold)


@with_options(judge_options, _check_options, run_options)
def judge_check(
    given: Given,
    labels: Annotated[
        Path | None,
        Option(metavar="FILE", help="People's verdicts per criterion, or scores per answer."),
    ] = None,
    scale: Annotated[
        tuple[float, float] | None,
        Option(metavar="LOW HIGH", help="The range of those scores [0 1, or 0 100]."),
    ] = None,
    csv: CsvFile = None,
) -> None:
    """Measure how far a judge can be trusted, and fit its thresholds."""
    from evaluator.analysis.judge_check import draft_judge_check, load_labels, read_judge_check
    from evaluator.cli.judge_tables import show_judge_check
    from evaluator.cli.running import run_until_stopped
    from evaluator.cli.score import conclude
    from evaluator.figures import write_figures
    from evaluator.models.hardware import visible_gpus
    from evaluator.runs.settings import read_settings

    settings = read_settings(None, given)
    if scale and not labels:
        raise InputError("--scale describes the scores in --labels. Add that, or leave it out.")
    check_destination("--csv", csv, [labels, *settings.suites])
    people = load_labels(labels, settings.suites, scale) if labels else None
    draft = draft_judge_check(settings, people, visible_gpus())
    run, problems = run_until_stopped(draft)
    check = read_judge_check(run, people)
    show_judge_check(check)
    if csv:
        write_figures(check.figures, csv)
    conclude(check.scores, problems)
