"""Agreement between raters, wherever their ratings come from."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from evaluator.analysis.rating_sources import JUDGES, RatingSet, read_source
from evaluator.core import InputError
from evaluator.figures import ALL, Figure
from evaluator.ratings import humans, models
from evaluator.ratings.matrix import Ratings, Scale
from evaluator.ratings.pairs import pairwise_figures
from evaluator.ratings.reading import Layout, find_raters
from evaluator.ratings.scales import MAX_CATEGORIES, MAX_SCORE, ScaleOptions
from evaluator.ratings.scope import Scope
from evaluator.ratings.selection import Selection, check_column
from evaluator.stats.alt_test import Scoring
from evaluator.stats.raters import Level
from evaluator.tables import column_name
from evaluator.tables.values import shown

MAX_GROUPS = 500


@dataclass(frozen=True, slots=True)
class Agreement:
    """The figures for one question of one suite."""

    suite: str
    prefix: str  # of the metrics' names: "plausibility_" for AIReg's second question
    scale: Scale
    figures: list[Figure]
    unmatched: list[str]  # items with a lone rating or no reference, as a mistyped id leaves

    @property
    def warning(self) -> str:
        if not (items := self.unmatched):
            return ""
        return f"Items with a lone rating or no reference: {len(items)}, such as {shown(items[0])}."


def agree(
    source: Path | str,
    *,
    reference: Sequence[str] = (),
    raters: Sequence[str] = (),
    without: Sequence[str] = (),
    where: Mapping[str, Collection[str]] | None = None,
    group_by: Sequence[str] = (),
    scale: tuple[float, float] | None = None,
    level: Level | None = None,
    positive: str | None = None,
    epsilon: float = models.EXPERT_EPSILON,
    alt_scoring: Scoring | None = None,
    pairwise: bool = False,
    prices: Mapping[str, float] | None = None,
) -> list[Agreement]:
    """`source` is a table of ratings, a scored run, or a copy of the AIReg-Bench repository."""
    if not 0 <= epsilon <= 1:
        raise InputError(f"--epsilon {epsilon:g}: give a number from 0 to 1.")
    if scale and not -MAX_SCORE <= scale[0] < scale[1] <= MAX_SCORE:
        raise InputError("--scale: give the lowest score and then the highest, as in --scale 1 5.")
    groups = [column_name(column) for column in group_by]
    filters = {column_name(column): values for column, values in (where or {}).items()}
    columns = [column for column in dict.fromkeys([*groups, *filters]) if column != "item"]
    found = []
    layout = Layout(reference, columns, without, ScaleOptions(scale, level, positive))
    for rated in read_source(Path(source), layout):
        ratings = Selection(raters, without, filters).applied(rated.ratings, source)
        _check(ratings, groups, alt_scoring, source)
        scope = Scope(rated.suite, prefix=rated.prefix)
        figures = list(_by_group(scope, replace(rated, ratings=ratings), groups))
        if ratings.models:
            if not ratings.judge:
                figures += models.alt_test_figures(scope, ratings, epsilon, alt_scoring)
            figures += models.rank_figures(scope, ratings)
        if prices:
            names = find_raters(prices, [model.name for model in rated.ratings.models], source)
            costs = models.priced(ratings, dict(zip(names, prices.values(), strict=True)))
            figures += models.front_figures(scope, ratings, costs)
        if pairwise:
            figures += pairwise_figures(scope, ratings)
        found.append(
            Agreement(rated.suite, rated.prefix, ratings.scale, figures, _unmatched(ratings))
        )
    return found


def _check(
    ratings: Ratings, groups: Sequence[str], scoring: Scoring | None, source: object
) -> None:
    if not ratings.humans:
        raise InputError(
            f"{source}: no human rater is left to form the reference. Name one with --reference."
        )
    if ratings.scale.nominal and scoring == "rmse":
        raise InputError("--alt-scoring rmse: categories have no distances. Use accuracy.")
    for column in groups:
        check_column(ratings, column, source)
        if len(ratings.values(column)) > MAX_GROUPS:
            raise InputError(f"--group-by {column}: more than {MAX_GROUPS} groups, the limit.")


def _unmatched(ratings: Ratings) -> list[str]:
    by_models = np.any(~np.isnan(ratings.scores), axis=1).sum(axis=0)
    by_humans = np.sum(~np.isnan(ratings.human_scores), axis=0)
    lost = (by_models + by_humans == 1) | ((by_models > 0) & np.isnan(ratings.reference))
    return list(ratings.items[lost])


def _by_group(scope: Scope, rated: RatingSet, groups: Sequence[str]) -> Iterator[Figure]:
    given = rated.ratings.human_scores
    scores = np.unique(given[~np.isnan(given)])
    for group, ratings in rated.ratings.groups(groups):
        within = replace(scope, group=group)
        if rated.panel == JUDGES:
            yield from _judge_against_judge(within, ratings)
        elif ratings.models:
            yield from models.agreement_figures(within, ratings)
        yield from humans.alpha_figures(within, ratings, rated.panel)
        if group == ALL:
            yield from humans.rater_figures(within, ratings)
        if rated.panel == humans.HUMANS and len(scores) <= MAX_CATEGORIES:
            yield from humans.count_figures(within, ratings, scores)


def _judge_against_judge(scope: Scope, ratings: Ratings) -> Iterator[Figure]:
    """No judge is the truth, so each in turn is the reference for those after it."""
    for place, judge in enumerate(ratings.humans[:-1], start=1):
        scores = ratings.human_scores[place:]
        against = replace(
            ratings.with_humans([judge]),
            models=ratings.humans[place:],
            scores=scores[:, None],
            failed=np.isnan(scores).astype(int),
            judge=judge.name,
        )
        yield from models.agreement_figures(scope, against)
