"""From arrays of estimates to figures, each with its counts and, if it is empty, the reason."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from evaluator.figures import ALL, Figure
from evaluator.ratings.matrix import Rater, Ratings
from evaluator.stats.arrays import Floats, Integers
from evaluator.stats.bootstrap import Estimate

NO_REFERENCE = "no item has both this rater's score and a reference"
NO_VARIATION = "the scores do not vary"
ONE_CLUSTER = "a single item or cluster gives no interval"


@dataclass(frozen=True, slots=True)
class Counted:
    """Who some figures are about, and what they rest on."""

    raters: Sequence[Rater]
    n: Integers
    failed: Integers | None = None
    judge: str = ""
    when_none: str = NO_REFERENCE


def counted(ratings: Ratings) -> Counted:
    """The models, on the items that have a reference. An item counts once, whatever its draws."""
    rated = ~np.isnan(ratings.reference)
    scored = np.any(~np.isnan(ratings.scores), axis=1)
    failed = ratings.failed[:, rated].sum(axis=1)
    return Counted(ratings.models, scored[:, rated].sum(axis=1), failed, ratings.judge)


@dataclass(frozen=True, slots=True)
class Scope:
    suite: str
    group: str = ALL
    prefix: str = ""

    def figures(
        self, about: Counted, metrics: Mapping[str, Estimate | Floats], why: str = NO_VARIATION
    ) -> Iterator[Figure]:
        """`why` explains a value that is undefined although there are items."""
        counts = about.n.tolist()
        failed = [0] * len(counts) if about.failed is None else about.failed.tolist()
        columns = {self.prefix + metric: _rows(found) for metric, found in metrics.items()}
        for place, rater in enumerate(about.raters):
            reason = why if counts[place] else about.when_none
            for metric, rows in columns.items():
                value, low, high, note = rows[place]
                yield Figure(
                    suite=self.suite,
                    model=rater.name,
                    variant=rater.variant,
                    judge=about.judge,
                    group=self.group,
                    metric=metric,
                    value=value,
                    low=low,
                    high=high,
                    n=counts[place],
                    failed=failed[place],
                    note=reason if value is None else note,
                )


def _rows(found: Estimate | Floats) -> list[tuple[float | None, float | None, float | None, str]]:
    if not isinstance(found, Estimate):
        return [(value, None, None, "") for value in _defined(found)]
    ends = zip(_defined(found.value), _defined(found.low), _defined(found.high), strict=True)
    return [(value, low, high, ONE_CLUSTER if low is None else "") for value, low, high in ends]


def _defined(values: Floats) -> list[float | None]:
    return [None if math.isnan(value) else value for value in values.tolist()]
