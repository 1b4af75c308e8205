"""`compare`: which models differ from a baseline, and whether a checkpoint may pass."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from evaluator.analysis.differences import (
    FAILURE_RATE,
    Difference,
    Move,
    defined,
    largest_moves,
    suite_differences,
)
from evaluator.analysis.pooling import Pool, pool_runs
from evaluator.core import PENDING
from evaluator.figures import ALL, Figure
from evaluator.stats.significance import LEVEL, holm

MOVES = 5
Outcome = Literal["pass", "regression", "undecided"]


@dataclass(frozen=True)
class Comparison:
    baseline: str
    differences: list[Difference]  # with Holm's correction
    moves: list[Move]
    doubts: list[str]  # why no figure can be relied on yet
    gaps: list[str]  # where a regression could not have shown

    @property
    def regressions(self) -> list[Difference]:
        return [d for d in self.differences if d.p_worse is not None and d.p_worse <= LEVEL]

    @property
    def outcome(self) -> Outcome:
        if self.regressions and not self.doubts:
            return "regression"
        return "undecided" if self.doubts or self.gaps else "pass"

    @property
    def figures(self) -> list[Figure]:
        return [figure for each in self.differences for figure in _figures(each)]

    def table(self) -> pa.Table:
        return pa.Table.from_pylist([asdict(each) for each in self.differences])


def compare(
    runs: Sequence[Path | str],
    baseline: str,
    models: Collection[str] = (),
    suites: Collection[str] = (),
    moves: int = MOVES,
) -> Comparison:
    """Reads stored replies and writes nothing. Empty `models` or `suites` mean all of them."""
    return compare_pool(pool_runs(runs, baseline, models, suites), moves)


def compare_pool(pool: Pool, moves: int = MOVES) -> Comparison:
    differences: list[Difference] = []
    moved: list[Move] = []
    for suite, results in pool.results.items():
        differences += suite_differences(suite, pool.kinds[suite], results, pool.baseline)
        moved += largest_moves(suite, results, pool.baseline, moves)
    doubts = [*pool.judge_faults, *_unfinished(pool)]
    gaps = list(_gaps(pool, [each for each in differences if each.gated]))
    return Comparison(pool.baseline, _corrected(differences), moved, doubts, gaps)


def _corrected(differences: Sequence[Difference]) -> list[Difference]:
    """Three sets of tests: those that gate, the overall ones, and those of groups."""
    overall = np.array([each.group == ALL for each in differences], bool)
    p = np.array([each.p for each in differences], float)
    p[overall], p[~overall] = holm(p[overall]), holm(p[~overall])
    p_worse = holm(np.array([each.p_worse for each in differences], float))
    return [
        replace(each, p=defined(two_sided), p_worse=defined(one_sided))
        for each, two_sided, one_sided in zip(differences, p, p_worse, strict=True)
    ]


def _unfinished(pool: Pool) -> Iterator[str]:
    for suite, results in pool.results.items():
        pending = results["model"].filter(pc.equal(results["status"], PENDING))
        for each in pc.value_counts(pending).to_pylist():
            yield f"{each['values']} has {each['counts']} pending on {suite}. Finish its sweep."


def _gaps(pool: Pool, gated: Sequence[Difference]) -> Iterator[str]:
    """A test that could not have failed does not count as passed."""
    tests = sum(each.p_worse is not None for each in gated)
    # On k families a p-value is at least 2⁻ᵏ, which Holm multiplies by the number of tests.
    least = int(np.ceil(np.log2(max(tests, 1) / LEVEL)))
    for suite in pool.kinds:
        for model in pool.models:
            own = [each for each in gated if (each.suite, each.model) == (suite, model)]
            quality = [each for each in own if each.metric != FAILURE_RATE]
            where = f"{model} and {pool.baseline} share"
            if not any(each.n for each in own):
                yield f"{where} no item of {suite}. Sweep both on it, or choose with --suite."
            elif not quality:
                yield f"{where} no item of {suite} with both a score and a reference."
            elif empty := [each.metric for each in quality if each.p_worse is None and not each.n]:
                yield f"{where} no item of {suite} that gives {empty[0]}."
            elif all(each.p_worse is None or each.families < least for each in quality):
                yield (
                    f"{where} too little of {suite} for any drop to be significant. It takes "
                    f"at least {least} families of items, with scores that vary."
                )


def _figures(found: Difference) -> Iterator[Figure]:
    figure = Figure(
        suite=found.suite,
        model=found.model,
        variant=found.variant,
        judge=found.judge,
        group=found.group,
        metric=f"{found.metric}_difference",
        value=found.difference,
        low=found.low,
        high=found.high,
        n=found.n,
        failed=found.failed,
    )
    yield figure
    for name in ("p", "p_worse") if found.gated else ("p",):
        metric = f"{found.metric}_{name}"
        yield replace(figure, metric=metric, value=getattr(found, name), low=None, high=None)
