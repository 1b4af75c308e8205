"""Pearson's and Spearman's correlation of (series, items) scores with a reference."""

import numpy as np

from evaluator.stats.arrays import (
    ROUNDING,
    Floats,
    Integers,
    codes,
    midranks,
    ratio,
    summing,
    tally,
)
from evaluator.stats.bootstrap import Estimate, cluster_sums, estimate, weighted_estimate
from evaluator.stats.kappa import CORRELATION_BOUNDS, moments


def pearson_intervals(
    scores: Floats, reference: Floats, clusters: Integers, seed: int = 0
) -> Estimate:
    sums = cluster_sums(moments(scores, reference), clusters)
    return estimate(_pearson, sums, seed, CORRELATION_BOUNDS)


def spearman_intervals(
    scores: Floats, reference: Floats, clusters: Integers, seed: int = 0
) -> Estimate:
    """Ties share their average rank, and every resample is ranked anew.

    Items with the same pair of scores form a cell. A scale has few cells, so ranking their counts
    is far cheaper than sorting items.
    """
    scores, reference = np.broadcast_arrays(scores, reference)
    both = ~np.isnan(scores + reference)
    series, items = np.nonzero(both)
    sizes = cluster_sums(both, clusters)
    x, y = _pair_codes(series, codes(scores[both])), _pair_codes(series, codes(reference[both]))
    cells = _pair_codes(x, y)
    first = np.unique(cells, return_index=True)[1]
    x, y, series = x[first], y[first], series[first]
    to_cells = tally(cells, codes(clusters)[items], sizes.shape[-1])
    to_x, to_y = summing(x), summing(y)
    to_series = tally(series, np.arange(len(series)), len(series))
    to_series.resize(len(scores), len(series))

    def spearman(weights: Floats) -> Floats:
        counts = to_cells @ weights
        totals = to_series @ counts
        # Ranks run on from one series to the next, so each is centred on its series' middle.
        middle = midranks(totals)[series]
        a, b = midranks(to_x @ counts)[x] - middle, midranks(to_y @ counts)[y] - middle
        weighted = counts * a
        spread = (to_series @ (weighted * a)) * (to_series @ (counts * b * b))
        return ratio(to_series @ (weighted * b), np.sqrt(spread))

    return weighted_estimate(spearman, sizes, seed, CORRELATION_BOUNDS)


def _pair_codes(major: Integers, minor: Integers) -> Integers:
    return codes(major * (minor.max(initial=0) + 1) + minor)


def _pearson(totals: Floats) -> Floats:
    n, x, y, xx, yy, xy = totals
    over_x = ratio(1, n * xx - x * x, ROUNDING * n * xx)
    over_y = ratio(1, n * yy - y * y, ROUNDING * n * yy)
    return np.asarray(np.clip((n * xy - x * y) * np.sqrt(over_x * over_y), *CORRELATION_BOUNDS))
