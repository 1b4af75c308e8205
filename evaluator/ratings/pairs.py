"""Raters two at a time: pairwise kappa, and each model's confusion with the reference."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from evaluator.figures import Figure
from evaluator.ratings.matrix import Rater, Ratings
from evaluator.ratings.scope import Counted, Scope
from evaluator.stats.agreement import confusion
from evaluator.stats.arrays import Floats, Integers
from evaluator.stats.kappa import pairwise_kappa


@dataclass(frozen=True, slots=True)
class Pairwise:
    raters: tuple[Rater, ...]  # the humans, then the models
    kappa: Floats
    shared: Integers


@dataclass(frozen=True, slots=True)
class Confusions:
    models: tuple[Rater, ...]
    levels: tuple[str, ...]
    counts: Integers  # (models, reference's level, model's level)


def pairwise(ratings: Ratings) -> Pairwise:
    draws = ratings.scores.shape[1]
    answers = np.concatenate([np.tile(ratings.human_scores, draws), ratings.answers()[0]])
    scored = np.any(~np.isnan(answers.reshape(len(answers), draws, len(ratings.items))), axis=1)
    shared = (scored.astype(float) @ scored.T).astype(int)
    kappas = pairwise_kappa(answers, ratings.scale.nominal)
    return Pairwise(ratings.humans + ratings.models, kappas, shared)


def pairwise_figures(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    """Each pair once. The second rater stands in the figure's `judge`."""
    pairs = pairwise(ratings)
    for place, other in enumerate(pairs.raters):
        later = slice(place + 1, None)
        shared = pairs.shared[later, place]
        about = Counted(pairs.raters[later], shared, None, other.label, "they share no item")
        yield from scope.figures(about, {"pairwise_kappa": pairs.kappa[later, place]})


def confusions(ratings: Ratings) -> Confusions:
    """Over the whole scale, with a level for any half-point median."""
    scores, reference, _ = ratings.answers()
    whole = np.arange(ratings.scale.low, ratings.scale.high + 1)
    seen = np.union1d(scores, reference)
    levels = np.union1d(whole, seen[~np.isnan(seen)])
    labels = tuple(map(ratings.scale.label, levels))
    return Confusions(ratings.models, labels, confusion(scores, reference, levels))
