"""Array types, and the few operations that every statistic needs."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

# Cancellation leaves a variance about this far from zero, relative to its terms.
ROUNDING = 1e-12


def ratio(top: ArrayLike, bottom: ArrayLike, floor: ArrayLike = 0.0) -> Floats:
    """`top / bottom`, undefined unless `bottom` exceeds `floor`."""
    return np.asarray(np.divide(top, np.where(np.greater(bottom, floor), bottom, np.nan)))


def mean(values: Floats, axis: int = -1) -> Floats:
    return ratio(np.nansum(values, axis), np.sum(~np.isnan(values), axis))


def median(values: Floats) -> Floats:
    """The median of each column. Between two middle scores it is their mean."""
    if not len(values):
        return np.full(values.shape[1:], np.nan)
    return quantile(np.sort(np.moveaxis(values, 0, -1)), 0.5)


def majority(values: Floats) -> Floats:
    """The most frequent value of each column, undefined where two are tied."""
    levels = np.unique(values[~np.isnan(values)])
    if not len(levels):
        return np.full(values.shape[1:], np.nan)
    votes = np.stack([np.sum(values == level, axis=0) for level in levels])
    most = votes.max(axis=0)
    decided = (np.sum(votes == most, axis=0) == 1) & (most > 0)
    return np.where(decided, levels[votes.argmax(axis=0)], np.nan)


def quantile(ordered: Floats, share: float) -> Floats:
    """Along the sorted last axis, past gaps. `np.nanquantile` loops over rows in Python."""
    last = np.maximum(np.sum(~np.isnan(ordered), axis=-1, keepdims=True) - 1, 0)
    position = share * last
    below = np.take_along_axis(ordered, np.floor(position).astype(int), -1)
    above = np.take_along_axis(ordered, np.ceil(position).astype(int), -1)
    return np.asarray((below + (above - below) * (position % 1))[..., 0])


def codes(labels: ArrayLike) -> Integers:
    """Each label's place among the distinct labels, in sorted order."""
    return np.unique(np.asarray(labels), return_inverse=True)[1]


def tally(rows: Integers, columns: Integers, width: int) -> csr_array:
    """How often each row and column occur together. Multiplying by it sums into the rows."""
    ones = np.ones(len(rows), np.float32)
    return csr_array((ones, (rows, columns)), shape=(rows.max(initial=-1) + 1, width))


def summing(groups: Integers) -> csr_array:
    """The matrix that sums rows by their group."""
    return tally(groups, np.arange(len(groups)), len(groups))


def midranks(counts: Floats) -> Floats:
    """The average rank of each level, less a half, from how often the levels (rows) occur."""
    return np.asarray(np.cumsum(counts, axis=0) - counts / 2)
