"""A seeded bootstrap that resamples whole clusters.

A resample is a column of weights: how often it drew each cluster. Most statistics are functions
of a few sums, so all resamples of all series cost one matrix product.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri, stdtrit
from threadpoolctl import ThreadpoolController

from evaluator.stats.arrays import Flags, Floats, Integers, quantile, ratio

RESAMPLES = 1000
TAIL = 0.025
_WEIGHTS_AT_ONCE = 2**20
_THREADS = ThreadpoolController()

Bounds = tuple[ArrayLike, ArrayLike]
UNBOUNDED: Bounds = (-np.inf, np.inf)


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value and its 95% interval for each series."""

    value: Floats
    low: Floats
    high: Floats


def cluster_sums(values: Floats | Flags, clusters: Integers) -> Floats:
    """The last axis summed by cluster. `values` has no gaps."""
    order = np.argsort(clusters, kind="stable")
    starts = np.unique(clusters[order], return_index=True)[1]
    ordered = np.take(values, order, axis=-1).astype(np.result_type(values, np.float32), copy=False)
    return ordered if len(starts) == len(order) else np.add.reduceat(ordered, starts, axis=-1)


def resampled(statistic: Callable[[Floats], Floats], clusters: int, seed: int) -> Floats:
    """`statistic` of each resample. It takes (clusters, resamples) weights, a block at a time."""
    random = np.random.default_rng(seed)
    step = max(_WEIGHTS_AT_ONCE // max(clusters, 1), 1)
    blocks = []
    for start in range(0, RESAMPLES, step):
        size = min(step, RESAMPLES - start)
        drawn = random.integers(clusters, size=(size, clusters))
        drawn += clusters * np.arange(size)[:, None]
        counts = np.bincount(drawn.ravel(), minlength=size * clusters)
        # On a busy machine, BLAS threads wait for each other far longer than these products take.
        with _THREADS.limit(limits=1, user_api="blas"):
            blocks.append(statistic(counts.astype(np.float32).reshape(size, clusters).T))
    return np.concatenate(blocks, axis=-1)


def resampled_sums(sums: Floats, seed: int) -> Floats:
    """Totals in each resample, from totals in each cluster."""
    rows = sums.reshape(int(np.prod(sums.shape[:-1])), sums.shape[-1])
    totals = resampled(lambda weights: rows @ weights, sums.shape[-1], seed)
    return totals.reshape(*sums.shape[:-1], RESAMPLES)


def effective_clusters(sizes: Floats) -> Floats:
    """Kish's count: a few large clusters carry less evidence than as many equal ones."""
    return ratio(np.sum(sizes, -1, float) ** 2, np.sum(sizes**2, -1, float))


def degrees_of_freedom(sizes: Floats) -> Floats:
    """Undefined for a series that lies in one cluster."""
    freedom = np.maximum(effective_clusters(sizes) - 1, 1)
    return np.where(np.count_nonzero(sizes, axis=-1) > 1, freedom, np.nan)


def interval(value: Floats, samples: Floats, sizes: Floats, bounds: Bounds = UNBOUNDED) -> Estimate:
    """The percentile interval, stretched as Student's t stretches the normal one.

    Unstretched, it is too narrow with few clusters. `sizes` counts each cluster's observations.
    """
    freedom = degrees_of_freedom(sizes)
    stretch = stdtrit(freedom, TAIL) / ndtri(TAIL) * np.sqrt((freedom + 1) / freedom)
    ordered = np.sort(samples)
    low = value - stretch * np.maximum(value - quantile(ordered, TAIL), 0)
    high = value + stretch * np.maximum(quantile(ordered, 1 - TAIL) - value, 0)
    return Estimate(value, np.clip(low, *bounds), np.clip(high, *bounds))


def estimate(
    statistic: Callable[[Floats], Floats], sums: Floats, seed: int, bounds: Bounds = UNBOUNDED
) -> Estimate:
    """A function of totals. `sums` is (terms, series, clusters), and its first term is a count."""
    value = statistic(np.sum(sums, -1, float))
    return interval(value, statistic(resampled_sums(sums, seed)), sums[0], bounds)


def weighted_estimate(
    statistic: Callable[[Floats], Floats], sizes: Floats, seed: int, bounds: Bounds = UNBOUNDED
) -> Estimate:
    """A function of the clusters' weights, for statistics that rank each resample anew."""
    clusters = sizes.shape[-1]
    value = statistic(np.ones((clusters, 1)))[..., 0]
    samples = resampled(lambda weights: statistic(weights.astype(float, "C")), clusters, seed)
    return interval(value, samples, sizes, bounds)
