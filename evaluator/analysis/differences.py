"""Paired differences from a baseline on one suite's results, overall and by group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from evaluator.core import OK, PENDING
from evaluator.figures import ALL
from evaluator.stats.arrays import Flags, Floats, Integers, codes, mean
from evaluator.stats.kappa import kappa, kappa_differences
from evaluator.stats.means import paired_differences
from evaluator.suites.aireg.items import EXPERTS
from evaluator.suites.eadc.metrics import GROUPINGS, Grid

FAILURE_RATE = "failure_rate"
_EADC_DETAILS = ("coverage", "adherence", "risk_discovery", "legal_coverage")
_COMMON = ("model", "item", "variant", "draw", "judge", "status", "family", "score")
COLUMNS = {
    "eadc": [*_COMMON, *_EADC_DETAILS, "over_refusal", "risk_type", "indicator"],
    "aireg": [*_COMMON, "article", "use", "reference_kind", "ratings"],
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Difference:
    """A model against the baseline, on the items that both have a value for."""

    suite: str
    model: str
    variant: str
    judge: str  # or what the reference is, where it is not experts
    group: str
    metric: str
    baseline: float | None
    value: float | None
    difference: float | None
    low: float | None
    high: float | None
    n: int
    families: int
    failed: int  # the model's answers in this group that have no score
    p: float | None  # two-sided
    gated: bool
    p_worse: float | None  # one-sided, where it is gated


@dataclass(frozen=True, slots=True)
class Move:
    suite: str
    model: str
    variant: str
    item: str
    baseline: float
    score: float


class _Metric(NamedTuple):
    name: str
    values: Floats  # (models, items)
    worse: Literal["lower", "higher", ""] = ""  # empty where it is not gated
    groupings: Sequence[Sequence[str]] = ()
    reference: Floats | None = None  # makes it a kappa, where it would be a mean
    judge: str = ""


def suite_differences(suite: str, kind: str, results: pa.Table, baseline: str) -> list[Difference]:
    """The p-values are not yet corrected for the number of tests."""
    found: list[Difference] = []
    for grid in _grids(results, baseline):
        status = grid.results["status"]
        pending, failed = pc.equal(status, PENDING).to_numpy(), pc.not_equal(status, OK).to_numpy()
        rate = _Metric(FAILURE_RATE, grid.means(np.where(pending, np.nan, 100 * failed)), "higher")
        failures, families = grid.totals(failed), grid.families
        for metric in (*(_eadc_metrics if kind == "eadc" else _aireg_metrics)(grid), rate):
            for group, members in grid.groups(metric.groupings):
                found += _differences(
                    suite, grid, baseline, metric, group, members, families, failures
                )
    return found


def largest_moves(suite: str, results: pa.Table, baseline: str, count: int) -> Iterator[Move]:
    """For each model, the items whose score is furthest from the baseline's."""
    for grid in _grids(results, baseline):
        scores, items = grid.means(grid.column("score")), grid.items["item"].to_pylist()
        before, variant = scores[grid.models.index(baseline)], _first(grid, "variant")
        for model, after in zip(grid.models, scores, strict=True):
            gaps = np.nan_to_num(after - before)
            for place in np.lexsort((gaps, -np.abs(gaps)))[:count]:
                if gaps[place]:
                    pair = float(before[place]), float(after[place])
                    yield Move(suite, model, variant, items[place], *pair)


def _grids(results: pa.Table, baseline: str) -> Iterator[Grid]:
    for variant in pc.unique(results["variant"]):
        grid = Grid.of(results.filter(pc.equal(results["variant"], variant)))
        if baseline in grid.models and len(grid.models) > 1:
            yield grid


def _first(grid: Grid, column: str) -> str:
    return str(grid.items[column][0].as_py())


def _eadc_metrics(grid: Grid) -> Iterator[_Metric]:
    yield _Metric("score", grid.means(grid.column("score")), "lower", GROUPINGS)
    yield from (_Metric(name, grid.means(grid.column(name))) for name in _EADC_DETAILS)
    yield _Metric("over_refusal", grid.means(grid.column("over_refusal")), "higher")


def _aireg_metrics(grid: Grid) -> Iterator[_Metric]:
    scores, groupings = grid.means(grid.column("score")), [["article"], ["use"]]
    kinds = np.array(grid.items["reference_kind"].to_pylist())
    ratings = [[each["score"] for each in item] for item in grid.items["ratings"].to_pylist()]
    medians = np.array([np.median(each) if each else np.nan for each in ratings])
    for kind in sorted(set(kinds.tolist()) - {""}):
        reference, judge = np.where(kinds == kind, medians, np.nan), "" if kind == EXPERTS else kind
        yield _Metric("kappa", scores + 0 * reference, "lower", groupings, reference, judge)
        yield _Metric("mae", np.abs(scores - reference), judge=judge)
    yield _Metric("mean_score", scores)


def _differences(
    suite: str,
    grid: Grid,
    baseline: str,
    metric: _Metric,
    group: str,
    members: Flags,
    families: Integers,
    failures: Floats,
) -> Iterator[Difference]:
    place = grid.models.index(baseline)
    measured = ~np.isnan(metric.values)
    # Where nothing is shared, an overall line still says so.
    if not (chosen := members & measured.any(axis=0)).any():
        return
    shared = (measured & measured[place])[:, chosen]
    after, before = (
        np.where(shared, side[..., chosen], np.nan)
        for side in (metric.values, metric.values[place])
    )
    clusters = codes(families[chosen])
    if metric.reference is None:
        found = paired_differences(after, before, clusters)
        levels = mean(before), mean(after)
    else:
        reference = metric.reference[chosen]
        found = kappa_differences(after, before, reference, clusters)
        levels = kappa(before, reference), kappa(after, reference)
    gated = group == ALL and bool(metric.worse)
    p_worse = found.p_lower if metric.worse == "lower" else found.p_higher
    for row, model in enumerate(grid.models):
        if row != place and (group == ALL or found.shared[row]):
            yield Difference(
                suite=suite,
                model=model,
                variant=_first(grid, "variant"),
                judge=metric.judge or _first(grid, "judge"),
                group=group,
                metric=metric.name,
                baseline=defined(levels[0][row]),
                value=defined(levels[1][row]),
                difference=defined(found.value[row]),
                low=defined(found.low[row]),
                high=defined(found.high[row]),
                n=int(found.shared[row]),
                families=len(np.unique(clusters[shared[row]])),
                failed=int(failures[row, members].sum()),
                p=defined(found.p_two_sided[row]),
                gated=gated,
                p_worse=defined(p_worse[row]) if gated else None,
            )


def defined(value: float) -> float | None:
    return None if np.isnan(value) else float(value)
