"""Which differences are real: a paired test, Holm's correction and ranks with ties."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr

from evaluator.stats.arrays import ROUNDING, Flags, Floats, Integers, ratio
from evaluator.stats.bootstrap import UNBOUNDED, Bounds, cluster_sums, degrees_of_freedom, estimate

LEVEL = 0.05


@dataclass(frozen=True, slots=True)
class Differences:
    """Each series minus the baseline, on the items that both have."""

    value: Floats
    low: Floats
    high: Floats
    shared: Integers
    p_two_sided: Floats
    p_lower: Floats  # small when the series lies below the baseline
    p_higher: Floats


@dataclass(frozen=True, slots=True)
class Ranking:
    """The best and worst plausible rank of each series. Rank 1 has the highest value."""

    best: Floats
    worst: Floats
    beats: Flags  # [a, b]: a is significantly above b


@dataclass(frozen=True, slots=True)
class Contrast:
    """A paired difference, as a function of totals over the shared items."""

    statistic: Callable[[Floats], Floats]
    terms: Floats  # (terms, series, items); the first is 1 on shared items
    differs: Flags  # (series, items): where the series and the baseline disagree
    bounds: Bounds = UNBOUNDED


def differences(contrast: Contrast, clusters: Integers, seed: int) -> Differences:
    sums = cluster_sums(contrast.terms, clusters)
    found = estimate(contrast.statistic, sums, seed, contrast.bounds)
    lower, higher = _one_sided(contrast, sums, clusters)
    shared = sums[0].sum(axis=-1).astype(int)
    two_sided = np.minimum(2 * np.minimum(lower, higher), 1)
    return Differences(found.value, found.low, found.high, shared, two_sided, lower, higher)


def _one_sided(contrast: Contrast, sums: Floats, clusters: Integers) -> tuple[Floats, Floats]:
    """A t-test on the cluster jackknife's standard error.

    Counting resamples would not do: 24 models make 276 pairs, and Holm then needs p < 0.0002.
    """
    totals = sums.sum(axis=-1, keepdims=True)
    value = contrast.statistic(totals)
    shifts = np.where(sums[0] > 0, contrast.statistic(totals - sums) - value, 0)
    count = np.count_nonzero(sums[0], axis=-1)
    error = np.sqrt(np.nansum(shifts**2, axis=-1) * ratio(count - 1, count))
    t = value[..., 0] / np.maximum(error, ROUNDING)
    # However alike they are, k differences all fall one way by chance once in 2^k times.
    floor = 0.5 ** np.count_nonzero(cluster_sums(contrast.differs, clusters), axis=-1)
    freedom = degrees_of_freedom(sums[0])
    return np.maximum(stdtr(freedom, t), floor), np.maximum(stdtr(freedom, -t), floor)


def holm(p: ArrayLike) -> Floats:
    """Holm's adjusted p-values. An undefined one stays so, and does not count as a test."""
    values = np.asarray(p, float)
    flat = values.ravel()
    order = np.argsort(flat)[: np.count_nonzero(~np.isnan(flat))]
    adjusted = np.full(flat.shape, np.nan)
    adjusted[order] = np.maximum.accumulate(flat[order] * np.arange(len(order), 0, -1))
    return np.asarray(np.minimum(adjusted, 1)).reshape(values.shape)


def ranking(
    values: Floats,
    contrast: Callable[[Floats, Floats], Contrast],
    clusters: Integers,
    ranked: Flags,
) -> Ranking:
    """Tests every pair of the `ranked` series on its shared items, with Holm's correction."""
    places = np.flatnonzero(ranked)
    p = np.full((len(values), len(values)), np.nan)
    for position, baseline in enumerate(places[:-1], start=1):
        others = places[position:]
        pairs = contrast(values[others], values[baseline])
        lower, higher = _one_sided(pairs, cluster_sums(pairs.terms, clusters), clusters)
        p[others, baseline] = np.where(higher < lower, 2 * higher, np.nan)
        p[baseline, others] = np.where(higher < lower, np.nan, 2 * lower)
    beats = holm(p) <= LEVEL
    return Ranking(
        best=np.where(ranked, 1 + beats.sum(axis=0), np.nan),
        worst=np.where(ranked, len(places) - beats.sum(axis=1), np.nan),
        beats=beats,
    )
