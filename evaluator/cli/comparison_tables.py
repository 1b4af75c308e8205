"""What `compare` found, in the terminal."""

from collections import defaultdict
from collections.abc import Sequence

from evaluator.analysis.compare import Comparison
from evaluator.analysis.differences import Difference
from evaluator.cli.terminal import number, say, show_table
from evaluator.figures import ALL
from evaluator.suites.aireg.items import MODEL_LABELLED

_PERCENT_DIGITS, _SCALE_DIGITS = 1, 3
_ON_THE_SCALE = ("kappa", "mae", "mean_score")


def show_comparison(comparison: Comparison) -> None:
    by_model: dict[tuple[str, str, str], list[Difference]] = defaultdict(list)
    for each in comparison.differences:
        by_model[each.suite, each.model, each.variant].append(each)
    for (suite, model, variant), own in by_model.items():
        title = f"{suite}{f' ({variant})' if variant else ''}: {model} minus {comparison.baseline}"
        _show_differences(title, sorted(own, key=lambda each: each.group != ALL))
        moves = [
            [move.item, f"{move.baseline:.3g}", f"{move.score:.3g}"]
            for move in comparison.moves
            if (move.suite, move.model, move.variant) == (suite, model, variant)
        ]
        if moves:
            show_table("Items that moved most", ["item", "baseline", "model"], moves)
    say("\nFigures are on shared items, and p-values have Holm's correction.", "dim")
    for each in comparison.regressions:
        say(
            f"Worse: {each.model} on {each.suite}{f' ({each.variant})' if each.variant else ''}, "
            f"{each.metric} {_change(each)}, one-sided p {_p(each.p_worse)}.",
            "bold red",
        )
    for reason in (*comparison.doubts, *comparison.gaps):
        say(reason, "yellow")
    endings = {
        "pass": f"No model is significantly worse than {comparison.baseline}.",
        "regression": f"Regression against {comparison.baseline}.",
        "undecided": "Undecided: these results can neither pass nor fail a checkpoint.",
    }
    say(endings[comparison.outcome], "bold")


def _show_differences(title: str, differences: Sequence[Difference]) -> None:
    rows = [
        [
            each.metric + (" (model-labelled)" if each.judge == MODEL_LABELLED else ""),
            each.group,
            number(each.baseline, _digits(each)),
            number(each.value, _digits(each)),
            _change(each),
            _p(each.p),
            each.n,
            each.failed,
        ]
        for each in differences
    ]
    header = ["metric", "group", "baseline", "model", "difference [95%]", "p", "shared", "failed"]
    show_table(title, header, rows, labels=2)


def _digits(found: Difference) -> int:
    return _SCALE_DIGITS if found.metric in _ON_THE_SCALE else _PERCENT_DIGITS


def _change(found: Difference) -> str:
    value, low, high = (
        "–" if each is None else f"{each:+z.{_digits(found)}f}"
        for each in (found.difference, found.low, found.high)
    )
    return value if found.low is None else f"{value} [{low}, {high}]"


def _p(value: float | None) -> str:
    return "<0.001" if value is not None and value < 0.001 else number(value)
