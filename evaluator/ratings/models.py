"""Figures about models: agreement with the reference, the alt-test, ranks and cost."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from evaluator.figures import Figure
from evaluator.ratings.matrix import Ratings
from evaluator.ratings.scope import Scope, counted
from evaluator.stats.agreement import category_agreement, scale_agreement
from evaluator.stats.alt_test import Scoring, alt_test
from evaluator.stats.arrays import Floats
from evaluator.stats.kappa import kappa, rank_kappas
from evaluator.stats.pareto import on_front

EXPERT_EPSILON = 0.2  # the alt-test's authors' allowance where the humans are experts


def agreement_figures(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    measure = category_agreement if ratings.scale.nominal else scale_agreement
    found, about = measure(*ratings.answers(), ratings.scale.positive), counted(ratings)
    f1 = {"f1": found.pop("f1")} if "f1" in found else {}
    yield from scope.figures(about, found)
    yield from scope.figures(about, f1, "neither side has a positive score")


def alt_test_figures(
    scope: Scope, ratings: Ratings, epsilon: float = EXPERT_EPSILON, scoring: Scoring | None = None
) -> Iterator[Figure]:
    scoring = scoring or ("accuracy" if ratings.scale.nominal else "rmse")
    found = alt_test(ratings.scores, ratings.human_scores, ratings.clusters, epsilon, scoring)
    why = "the alt-test needs items that this model and two humans rated"
    about = replace(counted(ratings), n=found.items, when_none=why)
    return scope.figures(about, {"alt_win": found.winning_rate, "alt_advantage": found.advantage})


def rank_figures(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    ranks = rank_kappas(*ratings.answers(), ratings.scale.nominal)
    return scope.figures(counted(ratings), {"rank_best": ranks.best, "rank_worst": ranks.worst})


def priced(ratings: Ratings, prices: Mapping[str, float]) -> Floats:
    """Each model's price. A name that a published model shares means the user's own."""
    own = {model.name for model in ratings.models if not model.published}
    names = [
        "" if model.published and model.name in own else model.name for model in ratings.models
    ]
    return np.array([prices.get(name, np.nan) for name in names], float)


def front_figures(scope: Scope, ratings: Ratings, cost: Floats) -> Iterator[Figure]:
    """For the models that have a cost, which is in one unit for all."""
    known = ~np.isnan(cost)
    ratings = ratings.with_models([ratings.models[place] for place in np.flatnonzero(known)])
    scores, reference, _ = ratings.answers()
    quality = kappa(scores, reference, ratings.scale.nominal)
    front = np.where(np.isnan(quality), np.nan, on_front(cost[known], quality))
    return scope.figures(counted(ratings), {"cost": cost[known], "on_front": front})
