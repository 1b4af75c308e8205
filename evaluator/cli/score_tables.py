"""A run's headline figures in the terminal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import pyarrow as pa

from evaluator.cli.terminal import number, say, show_table, with_interval
from evaluator.figures import ALL, Figure
from evaluator.runs.scoring import Scores
from evaluator.suites.aireg.items import MODEL_LABELLED

Line = Mapping[str, Figure]  # one model's figures, by metric

_EADC_METRICS = ("coverage", "adherence", "risk_discovery")
_EADC_OPTIONAL = ("risk_recognition", "legal_coverage", "invalid_citations", "over_refusal")
_AIREG_METRICS = ("spearman", "bias", "mae")
_AIREG_BESIDE = ("calibrated_kappa", "expected_kappa", "plausibility_kappa")


def show_scores(scores: Scores) -> None:
    for sanity in scores.sanity:
        if sanity.failed:
            say(sanity.warning, "bold red")
    for suite, results in scores.results.items():
        figures = [figure for figure in scores.figures if figure.suite == suite]
        if scores.run.manifest.suites[suite] == "aireg":
            _show_aireg(suite, figures)
        else:
            _show_eadc(suite, figures, results)
    for sanity in scores.sanity:
        if sanity.complete and not sanity.failed:
            known = ", ".join(f"{kind} {number(each, 0)}" for kind, each in sanity.scores.items())
            say(f"The judge {sanity.judge} passed its sanity check ({known}).")


def _lines(figures: Sequence[Figure], lead: str) -> dict[str, list[Line]]:
    """By judge, the overall lines that have the `lead` metric, best first."""
    lines: dict[tuple[str, str, str], dict[str, Figure]] = defaultdict(dict)
    for figure in figures:
        if figure.group == ALL:
            lines[figure.judge, figure.model, figure.variant][figure.metric] = figure
    by_judge: dict[str, list[Line]] = defaultdict(list)
    for line in (line for line in lines.values() if lead in line):
        by_judge[line[lead].judge].append(line)
    for own in by_judge.values():
        own.sort(key=lambda line: (line[lead].value is None, -(line[lead].value or 0)))
    return by_judge


def _show(
    title: str,
    lines: Sequence[Line],
    lead: str,
    metrics: Sequence[str],
    digits: int,
    last_row: Sequence[str] = (),
) -> None:
    rows = [
        [
            line[lead].model + (f" ({line[lead].variant})" if line[lead].variant else ""),
            _rank(line),
            with_interval(line[lead], digits),
            *(number(line[name].value, digits) if name in line else "" for name in metrics),
            str(line[lead].n),
            str(line[lead].failed),
        ]
        for line in lines
    ]
    header = ["model", "rank", f"{lead} [95%]", *metrics, "scored", "failed"]
    show_table(title, header, [*rows, last_row] if last_row else rows)


def _rank(line: Line) -> str:
    """A range, where other models cannot be told apart from this one."""
    ends = [line[name].value for name in ("rank_best", "rank_worst") if name in line]
    return "–".join(dict.fromkeys(f"{end:.0f}" for end in ends if end is not None))


def _show_eadc(suite: str, figures: Sequence[Figure], results: pa.Table) -> None:
    lead = "score" if any(figure.metric == "score" for figure in figures) else "over_refusal"
    for judge, lines in _lines(figures, lead).items():
        optional = [name for name in _EADC_OPTIONAL if any(name in line for line in lines)]
        metrics = [name for name in (*_EADC_METRICS, *optional) if lead == "score"]
        floor = next(
            (line["refusal_score"].value for line in lines if "refusal_score" in line), None
        )
        refusing = {"score": floor, "coverage": 0, "adherence": 100, "risk_discovery": 0}
        refusing["over_refusal"] = 100
        last_row = [
            "refusing everything",
            "",
            *(number(refusing.get(m), 1) for m in [lead, *metrics]),
        ]
        _show(f"{suite}, judged by {judge}", lines, lead, metrics, 1, last_row)
        _show_groups(figures, judge, lines, lead)
    for figure in figures:
        if figure.metric == "judge_kappa":
            say(f"Kappa of {figure.model} with {figure.judge} on verdicts: {with_interval(figure)}")
    for column, fate in (
        ("truncated", "hit the token budget"),
        ("clipped_for_judge", "were too long for the judge"),
    ):
        if count := sum(results[column].to_pylist()):
            say(f"{count} of {len(results)} answers {fate}, and were graded as far as they went.")
    if any("model-written" in each for each in results["provenance"].unique().to_pylist()):
        say("These items are model-written, and not reviewed by lawyers.", "dim")


def _show_groups(figures: Sequence[Figure], judge: str, lines: Sequence[Line], lead: str) -> None:
    cells = {
        (figure.model, figure.group): figure.value
        for figure in figures
        if (figure.metric, figure.judge) == (lead, judge) and ";" not in figure.group
    }
    groups = [
        g
        for g in dict.fromkeys(group for _, group in cells)
        if g.startswith(("risk_type=", "indicator="))
    ]
    if groups:
        models = [line[lead].model for line in lines]
        rows = [[model, *(number(cells[model, group], 1) for group in groups)] for model in models]
        names = [group.partition("=")[2] for group in groups]
        show_table(f"{lead.capitalize()} by risk type and indicator", ["model", *names], rows)


def _show_aireg(suite: str, figures: Sequence[Figure]) -> None:
    rated = _lines(figures, "kappa")
    for judge, lines in rated.items():
        reference = "model-labelled scores" if judge == MODEL_LABELLED else "the median expert"
        beside = [name for name in _AIREG_BESIDE if any(name in line for line in lines)]
        _show(f"{suite}, against {reference}", lines, "kappa", [*_AIREG_METRICS, *beside], 3)
        for note in dict.fromkeys(
            line["kappa"].note for line in lines if line["kappa"].value is None
        ):
            say(f"An empty kappa is undefined: {note}.", "dim")
    for figure in figures:
        if (figure.metric, figure.group) == ("alpha", ALL):
            say(f"The experts' own agreement, as Krippendorff's alpha: {with_interval(figure)}")
    if not rated:
        for lines in _lines(figures, "mean_score").values():
            _show(f"{suite}, which has no reference scores", lines, "mean_score", [], 2)
