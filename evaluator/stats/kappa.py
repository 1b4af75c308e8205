"""Cohen's kappa of (series, items) scores against a reference.

On a scale it is quadratically weighted, and computed from moments. That equals the weighted table
over the whole scale, even where a score never occurs, and needs no bins for half points.
`nominal` scores are codes of categories, and their kappa is unweighted.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from evaluator.stats.arrays import ROUNDING, Floats, Integers, mean, ratio
from evaluator.stats.bootstrap import Estimate, cluster_sums, estimate
from evaluator.stats.significance import Contrast, Differences, Ranking, differences, ranking

CORRELATION_BOUNDS = (-1.0, 1.0)


def kappa(scores: Floats, reference: Floats, nominal: bool = False) -> Floats:
    statistic, terms = _form(nominal)
    return statistic(terms(scores, reference).sum(axis=-1))


def kappa_intervals(
    scores: Floats, reference: Floats, clusters: Integers, seed: int = 0, nominal: bool = False
) -> Estimate:
    statistic, terms = _form(nominal)
    sums = cluster_sums(terms(scores, reference), clusters)
    return estimate(statistic, sums, seed, CORRELATION_BOUNDS)


def pairwise_kappa(scores: Floats, nominal: bool = False) -> Floats:
    """(series, series): every pair on the items that both rated."""
    rows = [kappa(scores, other, nominal) for other in scores]
    return np.reshape(rows, (len(scores), len(scores)))


def kappa_differences(
    scores: Floats,
    baseline: Floats,
    reference: Floats,
    clusters: Integers,
    seed: int = 0,
    nominal: bool = False,
) -> Differences:
    """Each series' kappa minus the baseline's, on the items that all three have."""
    return differences(_contrast(scores, baseline, reference, nominal), clusters, seed)


def rank_kappas(
    scores: Floats, reference: Floats, clusters: Integers, nominal: bool = False
) -> Ranking:
    contrast = partial(_contrast, reference=reference, nominal=nominal)
    return ranking(scores, contrast, clusters, ~np.isnan(kappa(scores, reference, nominal)))


def moments(scores: Floats, reference: Floats) -> Floats:
    """Per item: 1, x, y, x², y² and xy, or zeros where either has a gap."""
    both = ~np.isnan(scores + reference)
    # A common shift changes no result, and keeps the squares small.
    centre = np.round(mean(np.ravel(reference)))
    x, y = np.where(both, scores - centre, 0), np.where(both, reference - centre, 0)
    return np.stack([both, x, y, x * x, y * y, x * y])


def _quadratic_kappa(totals: Floats) -> Floats:
    n, x, y, xx, yy, xy = totals
    squares = n * (xx + yy)
    return ratio(2 * (n * xy - x * y), squares - 2 * x * y, ROUNDING * squares)


def _category_terms(scores: Floats, reference: Floats) -> Floats:
    """Per item: 1, whether they match, then a flag per category for each side."""
    both = ~np.isnan(scores + reference)
    # A category that the reference never uses adds nothing to chance agreement.
    categories = np.unique(reference[~np.isnan(reference)])
    flags = [both & (side == category) for side in (scores, reference) for category in categories]
    return np.stack([both, scores == reference, *flags], dtype=float)


def _unweighted_kappa(totals: Floats) -> Floats:
    n, matches = totals[:2]
    ours, theirs = np.split(totals[2:], 2)
    chance = np.sum(ours * theirs, axis=0)
    return ratio(n * matches - chance, n * n - chance)


def _form(nominal: bool) -> tuple[Callable[[Floats], Floats], Callable[[Floats, Floats], Floats]]:
    return (_unweighted_kappa, _category_terms) if nominal else (_quadratic_kappa, moments)


def _contrast(scores: Floats, baseline: Floats, reference: Floats, nominal: bool) -> Contrast:
    statistic, terms = _form(nominal)
    shared = ~np.isnan(scores + baseline + reference)
    sides = [terms(np.where(shared, side, np.nan), reference) for side in (scores, baseline)]

    def difference(totals: Floats) -> Floats:
        ours, theirs = np.split(totals, 2)
        return statistic(ours) - statistic(theirs)

    return Contrast(difference, np.concatenate(sides), shared & (scores != baseline), (-2.0, 2.0))
