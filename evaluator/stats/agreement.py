"""Every measure of how (series, items) scores agree with a reference, by its metric's name."""

from collections.abc import Mapping

import numpy as np

from evaluator.stats.arrays import Floats, Integers, mean, ratio
from evaluator.stats.bootstrap import Estimate, cluster_sums, estimate
from evaluator.stats.correlation import pearson_intervals, spearman_intervals
from evaluator.stats.kappa import kappa_intervals
from evaluator.stats.means import mean_intervals

PER_CENT = (0.0, 100.0)


def scale_agreement(
    scores: Floats,
    reference: Floats,
    clusters: Integers,
    positive: float | None = None,
    seed: int = 0,
) -> dict[str, Estimate]:
    """Errors are score minus reference. F1 takes scores from `positive` up as positive."""
    error = scores - reference
    sizes = _means({"bias": error, "mae": np.abs(error), "rmse": error**2}, clusters, seed)
    squared = sizes["rmse"]
    sizes["rmse"] = Estimate(np.sqrt(squared.value), np.sqrt(squared.low), np.sqrt(squared.high))
    sides = {"exact": error == 0, "over": error > 0, "under": error < 0}
    shares = {name: np.where(np.isnan(error), np.nan, 100.0 * side) for name, side in sides.items()}
    found = {
        "kappa": kappa_intervals(scores, reference, clusters, seed),
        "spearman": spearman_intervals(scores, reference, clusters, seed),
        "pearson": pearson_intervals(scores, reference, clusters, seed),
        **sizes,
        **_means(shares, clusters, seed, PER_CENT),
    }
    if positive is not None:
        ours, theirs = (np.heaviside(side - positive, 1) for side in (scores, reference))
        found["f1"] = _f1(ours, theirs, np.ones(1), clusters, seed)
    return found


def category_agreement(
    scores: Floats,
    reference: Floats,
    clusters: Integers,
    positive: float | None = None,
    seed: int = 0,
) -> dict[str, Estimate]:
    """F1 is that of the `positive` category, or else the mean over the categories that occur."""
    exact = np.where(np.isnan(scores + reference), np.nan, 100.0 * (scores == reference))
    used = np.union1d(scores, reference)
    categories = used[~np.isnan(used)] if positive is None else np.array([positive])
    return {
        "kappa": kappa_intervals(scores, reference, clusters, seed, nominal=True),
        "exact": mean_intervals(exact, clusters, seed, PER_CENT),
        "f1": _f1(scores, reference, categories, clusters, seed),
    }


def confusion(scores: Floats, reference: Floats, levels: Floats) -> Integers:
    """(series, reference's level, series' level) counts."""
    ours, theirs = (side[..., None] == levels for side in (scores, reference))
    return np.asarray(np.swapaxes(theirs, -1, -2).astype(int) @ ours)


def _means(
    values: Mapping[str, Floats],
    clusters: Integers,
    seed: int,
    bounds: tuple[float, float] | None = None,
) -> dict[str, Estimate]:
    found = mean_intervals(np.stack(list(values.values())), clusters, seed, bounds)
    return dict(zip(values, map(Estimate, found.value, found.low, found.high), strict=True))


def _f1(
    scores: Floats, reference: Floats, categories: Floats, clusters: Integers, seed: int
) -> Estimate:
    both = ~np.isnan(scores + reference)
    ours, theirs = (both & (side == categories[:, None, None]) for side in (scores, reference))
    terms = np.concatenate([both[None], 2.0 * (ours & theirs), 1.0 * ours + theirs])

    def f1(totals: Floats) -> Floats:
        return mean(ratio(*np.split(totals[1:], 2)), axis=0)

    return estimate(f1, cluster_sums(terms, clusters), seed, (0.0, 1.0))
