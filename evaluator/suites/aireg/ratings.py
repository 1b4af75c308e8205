"""AIReg's scores as ratings, from a run's results or from the repository."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

import pyarrow as pa

from evaluator.ratings.matrix import PUBLISHED, Item, Rater, Rating, Ratings, Scale, join
from evaluator.suites.aireg.repository import Repository

Question = Literal["compliance", "plausibility"]

SCALE = Scale("ordinal", 1, 5, positive=4)
PREFIXES: Mapping[Question, str] = {"compliance": "", "plausibility": "plausibility_"}
EXPERTS = "experts"

_SCORES = {"compliance": "score", "plausibility": "plausibility"}
_ABOUT_ANSWERS = {
    *("model", "item", "variant", "judge"),
    *("status", "response", "plausibility_explanation"),
}


def results_ratings(
    results: pa.Table,
    question: Question = "compliance",
    reference_kind: str = EXPERTS,
    column: str = "",
) -> Ratings:
    """The run's models, then the published ones, on all of the run's items.

    Only ratings of `reference_kind` form the reference. `column` replaces the models' scores.
    """
    prefix = PREFIXES[question]
    rows = _item_rows(results)
    answers = results.select(["model", "variant", "item", "draw", column or _SCORES[question]])
    models = [
        Rating(Rater(model, variant or ""), item, score, draw)
        for model, variant, item, draw, score in zip(*answers.to_pydict().values(), strict=True)
    ]
    if prefix and all(rating.score is None for rating in models):
        models = []  # the run did not ask, which is no failure
    if not column:
        for draw in {rating.draw for rating in models}:
            models += _listed(rows, f"{prefix}published", PUBLISHED, draw)
    rated = [row for row in rows if row["reference_kind"] == reference_kind]
    ratings = join(SCALE, map(_item, rows), _listed(rated, f"{prefix}ratings"), models)
    return replace(ratings, judge="" if reference_kind == EXPERTS else reference_kind)


def repository_ratings(repository: Repository, question: Question = "compliance") -> Ratings:
    def ratings(raters: str) -> Iterator[Rating]:
        for item in repository.items:
            for rater, score in getattr(getattr(item, raters), question).items():
                yield Rating(Rater(rater), item.id, score)

    items = (
        Item(item.id, columns={"article": item.article, "use": item.use, "steered": item.steered})
        for item in repository.items
    )
    return join(SCALE, items, ratings("experts"), ratings("published"))


def _item_rows(results: pa.Table) -> list[dict[str, Any]]:
    """One row for each item, since every model's row repeats what is known about it."""
    places = {item: place for place, item in enumerate(results["item"].to_pylist())}
    kept = [name for name in results.column_names if name == "item" or name not in _ABOUT_ANSWERS]
    return list(results.select(kept).take(pa.array(places.values(), pa.int64())).to_pylist())


def _item(row: Mapping[str, Any]) -> Item:
    texts = {name: cell for name, cell in row.items() if isinstance(cell, str)}
    return Item(row["item"], row["family"] or "", texts)


def _listed(
    rows: list[dict[str, Any]], column: str, variant: str = "", draw: int = 0
) -> Iterator[Rating]:
    for row in rows:
        for rating in row[column] or ():
            yield Rating(Rater(rating["rater"], variant), row["item"], rating["score"], draw)
