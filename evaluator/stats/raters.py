"""How (raters, items) ratings agree among themselves: Krippendorff's alpha, and each one's bias."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from evaluator.stats.arrays import ROUNDING, Floats, Integers, codes, midranks, ratio, tally
from evaluator.stats.bootstrap import Estimate, cluster_sums, weighted_estimate

Level = Literal["nominal", "ordinal", "interval"]


def alpha(ratings: Floats, level: Level = "ordinal") -> float:
    return float(_weighted_alpha(ratings, level)(np.ones((ratings.shape[1], 1)))[0])


def alpha_interval(
    ratings: Floats, clusters: Integers, level: Level = "ordinal", seed: int = 0
) -> Estimate:
    """An estimate of one series."""
    statistic, cluster_of = _weighted_alpha(ratings, level), codes(clusters)
    sizes = cluster_sums(np.sum(~np.isnan(ratings), axis=0, keepdims=True) > 1, clusters)
    return weighted_estimate(
        lambda weights: statistic(weights[cluster_of])[None], sizes, seed, (-1.0, 1.0)
    )


def alpha_without_each(ratings: Floats, level: Level = "ordinal") -> Floats:
    return np.array([alpha(np.delete(ratings, rater, 0), level) for rater in range(len(ratings))])


def rater_offsets(ratings: Floats) -> Floats:
    """Each rating minus the mean of the item's other ratings. A rater's bias is their mean."""
    others = np.sum(~np.isnan(ratings), axis=0) - 1
    return ratings - ratio(np.nansum(ratings, axis=0) - ratings, others)


def _weighted_alpha(ratings: Floats, level: Level) -> Callable[[Floats], Floats]:
    """Alpha as a function of (items, resamples) weights.

    The ordinal distance between two values is the gap between their average ranks, so ordinal
    alpha is interval alpha on ranks. Neither needs a table of every pair of values.
    """
    raters = np.sum(~np.isnan(ratings), axis=0)
    pairable = ~np.isnan(ratings) & (raters > 1)
    values, places = np.unique(ratings[pairable], return_inverse=True)
    counts = tally(places, np.nonzero(pairable)[1], len(raters)).astype(float)
    size = np.where(raters > 1, raters, 0)[:, None]

    def statistic(weights: Floats) -> Floats:
        totals = counts @ weights
        n = totals.sum(axis=0)
        if level == "nominal":
            within = size**2 - counts.power(2).sum(axis=0)[:, None]
            scale = n**2
            overall = scale - np.sum(totals**2, axis=0)
        else:
            place = midranks(totals) if level == "ordinal" else (values - values[:1])[:, None]
            within = size * (counts.T @ place**2) - (counts.T @ place) ** 2
            scale = n * np.sum(totals * place**2, axis=0)
            overall = scale - np.sum(totals * place, axis=0) ** 2
        observed = np.sum(weights * within / np.maximum(size - 1, 1), axis=0)
        return 1 - ratio((n - 1) * observed, overall, ROUNDING * scale)

    return statistic
