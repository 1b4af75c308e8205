"""The ratings in a table, in a copy of the AIReg-Bench repository, or in a run."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from evaluator.core import InputError
from evaluator.ratings.humans import HUMANS
from evaluator.ratings.matrix import Item, Rater, Rating, Ratings, Scale, join
from evaluator.ratings.reading import Layout, read_ratings
from evaluator.ratings.scales import ScaleOptions
from evaluator.suites.aireg.ratings import PREFIXES, repository_ratings, results_ratings
from evaluator.suites.aireg.repository import is_repository, read_repository
from evaluator.tables.limits import parsing

JUDGES = Rater("judges")
JUDGE_SCALE = Scale("interval", 0, 100)


@dataclass(frozen=True, slots=True)
class RatingSet:
    suite: str
    ratings: Ratings
    prefix: str = ""  # of its metrics' names
    panel: Rater = HUMANS  # who the raters in `ratings.humans` are


def read_source(source: Path, layout: Layout) -> list[RatingSet]:
    if not source.is_dir():
        return [RatingSet(source.stem, read_ratings(source, layout))]
    if layout.reference or layout.scale != ScaleOptions():
        raise InputError(
            f"{source}: --reference, --scale, --level and --positive are for tables. "
            "Choose raters with --rater."
        )
    if is_repository(source):
        repository = read_repository(source)
        return [
            RatingSet(source.resolve().name, repository_ratings(repository, question), prefix)
            for question, prefix in PREFIXES.items()
        ]
    paths = sorted((source / "results").glob("*.arrow"))
    if not paths:
        raise InputError(
            f"{source}: neither a scored run nor a copy of the AIReg-Bench repository. "
            "Give one of those, or a file of ratings."
        )
    if found := [ratings for path in paths for ratings in _run_sets(path, layout.columns)]:
        return found
    raise InputError(
        f"{source}: nothing to compare. A run needs rated AIReg items, or more than one --judge."
    )


def _run_sets(path: Path, columns: Collection[str]) -> Iterator[RatingSet]:
    with parsing(path, "not a results table. Score the run again."), path.open("rb") as file:
        results = pa.ipc.open_stream(file).read_all()
        results.validate(full=True)
        judges = set(results["judge"].to_pylist()) - {"", None}
    if "reference_kind" in results.column_names and not judges:
        for kind in sorted(filter(None, results["reference_kind"].unique().to_pylist())):
            for question, prefix in PREFIXES.items():
                ratings = results_ratings(results, question, kind)
                if ratings.humans:
                    yield RatingSet(path.stem, ratings, prefix, Rater(ratings.judge or HUMANS.name))
    elif len(judges) > 1:
        yield RatingSet(path.stem, _judge_ratings(results, columns), panel=JUDGES)


def _judge_ratings(results: pa.Table, columns: Collection[str]) -> Ratings:
    """What a judge rates is an answer. All answers to one family of items form a cluster."""
    wanted = {"model", "item", "variant", "draw", "judge", "score", "family", *columns}
    items, ratings = {}, []
    for row in results.select(sorted(wanted & set(results.column_names))).to_pylist():
        answer = repr((row["item"], row["model"], row["variant"], row["draw"]))
        described = {name: str(row[name]) for name in columns if row.get(name) is not None}
        items[answer] = Item(answer, row.get("family") or row["item"], described)
        ratings.append(Rating(Rater(row["judge"]), answer, row["score"]))
    return join(JUDGE_SCALE, items.values(), ratings, ())
