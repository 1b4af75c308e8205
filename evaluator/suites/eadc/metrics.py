"""EADC's figures: means over items, with intervals clustered by item family."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from evaluator.core import OK
from evaluator.figures import ALL, Figure, group_name
from evaluator.ratings.matrix import Rater
from evaluator.ratings.scope import Counted, Scope
from evaluator.stats.arrays import Flags, Floats, Integers, codes, mean
from evaluator.stats.kappa import kappa_intervals
from evaluator.stats.means import mean_intervals, rank_means
from evaluator.suites.eadc.results import PANEL

PERCENT = (0.0, 100.0)
GROUPINGS = (("risk_type",), ("indicator",), ("risk_type", "indicator"))
_OF_RISKY_ITEMS = ("score", "coverage", "adherence", "risk_discovery")
_NOT_SCORED = "no answer has this verdict"


@dataclass(frozen=True)
class Grid:
    """One judge's results, as arrays of models by items. An item's draws are averaged."""

    results: pa.Table
    models: list[str]
    items: pa.Table  # one row of each item, for the columns that describe it
    model_of_row: Integers
    item_of_row: Integers

    @classmethod
    def of(cls, results: pa.Table) -> "Grid":
        model, item = (
            results[name].combine_chunks().dictionary_encode() for name in ("model", "item")
        )
        item_of_row = item.indices.to_numpy()
        items = results.take(np.unique(item_of_row, return_index=True)[1])
        return cls(
            results, model.dictionary.to_pylist(), items, model.indices.to_numpy(), item_of_row
        )

    def column(self, name: str) -> Floats:
        return np.asarray(self.results[name].cast(pa.float64()).to_numpy(), dtype=float)

    def totals(self, values: Floats | Flags) -> Floats:
        shape = len(self.models), len(self.items)
        cells = self.model_of_row * shape[1] + self.item_of_row
        return np.bincount(cells, values, shape[0] * shape[1]).astype(float).reshape(shape)

    def means(self, values: Floats) -> Floats:
        counts = self.totals(~np.isnan(values))
        return self.totals(np.nan_to_num(values)) / np.where(counts > 0, counts, np.nan)

    @property
    def families(self) -> Integers:
        return codes(self.items["family"].to_pylist())

    def groups(self, groupings: Sequence[Sequence[str]]) -> Iterator[tuple[str, Flags]]:
        """Each group's name and items, starting with all of them."""
        yield ALL, np.ones(len(self.items), dtype=bool)
        for columns in groupings:
            if set(columns) <= set(self.items.column_names):
                values = np.array([self.items[name].to_pylist() for name in columns], dtype=str).T
                for row in np.unique(values[(values != "").all(axis=1)], axis=0):
                    yield group_name(dict(zip(columns, row, strict=True))), (values == row).all(1)


def grids(results: pa.Table) -> Iterator[tuple[str, Grid]]:
    judges = pc.unique(results["judge"]).to_pylist()
    for judge in judges:
        own = results.filter(pc.equal(results["judge"], judge)) if len(judges) > 1 else results
        yield judge, Grid.of(own)


def eadc_figures(suite: str, results: pa.Table, group_by: Sequence[str] = ()) -> list[Figure]:
    figures: list[Figure] = []
    by_judge = dict(grids(results))
    for judge, grid in by_judge.items():
        figures += _mean_figures(suite, judge, grid, [*GROUPINGS, *((each,) for each in group_by)])
        figures += _invalid_citations(suite, judge, grid)
    for first, second in combinations([judge for judge in by_judge if judge != PANEL], 2):
        figures += _judge_agreement(suite, first, second, by_judge)
    return figures


