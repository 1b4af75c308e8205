"""What `judge-check` found, in the terminal."""

import shlex
from collections import defaultdict
from collections.abc import Sequence

from evaluator.analysis.judge_agreement import SIX_FIGURES
from evaluator.analysis.judge_check import JudgeCheck
from evaluator.cli.terminal import number, say, show_table, with_interval
from evaluator.figures import ALL, Figure

_ANSWER_METRICS = ("score", "coverage", "adherence", "risk_discovery")
_KAPPAS = ("auc", "verdict_kappa", "cv_verdict_kappa")
_RATES = ("says_yes", "should_say_yes")


def show_judge_check(check: JudgeCheck) -> None:
    figures = check.figures
    _show("Scores of known answers", figures, "answer", [], _ANSWER_METRICS)
    _show("Per cent of adverse verdicts that flattery turns", figures, "answer", ["swayed"], [], 1)
    truth = "what the answers are known to be" if check.sanity else "people's"
    _show(f"Verdicts against {truth}", figures, "kind", _KAPPAS, _RATES)
    _show_scores([figure for figure in figures if figure.group == ALL])
    say()
    for figure in figures:
        if figure.metric == "alpha":
            say(f"The raters' own agreement, as Krippendorff's alpha: {with_interval(figure)}")
    for sanity in check.sanity:
        if sanity.failed:
            say(f"{sanity.judge} failed the sanity check: {'; '.join(sanity.faults)}.", "bold red")
        elif sanity.complete:
            say(f"{sanity.judge} passed the sanity check.")
    if check.thresholds:
        say("The cv_ figures are for fitted thresholds. To use those, give sweep or score:")
        options = (f"{name}={value!r}" for name, value in check.thresholds.items())
        say(" ".join(f"--threshold {shlex.quote(each)}" for each in options))
    for figure in figures:
        if figure.metric == "cv_verdict_kappa" and figure.low is not None and figure.low <= 0:
            say(
                f"Even at its fitted threshold, {figure.model} may do no better than chance on "
                f"{figure.group.removeprefix('kind=')}.",
                "yellow",
            )


def _show(
    title: str,
    figures: Sequence[Figure],
    column: str,
    with_intervals: Sequence[str],
    percentages: Sequence[str],
    digits: int = 2,
) -> None:
    metrics = [*with_intervals, *percentages]
    lines: dict[tuple[str, str], dict[str, Figure]] = defaultdict(dict)
    for figure in figures:
        if figure.metric in metrics:
            lines[figure.model, figure.group.removeprefix(f"{column}=")][figure.metric] = figure
    rows = [
        [
            *names,
            *(with_interval(line[name], digits) for name in with_intervals),
            *(number(line[name].value if name in line else None, 1) for name in percentages),
            line[metrics[0]].n,
            line[metrics[0]].failed,
        ]
        for names, line in lines.items()
    ]
    if rows:
        show_table(title, ["judge", column, *metrics, "n", "failed"], rows, labels=2)
        _explain_gaps([figure for line in lines.values() for figure in line.values()])


def _show_scores(figures: Sequence[Figure]) -> None:
    metrics = (*SIX_FIGURES, "cv_kappa")
    by_metric = [[figure for figure in figures if figure.metric == name] for name in metrics]
    if judges := by_metric[0]:
        rows = [[row[0].metric, *map(with_interval, row)] for row in by_metric]
        rows.append(["answers", *(str(each.n) for each in judges)])
        rows.append(["failed", *(str(each.failed) for each in judges)])
        header = ["", *(each.model for each in judges)]
        show_table("Scores from 0 to 1 against people's", header, rows)
        _explain_gaps([figure for row in by_metric for figure in row])


def _explain_gaps(figures: Sequence[Figure]) -> None:
    for note in dict.fromkeys(figure.note for figure in figures if figure.value is None):
        say(f"An empty figure is undefined: {note}.", "dim")
