"""The alternative annotator test (Calderon et al., 2025): could a model stand in for a human?"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from scipy.special import ndtr, stdtr

from evaluator.stats.arrays import ROUNDING, Floats, Integers, mean, midranks, ratio
from evaluator.stats.bootstrap import Estimate, cluster_sums, interval, resampled_sums
from evaluator.stats.significance import LEVEL

Scoring = Literal["accuracy", "rmse"]

T_TEST_FROM = 30
_EXACT_WITH_TIES_UP_TO = 13  # as in SciPy


@dataclass(frozen=True, slots=True)
class AltTest:
    winning_rate: Floats
    advantage: Estimate
    items: Integers
    p: Floats  # (models, humans), uncorrected


def alt_test(
    scores: Floats,
    humans: Floats,
    clusters: Integers,
    epsilon: float,
    scoring: Scoring,
    seed: int = 0,
) -> AltTest:
    """`scores` is (models, draws, items). An item counts once, by the mean over its draws."""
    rated = ~np.isnan(humans)
    tested = np.any(~np.isnan(scores), axis=1) & (rated.sum(axis=0) > 1)
    sizes = cluster_sums(tested, clusters)
    p = np.full((len(scores), len(humans)), np.nan)
    sums = np.zeros((2, len(humans), *sizes.shape), np.float32)
    for index, own in enumerate(humans):
        items = rated[index]
        others = np.delete(humans[:, items], index, axis=0)
        lead = np.sign(
            _distance(scores[..., items], others, scoring) - _distance(own[items], others, scoring)
        )
        p[:, index] = [_p_below(row[~np.isnan(row)] - epsilon) for row in mean(lead, axis=1)]
        wins = np.full(tested.shape, np.nan)
        wins[:, items] = mean(np.heaviside(-lead, 1), axis=1)
        sums[:, index] = cluster_sums(np.stack([~np.isnan(wins), np.nan_to_num(wins)]), clusters)

    def advantage(totals: Floats) -> Floats:
        return mean(ratio(totals[1], totals[0]), axis=0)

    value, samples = advantage(np.sum(sums, -1, float)), advantage(resampled_sums(sums, seed))
    return AltTest(
        winning_rate=np.array([_share_rejected(row[~np.isnan(row)]) for row in p]),
        advantage=interval(value, samples, sizes, (0.0, 1.0)),
        items=tested.sum(axis=-1),
        p=p,
    )


def _distance(scores: Floats, others: Floats, scoring: Scoring) -> Floats:
    """From the other humans. It orders raters as accuracy or RMSE does, the other way round."""
    gaps = scores[..., None, :] - others[np.any(~np.isnan(others), axis=1)]
    # Rounding keeps a tie between fractional scores a tie.
    return np.round(mean(np.abs(np.sign(gaps)) if scoring == "accuracy" else gaps**2, axis=-2), 9)


def _p_below(values: Floats) -> float:
    """The one-sided p-value for values that centre below zero."""
    if not len(values):
        return np.nan
    if len(values) < T_TEST_FROM:
        return signed_rank_p(tuple(sorted(values.tolist())))
    error = max(values.std(ddof=1) / np.sqrt(len(values)), ROUNDING)
    return float(stdtr(len(values) - 1, values.mean() / error))


@lru_cache(maxsize=4096)  # small groups repeat the same few counts of wins, ties and losses
def signed_rank_p(values: tuple[float, ...]) -> float:
    """`scipy.stats.wilcoxon(values, alternative="less")`, whose import alone takes a second."""
    signed = np.array([value for value in values if value])
    if not len(signed):
        return 1.0
    _, places, ties = np.unique(np.abs(signed), return_inverse=True, return_counts=True)
    ranks = midranks(ties.astype(float))[places] + 0.5
    above = ranks[signed > 0].sum()
    if len(values) > _EXACT_WITH_TIES_UP_TO and len(ties) < len(values):
        return float(ndtr((above - ranks.sum() / 2) / np.sqrt(np.sum(ranks**2) / 4)))
    # The chance of each sum of ranks, counted in halves, when every sign is a coin toss.
    chances = np.zeros(round(2 * ranks.sum()) + 1)
    chances[0] = 1
    for halves in np.rint(2 * ranks).astype(int):
        chances[halves:] += chances[:-halves].copy()
    return float(chances[: round(2 * above) + 1].sum() / 2 ** len(ranks))


def _share_rejected(p: Floats) -> float:
    """Under Benjamini and Yekutieli's control of false discoveries."""
    if not len(p):
        return np.nan
    places = np.arange(1, len(p) + 1)
    passing = np.sort(p) <= LEVEL * places / (len(p) * np.sum(1 / places))
    return float(places[passing].max(initial=0) / len(p))
