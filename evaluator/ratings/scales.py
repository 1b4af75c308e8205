"""Reading scores as numbers on a scale, or as plain categories."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from evaluator.core import InputError
from evaluator.ratings.matrix import Scale, natural_order
from evaluator.stats.arrays import Floats
from evaluator.stats.raters import Level
from evaluator.tables import Row, folded
from evaluator.tables.values import shown

MAX_CATEGORIES = 50
MAX_SCORE = 1e9
_SHORT_SCALE = 10

Cell = tuple[Row, str]  # a row and a column

# As categories, these would pass for ratings, and two raters' gaps for agreement.
_GAP_MARKS = {"na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "?"}


@dataclass(frozen=True, slots=True)
class ScaleOptions:
    """What the user says about the scale. The rest is taken from the scores."""

    bounds: tuple[float, float] | None = None
    level: Level | None = None
    positive: str | None = None


def read_scores(
    cells: Sequence[Cell], options: ScaleOptions, where: str
) -> tuple[Scale, list[float | None]]:
    texts = [row.text(column) for row, column in cells]
    # Scores repeat, so each distinct text is read once, at the first cell that holds it.
    first: dict[str, Cell] = {}
    for text, cell in zip(texts, cells, strict=True):
        first.setdefault(text, cell)
    first.pop("", None)
    if not first:
        raise InputError(f"{where}: every score is empty.")
    for text, (row, column) in first.items():
        if text.lower() in _GAP_MARKS:
            raise InputError(f"{row.where}: {shown(column)} is {shown(text)}. Leave a gap empty.")
    stated = options.level or options.bounds
    numeric = options.level != "nominal" if stated else any(map(_is_number, first.values()))
    scale, scores = _numbers(first, options) if numeric else _categories(first, options)
    return scale, [scores.get(text) for text in texts]


def refuse_strays(cells: Sequence[Cell], scores: Floats, reference: Floats) -> None:
    """On a short scale that nobody stated, 99 is a code for a gap or a slip for 9, not a score."""
    if np.isnan(reference).all():
        return
    low = float(np.nanquantile(reference, 0.1, method="higher"))
    high = float(np.nanquantile(reference, 0.9, method="lower"))
    if max(abs(low), abs(high)) > _SHORT_SCALE:
        return
    reach = max(high - low, 2)
    strays = (scores < min(low - reach, 0)) | (scores > max(high + reach, _SHORT_SCALE))
    if strays.any():
        row, column = cells[int(strays.argmax())]
        raise InputError(
            f"{row.where}: {shown(column)} is {row.text(column)}, far from the other scores. "
            f"Correct it, or state the scale with --scale LOW HIGH.{_not_a_rater(column)}"
        )


def _not_a_rater(column: str) -> str:
    return "" if column == "score" else " If it is not a rater, leave it out with --without."


def _is_number(cell: Cell) -> bool:
    try:
        cell[0].number(cell[1])
    except InputError:
        return False
    return True


def _numbers(first: dict[str, Cell], options: ScaleOptions) -> tuple[Scale, dict[str, float]]:
    scores = {text: _number(cell, options) for text, cell in first.items()}
    low, high = options.bounds or (min(scores.values()), max(scores.values()))
    above_middle = min(math.floor((low + high) / 2) + 1, high)
    try:
        positive = float(options.positive or above_middle)
    except ValueError:
        positive = math.nan
    if not low <= positive <= high:
        raise InputError(f"--positive {options.positive}: give a score from {low:g} to {high:g}.")
    return Scale(options.level or "ordinal", low, high, positive), scores


def _number(cell: Cell, options: ScaleOptions) -> float:
    row, column = cell
    try:
        score = row.number(column) or 0.0
    except InputError as error:
        hint = _not_a_rater(column)
        raise InputError(f"{error} For categories, give --level nominal.{hint}") from error
    low, high = options.bounds or (-MAX_SCORE, MAX_SCORE)
    if not low <= score <= high:
        raise InputError(
            f"{row.where}: {shown(column)} is {score:g}, outside the scale of {low:g} to {high:g}. "
            "Correct it, or leave it empty."
        )
    return score


def _categories(first: dict[str, Cell], options: ScaleOptions) -> tuple[Scale, dict[str, float]]:
    """Case and spacing do not tell categories apart, nor does 1 differ from 1.0."""
    names: dict[str, str] = {}
    seen = set()
    for text, cell in first.items():
        names[text] = f"{_number(cell, options):.15g}" if _is_number(cell) else folded(text)
        seen.add(names[text])
        if len(seen) > MAX_CATEGORIES:
            raise InputError(
                f"{cell[0].where}: {shown(text)} makes more than {MAX_CATEGORIES} categories, the "
                f"limit. Check that {shown(cell[1])} holds ratings."
            )
    categories = tuple(sorted(seen, key=natural_order))
    positive = None
    if options.positive is not None:
        if folded(options.positive) not in categories:
            raise InputError(f"--positive {options.positive}: not one of {', '.join(categories)}.")
        positive = categories.index(folded(options.positive))
    scale = Scale("nominal", 0, len(categories) - 1, positive, categories)
    return scale, {text: categories.index(name) for text, name in names.items()}
