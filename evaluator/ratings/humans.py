"""Figures about the humans: their agreement, each one's bias, and the scores that they gave."""

from collections.abc import Iterator

import numpy as np

from evaluator.figures import Figure
from evaluator.ratings.matrix import Rater, Ratings
from evaluator.ratings.scope import Counted, Scope
from evaluator.stats.arrays import Floats
from evaluator.stats.bootstrap import Estimate
from evaluator.stats.means import mean_intervals
from evaluator.stats.raters import alpha_interval, alpha_without_each, rater_offsets

HUMANS = Rater("humans")
NO_PAIRS = "no item was rated by two raters"


def alpha_figures(scope: Scope, ratings: Ratings, who: Rater = HUMANS) -> Iterator[Figure]:
    scores = ratings.human_scores
    pairable = np.sum(np.sum(~np.isnan(scores), axis=0, keepdims=True) > 1, axis=1)
    found = alpha_interval(scores, ratings.clusters, ratings.scale.level)
    return scope.figures(Counted([who], pairable, when_none=NO_PAIRS), {"alpha": found})


def rater_figures(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    scores = ratings.human_scores
    offsets = rater_offsets(scores)
    about = Counted(ratings.humans, np.sum(~np.isnan(offsets), axis=1), when_none=NO_PAIRS)
    metrics: dict[str, Estimate | Floats] = {}
    if not ratings.scale.nominal:
        metrics["rater_bias"] = mean_intervals(offsets, ratings.clusters)
    metrics["alpha_without"] = alpha_without_each(scores, ratings.scale.level)
    return scope.figures(about, metrics, "the other raters share no item, or never vary")


def count_figures(scope: Scope, ratings: Ratings, scores: Floats) -> Iterator[Figure]:
    """How often the humans gave each of `scores`."""
    given = ratings.human_scores[~np.isnan(ratings.human_scores)]
    counts: dict[str, Floats] = {
        f"count_{ratings.scale.label(score)}": np.array([np.sum(given == score)], float)
        for score in scores
    }
    return scope.figures(Counted([HUMANS], np.array([len(given)])), counts)
