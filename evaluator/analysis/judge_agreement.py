"""How far judges agree with people's labels, and the thresholds that would agree best."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

import numpy as np

from evaluator.analysis.judge_labels import Labels, Unit
from evaluator.analysis.judge_verdicts import Judged, verdict_figures
from evaluator.figures import Figure, group_name
from evaluator.ratings.humans import alpha_figures
from evaluator.ratings.matrix import Item, Rater, Rating, Ratings, Scale, join
from evaluator.ratings.scope import NO_VARIATION, Scope
from evaluator.stats.agreement import scale_agreement
from evaluator.stats.arrays import Floats, Integers, codes, ratio, summing
from evaluator.stats.bootstrap import Estimate
from evaluator.stats.kappa import kappa, kappa_intervals
from evaluator.suites.eadc.results import compliance_score

SIX_FIGURES = ("bias", "mae", "rmse", "pearson", "spearman", "kappa")
_KINDS = ("covered", "violated")
_FOLDS = 5
_CUTS = 20  # candidate thresholds for each kind, when only scores are known

Values = TypeVar("Values", Floats, Integers)

log = logging.getLogger(__name__)


def label_figures(suite: str, judged: Judged, labels: Labels) -> list[Figure]:
    places = zip(judged.items, judged.kinds, judged.criteria, strict=True)
    units = [Unit(*place) if labels.per_criterion else Unit(place[0]) for place in places]
    people = _ratings(labels, dict(zip(units, judged.clusters, strict=True)))
    consensus = dict(zip(people.items, people.reference, strict=True))
    truth = np.array([consensus[repr(unit)] for unit in units])
    against = _against_verdicts if labels.per_criterion else _against_scores
    figures = list(against(suite, judged, truth))
    if len(people.humans) > 1:
        figures += alpha_figures(Scope(suite), people)
    return figures


def _ratings(labels: Labels, clusters: dict[Unit, int]) -> Ratings:
    return join(
        Scale("nominal" if labels.per_criterion else "interval", 0, 1),
        (Item(repr(unit), str(cluster)) for unit, cluster in clusters.items()),
        (
            Rating(Rater(rater), repr(unit), value)
            for unit in clusters
            for rater, value in labels.given[unit].items()
        ),
        (),
    )


def _against_verdicts(suite: str, judged: Judged, truth: Floats) -> Iterator[Figure]:
    decided = ~np.isnan(truth)
    if not decided.all():
        log.warning("The raters are tied on %d verdicts, which are left out.", np.sum(~decided))
    held_out = np.full(judged.verdict.shape, np.nan)
    for kind in _KINDS:
        if (places := decided & (judged.kinds == kind)).any():
            scope = Scope(suite, group_name({"kind": kind}))
            figures, fitted = verdict_figures(scope, judged, places, truth)
            # Where no threshold could be fitted, the one in use stays.
            held_out[:, places] = np.where(np.isnan(fitted), judged.verdict[:, places], fitted)
            yield from figures
    held_out[len(judged.tunable) :] = np.nan
    on_decided = replace(judged, kinds=np.where(decided, judged.kinds, ""))
    ours, theirs, fitted = (
        _answer_scores(on_decided, verdicts) for verdicts in (judged.verdict, truth[None], held_out)
    )
    yield from _score_figures(suite, judged, ours, theirs[0], fitted)


def _against_scores(suite: str, judged: Judged, truth: Floats) -> Iterator[Figure]:
    theirs, clusters = _per_answer(judged, truth), _per_answer(judged, judged.clusters)
    ours = _answer_scores(judged, judged.verdict)
    thresholds, held_out = np.full((len(ours), len(_KINDS)), np.nan), np.full(ours.shape, np.nan)
    for judge in judged.tunable:
        if clusters.any() and np.ptp(theirs) and not np.isnan(ours[judge]).all():
            thresholds[judge], held_out[judge] = _fit_to_scores(judged, judge, theirs, clusters)
    for kind, fitted in zip(_KINDS, thresholds.T, strict=True):
        if kind in judged.kinds:
            scope = Scope(suite, group_name({"kind": kind}))
            why = "it needs scores that vary, on several questions"
            yield from judged.figures(scope, ours, {"threshold": fitted}, why)
    yield from _score_figures(suite, judged, ours, theirs, held_out)


def _fit_to_scores(
    judged: Judged, judge: int, theirs: Floats, clusters: Integers
) -> tuple[list[float], Floats]:
    """The pair of thresholds whose scores agree best, and scores from the other folds' pair."""
    probability = judged.probability[judge]
    cuts = [_cuts(probability[judged.kinds == kind]) for kind in _KINDS]
    covered, violated = (
        _share(judged, np.heaviside(probability - own[:, None], 0), kind)
        for kind, own in zip(_KINDS, cuts, strict=True)
    )
    candidates = compliance_score(covered[:, None], 1 - violated).reshape(-1, len(theirs))

    def best(reference: Floats) -> int:
        return int(np.argmax(np.nan_to_num(kappa(candidates, reference), nan=-2)))

    folds = np.random.default_rng(0).permutation(clusters.max() + 1)[clusters] % _FOLDS
    held_out = np.full(len(theirs), np.nan)
    for fold in np.unique(folds):
        held = folds == fold
        held_out[held] = candidates[best(np.where(held, np.nan, theirs)), held]
    pair = divmod(best(theirs), len(cuts[1]))
    return [float(own[place]) for own, place in zip(cuts, pair, strict=True)], held_out


def _cuts(probabilities: Floats) -> Floats:
    """The default first, so that it wins ties. Then cuts between evenly ranked probabilities."""
    seen = np.unique(probabilities[~np.isnan(probabilities)])
    between = (seen[1:] + seen[:-1]) / 2
    return np.concatenate([[0.5], between[:: len(between) // _CUTS + 1]])


def _score_figures(
    suite: str, judged: Judged, ours: Floats, theirs: Floats, held_out: Floats
) -> Iterator[Figure]:
    if not (rated := ~np.isnan(theirs)).any():
        return iter(())
    # Equal scores that were reached by different sums must tie in rank.
    ours, theirs = ours[:, rated].round(12), theirs[rated].round(12)
    clusters = codes(_per_answer(judged, judged.clusters)[rated])
    found = scale_agreement(ours, theirs, clusters)
    metrics: dict[str, Estimate] = {name: found[name] for name in SIX_FIGURES}
    metrics["cv_kappa"] = kappa_intervals(held_out[:, rated], theirs, clusters)
    return judged.figures(Scope(suite), ours, metrics, NO_VARIATION)


def _answer_scores(judged: Judged, verdicts: Floats) -> Floats:
    """EADC's score from 0 to 1, for each row of (rows, places) verdicts."""
    covered, violated = (_share(judged, verdicts, kind) for kind in _KINDS)
    return compliance_score(covered, 1 - violated)


def _share(judged: Judged, verdicts: Floats, kind: str) -> Floats:
    asked, by_answer = judged.kinds == kind, summing(judged.answers)
    return ratio((by_answer @ np.where(asked, verdicts, 0).T).T, by_answer @ asked)


def _per_answer(judged: Judged, values: Values) -> Values:
    return values[np.unique(judged.answers, return_index=True)[1]]
