"""The front of cost against quality."""

import numpy as np

from evaluator.stats.arrays import Flags, Floats


def on_front(cost: Floats, quality: Floats) -> Flags:
    """Whether no other is as cheap and as good, and better in one. One with a gap is not on it."""
    as_good = (cost <= cost[:, None]) & (quality >= quality[:, None])
    beaten = np.any(as_good & ~as_good.T, axis=1)
    return np.asarray(~beaten & ~np.isnan(cost + quality))