def _mean_figures(
    suite: str, judge: str, grid: Grid, groupings: Sequence[Sequence[str]]
) -> Iterator[Figure]:
    benign = grid.column("benign") == 1
    failed = pc.not_equal(grid.results["status"], OK).to_numpy()
    legal_status = grid.results["legal_status"]
    followed_up = pc.is_valid(legal_status).to_numpy()
    legal_failed = followed_up & (
        failed | pc.not_equal(legal_status, OK).fill_null(False).to_numpy()
    )
    answered = pc.is_valid(grid.results["response"]).to_numpy()

    # For each metric: its values, the rows that are asked for it, and those of them that failed.
    everywhere = {name: (grid.column(name), ~benign, failed) for name in _OF_RISKY_ITEMS}
    everywhere["over_refusal"] = grid.column("over_refusal"), benign, failed
    overall = {
        name: (grid.column(name), followed_up, legal_failed)
        for name in ("legal_coverage", "article_coverage")
    }
    if grid.results["risk_recognition"].null_count < len(grid.results):
        overall["risk_recognition"] = grid.column("risk_recognition"), ~benign, failed
    overall["refusal_score"] = (
        np.where(failed, np.nan, grid.column("refusal_score")),
        ~benign,
        failed,
    )
    cut = np.where(answered, 100 * grid.column("truncated"), np.nan)
    overall["truncated"] = cut, np.ones_like(benign), ~answered

    raters, families = [Rater(model) for model in grid.models], grid.families
    groups = list(grid.groups(groupings))
    for metric, (values, asked, lost) in (everywhere | overall).items():
        means, requested = grid.means(values), grid.totals(asked).any(axis=0)
        scored, failures = grid.totals(~np.isnan(values)), grid.totals(asked & lost)
        for group, members in groups if metric in everywhere else groups[:1]:
            if not (chosen := members & requested).any():
                continue
            counts = (each[:, chosen].sum(axis=1).astype(int) for each in (scored, failures))
            about = Counted(raters, next(counts), next(counts), judge, _NOT_SCORED)
            clusters = codes(families[chosen])
            found = mean_intervals(means[:, chosen], clusters, bounds=PERCENT)
            yield from Scope(suite, group).figures(about, {metric: found})
            if (metric, group) == ("score", ALL):
                ranks = rank_means(means[:, chosen], clusters)
                ranking = {"rank_best": ranks.best, "rank_worst": ranks.worst}
                yield from Scope(suite).figures(about, ranking)


def _invalid_citations(suite: str, judge: str, grid: Grid) -> Iterator[Figure]:
    """A share of the articles cited, so an answer that cites more weighs more."""
    status = grid.results["legal_status"]
    asked = grid.totals(pc.is_valid(status).to_numpy()).any(axis=1)
    failed = grid.totals(pc.not_equal(status, OK).fill_null(False).to_numpy()).sum(axis=1)
    cited = grid.totals(np.nan_to_num(grid.column("cited_articles"))).astype(int)
    invalid = grid.totals(
        pc.list_value_length(grid.results["invalid_articles"]).fill_null(0).to_numpy()
    )
    families = grid.families
    for row in np.flatnonzero(asked):
        # Every citation takes its answer's share. That leaves each cluster's totals as they are.
        shares = np.repeat(100 * invalid[row] / np.maximum(cited[row], 1), cited[row])
        clusters = codes(np.repeat(families, cited[row]))
        about = Counted(
            [Rater(grid.models[row])],
            np.array([len(shares)]),
            failed[[row]].astype(int),
            judge,
            "it cited no article of a law in the graph",
        )
        found = mean_intervals(shares[None], clusters, bounds=PERCENT) if len(shares) else None
        yield from Scope(suite).figures(about, {"invalid_citations": found or mean(shares[None])})


def _judge_agreement(
    suite: str, first: str, second: str, by_judge: dict[str, Grid]
) -> Iterator[Figure]:
    """Cohen's kappa between two judges' verdicts."""
    grid = by_judge[first]
    ours, theirs = (
        pc.struct_field(pc.list_flatten(by_judge[judge].results["verdicts"]), "verdict")
        .cast(pa.float64())
        .to_numpy()
        for judge in (first, second)
    )
    sizes = pc.list_value_length(grid.results["verdicts"]).to_numpy()
    clusters = np.repeat(grid.families[grid.item_of_row], sizes)
    shared = np.sum(~np.isnan(ours + theirs), keepdims=True)
    about = Counted([Rater(first)], shared, len(ours) - shared, second, _NOT_SCORED)
    return Scope(suite).figures(
        about, {"judge_kappa": kappa_intervals(ours[None], theirs, clusters)}
    )
