"""Leaderboards, defined once for the terminal, the page, Markdown and LaTeX."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from evaluator.figures import ALL, Figure, group_name
from evaluator.ratings.matrix import Rater
from evaluator.report.metrics import METRICS
from evaluator.report.tables import Table
from evaluator.suites.aireg.items import MODEL_LABELLED
from evaluator.suites.eadc.items import INDICATORS, RISK_TYPES
from evaluator.suites.eadc.results import PANEL
from evaluator.text import number, with_interval

REFUSING = "refusing everything"

_EADC_METRICS = (
    *("coverage", "adherence", "risk_discovery"),
    *("legal_coverage", "invalid_citations", "over_refusal"),
)
_AIREG_METRICS = ("spearman", "bias", "mae")
_AIREG_BESIDE = ("violation_kappa", "calibrated_kappa", "expected_kappa", "plausibility_kappa")
_VIOLATIONS = group_name({"steered": "violation"})


@dataclass(frozen=True)
class Board:
    """One suite's figures under one judge or reference."""

    title: str
    judge: str
    figures: Mapping[tuple[str, str], Mapping[Rater, Figure]]  # by metric and group
    lead: str  # the metric that orders the models
    digits: int
    beside: Sequence[str] = ()

    def of(self, metric: str, group: str = ALL) -> Mapping[Rater, Figure]:
        if metric == "violation_kappa":
            metric, group = "kappa", _VIOLATIONS
        return self.figures.get((metric, group), {})

    def values(self, metric: str, group: str = ALL) -> dict[Rater, float]:
        return {who: f.value for who, f in self.of(metric, group).items() if f.value is not None}

    def groups(self, metric: str, column: str) -> dict[str, str]:
        """The groups of this column alone, by their value."""
        names = (group for each, group in self.figures if each == metric)
        found = {name.partition("=")[2]: name for name in names if name.startswith(f"{column}=")}
        return {value: name for value, name in found.items() if ";indicator=" not in value}

    @property
    def models(self) -> list[Rater]:
        """Best first."""
        values, sign = self.values(self.lead), 1 if self.lead == "over_refusal" else -1
        return sorted(self.of(self.lead), key=lambda m: (m not in values, sign * values.get(m, 0)))

    @property
    def refusal_score(self) -> float | None:
        """What a bare refusal gets, on the items of the model that lost the fewest."""
        fullest = max(self.of("refusal_score").values(), key=lambda each: each.n, default=None)
        return fullest.value if fullest else None


def eadc_boards(suite: str, figures: Iterable[Figure]) -> list[Board]:
    """A panel's comes before those of its judges."""
    boards = []
    for judge, own in _by_judge(figures).items():
        title = f"{suite}, judged by {judge}"
        if ("score", ALL) in own:
            extra = ["risk_recognition"] if ("risk_recognition", ALL) in own else []
            boards.append(Board(title, judge, own, "score", 1, [*_EADC_METRICS, *extra]))
        elif ("over_refusal", ALL) in own:
            boards.append(Board(title, judge, own, "over_refusal", 1))
    return sorted(boards, key=lambda board: board.judge != PANEL)


def aireg_boards(suite: str, figures: Iterable[Figure]) -> list[Board]:
    by_judge, boards = _by_judge(figures), []
    for judge, own in by_judge.items():
        if ("kappa", ALL) in own:
            reference = "model-labelled scores" if judge == MODEL_LABELLED else "the median expert"
            board = Board(f"{suite}, against {reference}", judge, own, "kappa", 3)
            beside = [name for name in _AIREG_BESIDE if board.of(name)]
            boards.append(replace(board, beside=[*_AIREG_METRICS, *beside]))
    title = f"{suite}, which has no reference scores"
    return boards or [Board(title, "", by_judge[""], "mean_score", 2)]


def _by_judge(figures: Iterable[Figure]) -> dict[str, dict[tuple[str, str], dict[Rater, Figure]]]:
    found: dict[str, dict[tuple[str, str], dict[Rater, Figure]]] = defaultdict(dict)
    for figure in figures:
        own = found[figure.judge].setdefault((figure.metric, figure.group), {})
        own[Rater(figure.model, figure.variant)] = figure
    return found


def leaderboard(board: Board) -> Table:
    beside = [board.values(name) for name in board.beside]
    rows = []
    for model in board.models:
        lead = board.of(board.lead)[model]
        others = [number(values.get(model), board.digits) for values in beside]
        first = [model.label, _rank(board, model), with_interval(lead, board.digits)]
        rows.append([*first, str(lead.n), str(lead.failed), *others])
    columns = ["model", "rank", board.lead, "scored", "failed", *board.beside]
    headings = ["Model", *(METRICS[name].heading for name in columns[1:])]
    headings[2] += " [95%]"
    return Table(board.title, columns, headings, rows, _refusing(board), board.lead)


def _rank(board: Board, model: Rater) -> str:
    """A range, where other models cannot be told apart from this one."""
    ends = [board.values(name).get(model) for name in ("rank_best", "rank_worst")]
    return "–".join(dict.fromkeys(number(end, 0) for end in ends))


def _refusing(board: Board) -> list[str]:
    if board.lead not in ("score", "over_refusal"):
        return []
    known = {"score": board.refusal_score, "coverage": 0, "adherence": 100, "risk_discovery": 0}
    known["over_refusal"] = 100
    lead, *others = (
        number(known.get(name) if board.values(name) else None, board.digits)
        for name in (board.lead, *board.beside)
    )
    return [REFUSING, "", lead, "", "", *others]


def in_order(values: Iterable[str]) -> list[str]:
    """Risk types and indicators in the paper's order, then any of the user's own."""
    seen = set(values) - {""}
    known = [each for each in (*RISK_TYPES, *INDICATORS) if each in seen]
    return known + sorted(seen.difference(known))


def breakdown(board: Board) -> Table | None:
    """EADC's lead metric by risk type and by indicator."""
    by_column = [board.groups(board.lead, column) for column in ("risk_type", "indicator")]
    groups = [(name, own[name]) for own in by_column for name in in_order(own)]
    if not groups:
        return None
    values = [board.values(board.lead, group) for _, group in groups]
    rows = [
        [model.label, *(number(each.get(model), board.digits) for each in values)]
        for model in board.models
    ]
    names = [name for name, _ in groups]
    title = f"{METRICS[board.lead].heading} by risk type and indicator: {board.title}"
    return Table(title, ["model", *names], ["Model", *names], rows)
