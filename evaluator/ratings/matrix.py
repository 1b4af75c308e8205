"""Ratings as matrices. They are joined by item id, so the order of rows never matters."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from evaluator.figures import group_name
from evaluator.stats.arrays import Flags, Floats, Integers, codes, majority, median
from evaluator.stats.raters import Level

# The variant of a paper's models beside the user's, which keeps two of one name apart.
PUBLISHED = "published"


@dataclass(frozen=True, slots=True)
class Scale:
    level: Level
    low: float
    high: float
    positive: float | None = None  # what F1 counts: this score and above, or this category
    categories: tuple[str, ...] = ()  # a nominal score is a place in this list

    @property
    def nominal(self) -> bool:
        return self.level == "nominal"

    def label(self, score: float) -> str:
        return self.categories[int(score)] if self.nominal else f"{score:g}"


@dataclass(frozen=True, slots=True)
class Rater:
    name: str
    variant: str = ""

    @property
    def published(self) -> bool:
        return self.variant == PUBLISHED

    @property
    def label(self) -> str:
        return f"{self.name} ({self.variant})" if self.variant else self.name


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    cluster: str = ""  # empty for an item that stands alone
    columns: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rating:
    rater: Rater
    item: str
    score: float | None  # None where the rater was asked and gave none
    draw: int = 0


@dataclass(frozen=True, slots=True)
class Ratings:
    """Models to be measured, and the humans whose consensus is the reference."""

    scale: Scale
    items: NDArray[np.object_]
    clusters: Integers
    columns: Mapping[str, NDArray[np.object_]]
    humans: tuple[Rater, ...]
    human_scores: Floats  # (humans, items)
    models: tuple[Rater, ...]
    scores: Floats  # (models, draws, items)
    failed: Integers  # (models, items): answers without a score
    judge: str = ""  # what the reference is, where it is not human

    @property
    def reference(self) -> Floats:
        return (majority if self.scale.nominal else median)(self.human_scores)

    def answers(self) -> tuple[Floats, Floats, Integers]:
        """Scores, reference and clusters, with a column for each draw of each item."""
        models, draws, items = self.scores.shape
        scores = self.scores.reshape(models, draws * items)
        return scores, np.tile(self.reference, draws), np.tile(self.clusters, draws)

    def with_items(self, kept: Flags) -> Self:
        return replace(
            self,
            items=self.items[kept],
            clusters=self.clusters[kept],
            columns={name: values[kept] for name, values in self.columns.items()},
            human_scores=self.human_scores[:, kept],
            scores=self.scores[..., kept],
            failed=self.failed[:, kept],
        )

    def with_humans(self, kept: Sequence[Rater]) -> Self:
        places = [self.humans.index(human) for human in kept]
        return replace(self, humans=tuple(kept), human_scores=self.human_scores[places])

    def with_models(self, kept: Sequence[Rater]) -> Self:
        rows = [self.models.index(model) for model in kept]
        return replace(self, models=tuple(kept), scores=self.scores[rows], failed=self.failed[rows])

    def values(self, column: str) -> list[str]:
        return sorted(set(self.columns.get(column, ())) - {""}, key=natural_order)

    def groups(self, columns: Iterable[str]) -> Iterator[tuple[str, Self]]:
        """All items, then those with each value of each column."""
        yield group_name({}), self
        for column in dict.fromkeys(columns):
            for value in self.values(column):
                yield group_name({column: value}), self.with_items(self.columns[column] == value)


def join(
    scale: Scale, items: Iterable[Item], humans: Iterable[Rating], models: Iterable[Rating]
) -> Ratings:
    # Sorted, because the bootstrap's draws would otherwise depend on the order of rows.
    ordered = sorted(items, key=lambda item: item.id)
    places = {item.id: place for place, item in enumerate(ordered)}
    names = dict.fromkeys(name for item in ordered for name in item.columns)
    clusters = [f"in {item.cluster}" if item.cluster else f"item {item.id}" for item in ordered]
    human_raters, human_scores, _ = _matrix(humans, places)
    model_raters, scores, failed = _matrix(models, places)
    return Ratings(
        scale=scale,
        items=np.array(list(places), object),
        clusters=codes(np.array(clusters, object)),
        columns={
            name: np.array([item.columns.get(name, "") for item in ordered], object)
            for name in names
        },
        humans=human_raters,
        human_scores=human_scores[:, 0],
        models=model_raters,
        scores=scores,
        failed=failed,
    )


def natural_order(text: str) -> list[tuple[int, str]]:
    """Puts article 9 before article 10."""
    return [(len(part) * part.isdigit(), part) for part in re.split(r"(\d+)", text)]


def _matrix(
    ratings: Iterable[Rating], items: Mapping[str, int]
) -> tuple[tuple[Rater, ...], Floats, Integers]:
    rows = list(ratings)
    raters: dict[Rater, int] = {}
    who = np.array([raters.setdefault(row.rater, len(raters)) for row in rows], int)
    what = np.array([items[row.item] for row in rows], int)
    draws = codes([row.draw for row in rows])
    values = np.array([row.score for row in rows], float)
    scores = np.full((len(raters), draws.max(initial=0) + 1, len(items)), np.nan)
    scores[who, draws, what] = values
    failed = np.zeros((len(raters), len(items)), int)
    np.add.at(failed, (who, what), np.isnan(values))
    return tuple(raters), scores, failed
