"""Fitting scores and probabilities to a reference, always measured on items left out of the fit."""

from dataclasses import dataclass

import numpy as np

from evaluator.stats.arrays import ROUNDING, Floats, Integers, codes, mean, midranks, ratio
from evaluator.stats.kappa import kappa

DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True, slots=True)
class Threshold:
    """A verdict is yes when its probability is at least `value`."""

    value: float  # fitted on all items, for use on new ones
    verdicts: Floats  # 0 or 1 for each item, from the threshold fitted without its fold
    kappa: float  # of those verdicts


def calibrated(
    scores: Floats, reference: Floats, folds: Integers, bounds: tuple[float, float]
) -> Floats:
    """Whole scores, shifted and stretched to the reference's mean and spread in the other folds."""
    both = ~np.isnan(scores + reference)
    result = np.full(scores.shape, np.nan)
    for fold in np.unique(folds):
        held = folds == fold
        x, y = (np.where(both & ~held, side, np.nan) for side in (scores, reference))
        x_mean, y_mean = mean(x)[..., None], mean(y)[..., None]
        # A model that always gives one score has no spread to stretch.
        slope = np.nan_to_num(ratio(mean((y - y_mean) ** 2), mean((x - x_mean) ** 2), ROUNDING))
        result[..., held] = y_mean + np.sqrt(slope)[..., None] * (scores[..., held] - x_mean)
    return np.asarray(np.clip(np.rint(result), *bounds))


def auc(probabilities: Floats, labels: Floats) -> float:
    """The chance that an item labelled 1 gets a higher probability than one labelled 0."""
    _, yes, no = _label_counts(probabilities, labels)
    return float(ratio(yes @ midranks(no), yes.sum() * no.sum()))


def best_threshold(probabilities: Floats, labels: Floats) -> float:
    """The cut between two observed probabilities that gives the highest kappa."""
    values, yes, no = _label_counts(probabilities, labels)
    if len(values) < 2 or not yes.any() or not no.any():
        return DEFAULT_THRESHOLD
    missed, rejected = np.cumsum(yes)[:-1], np.cumsum(no)[:-1]
    found, wrong = yes.sum() - missed, no.sum() - rejected
    chance = (found + wrong) * no.sum() + (missed + rejected) * yes.sum()
    best = np.argmax((found * rejected - wrong * missed) / chance)
    below, above = values[best : best + 2]
    return float(max((below + above) / 2, np.nextafter(below, above)))


def cross_validated_threshold(
    probabilities: Floats, labels: Floats, groups: Integers, folds: int = 5, seed: int = 0
) -> Threshold:
    """Items of one group share a fold. With a single group nothing can be left out."""
    group = codes(groups)
    fold_of = np.random.default_rng(seed).permutation(group.max(initial=-1) + 1)[group] % folds
    verdicts = np.full(len(labels), np.nan)
    for fold in np.unique(fold_of):
        held = fold_of == fold
        if not held.all():
            threshold = best_threshold(probabilities[~held], labels[~held])
            verdicts[held] = np.heaviside(probabilities[held] - threshold, 1)
    held_out = float(kappa(verdicts, np.asarray(labels, float)))
    return Threshold(best_threshold(probabilities, labels), verdicts, held_out)


def _label_counts(probabilities: Floats, labels: Floats) -> tuple[Floats, Floats, Floats]:
    """The distinct probabilities in order, and how many items at each are labelled 1 and 0."""
    both = ~np.isnan(probabilities + labels)
    values, places = np.unique(probabilities[both], return_inverse=True)
    yes, no = (np.bincount(places, labels[both] == label).astype(float) for label in (1, 0))
    return values, yes, no
