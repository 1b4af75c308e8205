"""AIReg's figures: how far each model's scores agree with the median expert's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from evaluator.figures import Figure, group_name
from evaluator.ratings.humans import alpha_figures
from evaluator.ratings.matrix import Rater, Ratings
from evaluator.ratings.models import (
    agreement_figures,
    alt_test_figures,
    front_figures,
    priced,
    rank_figures,
)
from evaluator.ratings.scope import Counted, Scope, counted
from evaluator.stats.arrays import Floats, codes, mean, median
from evaluator.stats.bootstrap import Estimate
from evaluator.stats.calibration import calibrated
from evaluator.stats.correlation import spearman_intervals
from evaluator.stats.kappa import kappa_intervals
from evaluator.stats.means import mean_intervals
from evaluator.suites.aireg.ratings import EXPERTS, PREFIXES, SCALE, results_ratings

PANEL = "panel"


def aireg_figures(
    suite: str,
    results: pa.Table,
    group_by: Sequence[str] = (),
    prices: Mapping[str, float] | None = None,
) -> list[Figure]:
    """Figures against a model-labelled reference say so in `judge`, and never mix with experts'."""
    kinds = sorted(filter(None, results["reference_kind"].unique().to_pylist()))
    figures: list[Figure] = []
    for question, prefix in PREFIXES.items():
        scope = Scope(suite, prefix=prefix)
        for place, kind in enumerate(kinds or [EXPERTS]):
            ratings = results_ratings(results, question, kind)
            for group, part in _groups(_with_panels(ratings), group_by):
                within = replace(scope, group=group)
                if place == 0:
                    figures += _mean_figures(within, part)
                figures += _against_reference(within, part)
            if ratings.humans and not prefix:
                figures += rank_figures(scope, ratings)
                figures += _calibrated_figures(scope, ratings)
                figures += _expected_figures(scope, results, kind)
                figures += front_figures(scope, ratings, _costs(ratings, results, prices))
    return figures


def _groups(ratings: Ratings, group_by: Sequence[str]) -> Iterator[tuple[str, Ratings]]:
    yield from ratings.groups(["article", "use", *group_by])
    # Telling the steered-compliant items from the rest is the easy part of the task.
    if "violation" in ratings.values("steered") and "steered" not in group_by:
        violations = ratings.with_items(ratings.columns["steered"] == "violation")
        yield group_name({"steered": "violation"}), violations


def _with_panels(ratings: Ratings) -> Ratings:
    """Adds the median of the user's models, for each variant that several of them ran."""
    own, name = [model for model in ratings.models if not model.published], PANEL
    while any(model.name == name for model in own):
        name += " (median)"
    for variant in dict.fromkeys(model.variant for model in own):
        members = ratings.with_models([model for model in own if model.variant == variant])
        if len(members.models) > 1:
            scores = median(members.scores)
            failed = np.minimum(np.isnan(scores).sum(axis=0), members.failed.max(axis=0))
            ratings = replace(
                ratings,
                models=(*ratings.models, Rater(name, variant)),
                scores=np.concatenate([ratings.scores, scores[None]]),
                failed=np.concatenate([ratings.failed, failed[None]]),
            )
    return ratings


def _mean_figures(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    scores = mean(ratings.scores, axis=1)
    scored, failed = np.sum(~np.isnan(scores), axis=1), ratings.failed.sum(axis=1)
    about = Counted(ratings.models, scored, failed, when_none="no answer has a score")
    found = mean_intervals(scores, ratings.clusters, bounds=(SCALE.low, SCALE.high))
    return scope.figures(about, {"mean_score": found})


def _against_reference(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    if np.isnan(ratings.human_scores).all():
        return
    yield from agreement_figures(scope, ratings)
    if not ratings.judge:
        yield from alt_test_figures(scope, ratings)
        yield from alpha_figures(scope, ratings)


def _calibrated_figures(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    """Each use's scores are rescaled by a fit to the other uses."""
    scores, reference, _ = ratings.answers()
    uses = np.resize(codes(ratings.columns.get("use", [""])), len(reference))
    fitted = calibrated(scores, reference, uses, (SCALE.low, SCALE.high))
    why = "calibration needs rated items of two uses or more, with scores that vary"
    found = _headlines("calibrated", fitted, ratings)
    return scope.figures(counted(ratings), found, why)


def _expected_figures(scope: Scope, results: pa.Table, kind: str) -> Iterator[Figure]:
    """From the mean of each answer's distribution over the scores, where it has one."""
    ratings = results_ratings(results, reference_kind=kind, column="expected_score")
    scored = zip(ratings.models, ratings.scores, strict=True)
    ratings = ratings.with_models([model for model, row in scored if not np.isnan(row).all()])
    scores, reference, clusters = ratings.answers()
    found = _headlines("expected", scores, ratings)
    found["expected_spearman"] = spearman_intervals(scores, reference, clusters)
    return scope.figures(counted(ratings), found)


def _headlines(name: str, scores: Floats, ratings: Ratings) -> dict[str, Estimate]:
    _, reference, clusters = ratings.answers()
    return {
        f"{name}_kappa": kappa_intervals(scores, reference, clusters),
        f"{name}_bias": mean_intervals(scores - reference, clusters),
        f"{name}_mae": mean_intervals(np.abs(scores - reference), clusters),
    }


def _costs(ratings: Ratings, results: pa.Table, prices: Mapping[str, float] | None) -> Floats:
    """The user's prices, or else device-seconds for each answer: never some of each."""
    if prices:
        return priced(ratings, prices)
    timed = results_ratings(results, column="seconds")
    costs = dict(zip(timed.models, mean(timed.answers()[0]), strict=True))
    return np.array([costs.get(model, np.nan) for model in ratings.models], float)
