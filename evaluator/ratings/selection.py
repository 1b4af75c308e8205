"""Filters for raters and items."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from evaluator.core import InputError
from evaluator.files import suggestion
from evaluator.ratings.matrix import Rater, Ratings
from evaluator.ratings.reading import find_raters
from evaluator.tables.values import shown


@dataclass(frozen=True, slots=True)
class Selection:
    raters: Sequence[str] = ()  # naming only humans keeps every model, and the other way round
    without: Sequence[str] = ()
    where: Mapping[str, Collection[str]] = field(default_factory=dict)

    def applied(self, ratings: Ratings, source: object) -> Ratings:
        known = dict.fromkeys(rater.name for rater in ratings.humans + ratings.models)
        only, without = (find_raters(names, known, source) for names in (self.raters, self.without))
        ratings = ratings.with_humans(_kept(ratings.humans, only, without))
        ratings = ratings.with_models(_kept(ratings.models, only, without))
        kept = np.ones(len(ratings.items), bool)
        for column, wanted in self.where.items():
            kept &= np.isin(_column(ratings, column, wanted, source), list(wanted))
        if not kept.any():
            raise InputError(f"{source}: no item meets every --where. Drop one of them.")
        return ratings.with_items(kept)


def _kept(raters: Sequence[Rater], only: Collection[str], without: Collection[str]) -> list[Rater]:
    named = [rater for rater in raters if rater.name in only]
    return [rater for rater in named or raters if rater.name not in without]


def check_column(ratings: Ratings, column: str, source: object) -> None:
    if column not in ratings.columns:
        hint = suggestion(column, list(ratings.columns))
        raise InputError(f"{source}: no item has a value for {shown(column)}.{hint}")


def _column(ratings: Ratings, column: str, wanted: Collection[str], source: object) -> list[str]:
    if column != "item":
        check_column(ratings, column, source)
    values = list(ratings.items if column == "item" else ratings.columns[column])
    for value in sorted(set(wanted) - set(values)):
        hint = suggestion(value, sorted(set(values)))
        raise InputError(f"{source}: no item has {shown(f'{column}={value}')}.{hint}")
    return values
