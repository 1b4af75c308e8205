"""Means of (series, items) values: intervals, paired differences and ranks."""

import numpy as np

from evaluator.stats.arrays import Floats, Integers, mean, ratio
from evaluator.stats.bootstrap import (
    TAIL,
    Estimate,
    cluster_sums,
    effective_clusters,
    interval,
    resampled_sums,
)
from evaluator.stats.significance import Contrast, Differences, Ranking, differences, ranking


def mean_intervals(
    values: Floats, clusters: Integers, seed: int = 0, bounds: tuple[float, float] | None = None
) -> Estimate:
    """Each series' mean. The interval stays within `bounds`, or else within the values seen.

    Give the scale's `bounds` where it has them: a rate of 0 in 20 items then gets an honest upper
    limit, which resampling alone cannot find.
    """
    value, present = mean(values), ~np.isnan(values)
    # Single precision halves the cost, and loses nothing that matters once values are centred.
    terms = np.stack([present, np.where(present, values - value[..., None], 0)], dtype=np.float32)
    sums = cluster_sums(terms, clusters)
    samples = value[..., None] + _mean_of_totals(resampled_sums(sums, seed))
    least, most = _extremes(values)
    found = interval(value, samples, sums[0], bounds or (least, most))
    if bounds is None:
        return found
    # Clopper and Pearson's limit on the share of clusters that could differ without one being seen.
    unseen = np.where(least == most, 1 - TAIL ** (1 / effective_clusters(sums[0])), 0)
    low = found.low - unseen * (found.low - bounds[0])
    return Estimate(value, low, found.high + unseen * (bounds[1] - found.high))


def paired_differences(
    values: Floats, baseline: Floats, clusters: Integers, seed: int = 0
) -> Differences:
    """`baseline` is one row of items, or one row for each series."""
    return differences(_contrast(values, baseline), clusters, seed)


def rank_means(values: Floats, clusters: Integers) -> Ranking:
    return ranking(values, _contrast, clusters, ~np.isnan(mean(values)))


def _contrast(values: Floats, baseline: Floats) -> Contrast:
    gaps = np.subtract(values, baseline, dtype=float)
    terms = np.stack([~np.isnan(gaps), np.nan_to_num(gaps)])
    return Contrast(_mean_of_totals, terms, differs=terms[1] != 0)


def _mean_of_totals(totals: Floats) -> Floats:
    return ratio(totals[1], totals[0])


def _extremes(values: Floats) -> tuple[Floats, Floats]:
    return np.fmin.reduce(values, -1, initial=np.nan), np.fmax.reduce(values, -1, initial=np.nan)
