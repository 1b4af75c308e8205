"""Agreement figures as tables in the terminal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from evaluator.analysis.agree import Agreement
from evaluator.cli.terminal import number, say, show_table, warn, with_interval
from evaluator.figures import ALL, Figure
from evaluator.ratings.matrix import Rater, Scale

# For each table, its metrics and their digits. The first is shown with its interval.
_TABLES: Mapping[str, Mapping[str, int]] = {
    "Agreement with the reference": {"kappa": 3, "spearman": 3, "bias": 3, "mae": 3},
    "Exact, too high and too low (%)": {"exact": 1, "over": 1, "under": 1, "f1": 3},
    "Linear fit": {"pearson": 3, "rmse": 3},
    "Plausible ranks by kappa": {"rank_best": 0, "rank_worst": 0},
    "Alt-test: could it stand in for a human?": {"alt_advantage": 4, "alt_win": 4},
    "Price against kappa": {"cost": 2, "on_front": 0},
    "Krippendorff's alpha": {"alpha": 3},
    "Each rater against the others": {"rater_bias": 3, "alpha_without": 3},
}
_COUNT = "count_"

Subject = tuple[str, str, str]  # rater, judge and group
Rows = Mapping[Subject, Mapping[str, Figure]]


def show_agreement(agreement: Agreement) -> None:
    rows: dict[Subject, dict[str, Figure]] = defaultdict(dict)
    for figure in agreement.figures:
        subject = Rater(figure.model, figure.variant).label, figure.judge, figure.group
        rows[subject][figure.metric.removeprefix(agreement.prefix)] = figure
    title = ", ".join(filter(None, [agreement.suite, agreement.prefix.rstrip("_")]))
    say(f"{title}: {_described(agreement.scale)}. Brackets hold 95% intervals.")
    for title, digits in _TABLES.items():
        _show_metrics(title, digits, rows)
    _show_counts(rows)
    _show_pairs(rows)
    if agreement.warning:
        warn(f"\n{agreement.warning}")


def _described(scale: Scale) -> str:
    if scale.nominal:
        return f"categories {', '.join(scale.categories)}"
    positive = "" if scale.positive is None else f", positive from {scale.positive:g}"
    return f"{scale.level} scores from {scale.low:g} to {scale.high:g}{positive}"


def _show_metrics(title: str, digits: Mapping[str, int], rows: Rows) -> None:
    metrics = [metric for metric in digits if any(metric in row for row in rows.values())]
    if not metrics:
        return
    cells = {key: [row[name] for name in metrics] for key, row in rows.items() if metrics[0] in row}
    blank = ("", "", ALL)
    labels = [place for place in range(3) if any(key[place] != blank[place] for key in cells)]
    failures = ["failed"] * any(figures[0].failed for figures in cells.values())
    lines = [
        [
            *(subject[place] for place in labels),
            with_interval(first, digits[metrics[0]]),
            *(
                number(cell.value, digits[name])
                for name, cell in zip(metrics[1:], rest, strict=True)
            ),
            *[first.n, first.failed][: 1 + len(failures)],
        ]
        for subject, (first, *rest) in cells.items()
    ]
    header = [("rater", "against", "group")[place] for place in labels]
    show_table(title, [*header, *metrics, "n", *failures], lines, len(labels))
    _explain([figure for figures in cells.values() for figure in figures])


def _show_counts(rows: Rows) -> None:
    groups = {
        group: {name: figure for name, figure in row.items() if name.startswith(_COUNT)}
        for (_, _, group), row in rows.items()
        if any(name.startswith(_COUNT) for name in row)
    }
    if groups:
        lines = [
            [group, *(number(cell.value, 0) for cell in row.values()), next(iter(row.values())).n]
            for group, row in groups.items()
        ]
        scores = [name.removeprefix(_COUNT) for name in groups[ALL]]
        show_table("Scores that the humans gave", ["group", *scores, "total"], lines)


def _show_pairs(rows: Rows) -> None:
    pairs = {key[:2]: row["pairwise_kappa"] for key, row in rows.items() if "pairwise_kappa" in row}
    if pairs:
        others = list(dict.fromkeys(other for _, other in pairs))
        cells = {pair: number(figure.value, 2) for pair, figure in pairs.items()}
        lines = [
            [rater, *(cells.get((rater, other), "") for other in others)]
            for rater in dict.fromkeys(rater for rater, _ in pairs)
        ]
        show_table("Pairwise kappa", ["", *others], lines)
        _explain(list(pairs.values()))


def _explain(figures: Sequence[Figure]) -> None:
    metrics: dict[str, dict[str, None]] = defaultdict(dict)
    for figure in figures:
        if figure.note:
            metrics[figure.note][figure.metric] = None
    for note, names in metrics.items():
        say(f"Left empty in {', '.join(names)}: {note}.", "dim")
