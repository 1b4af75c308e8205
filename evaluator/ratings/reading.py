"""Ratings from a user's table: long, with a row per rating, or wide, with a column per rater."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from evaluator.core import InputError
from evaluator.files import suggestion
from evaluator.ratings.matrix import Item, Rater, Rating, Ratings, join
from evaluator.ratings.scales import Cell, ScaleOptions, read_scores, refuse_strays
from evaluator.tables import Row, Table, column_name, read_table
from evaluator.tables.values import shown

MAX_RATERS = 500
MAX_CELLS = 10_000_000  # raters times items

_LONG = ("item", "rater", "score")
_IDS = ("item", "id", "item_id")
_KINDS = ("human", "model")


@dataclass(frozen=True, slots=True)
class Layout:
    """What the user says about a table."""

    reference: Sequence[str] = ()  # the raters who form the reference
    columns: Sequence[str] = ()  # those that describe the items
    unread: Sequence[str] = ()  # raters whose cells need not be scores
    scale: ScaleOptions = field(default_factory=ScaleOptions)


@dataclass(frozen=True, slots=True)
class _Entry:
    item: str
    rater: str
    human: bool
    cell: Cell


def read_ratings(path: Path, layout: Layout) -> Ratings:
    reference, columns, options = layout.reference, layout.columns, layout.scale
    table = read_table(path, (*_LONG, *_IDS, "kind", "cluster", *reference, *columns))
    described = [*columns, *({"cluster"} & set(table.columns))]
    table.require(*described)
    if not table.rows:
        raise InputError(f"{table.where}: no ratings below the header.")
    if "rater" in table.columns or ("score" in table.columns and not reference):
        table.require(*_LONG)
        ids = [_required(row, "item") for row in table.rows]
        entries = list(_long(table, ids, reference))
    else:
        ids = _wide_ids(table)
        entries = list(_wide(table, ids, reference, described))
    items = _items(table, ids, described)
    raters = len({entry.rater for entry in entries})
    if raters > MAX_RATERS or raters * len(items) > MAX_CELLS:
        raise InputError(
            f"{table.where}: {raters:,} raters of {len(items):,} items. The limits are "
            f"{MAX_RATERS} raters, and {MAX_CELLS:,} for raters times items."
        )
    unread = find_raters(layout.unread, dict.fromkeys(entry.rater for entry in entries), path)
    cells = [(entry.cell[0], "") if entry.rater in unread else entry.cell for entry in entries]
    scale, scores = read_scores(cells, options, table.where)
    if not scale.nominal and not options.bounds:
        numbers = np.array(scores, float)
        refuse_strays(cells, numbers, numbers[[entry.human for entry in entries]])
    sides: dict[bool, list[Rating]] = {True: [], False: []}
    for entry, score in zip(entries, scores, strict=True):
        sides[entry.human].append(Rating(Rater(entry.rater), entry.item, score))
    return join(scale, items, humans=sides[True], models=sides[False])


def find_raters(names: Iterable[str], known: Collection[str], where: object) -> list[str]:
    """A wide table's raters go by their column's name, so the heading as typed finds them too."""
    found = []
    for name in names:
        found.append(name if name in known else column_name(name))
        if found[-1] not in known:
            hint = suggestion(name, list(known)) or f" It has {shown(', '.join(known))}."
            raise InputError(f"{where}: no rater {shown(name)}.{hint}")
    return found


def _long(table: Table, ids: Sequence[str], reference: Sequence[str]) -> Iterator[_Entry]:
    for row in table.rows:
        _required(row, "rater")
    raters = table.names("rater")
    chosen = find_raters(reference, dict.fromkeys(raters), table.where)
    rated: dict[tuple[str, str], Row] = {}
    kinds: dict[str, tuple[str, Row]] = {}
    for item, rater, row in zip(ids, raters, table.rows, strict=True):
        if (first := rated.setdefault((item, rater), row)) is not row:
            raise InputError(
                f"{row.where}: {shown(rater)} already rated item {shown(item)} in "
                f"{_place(first)}. Keep one of the two."
            )
        kind = row.text("kind").lower() if "kind" in table.columns else "human"
        if kind not in _KINDS:
            raise InputError(f'{row.where}: "kind" is {shown(kind)}. Write human or model.')
        earlier, first = kinds.setdefault(rater, (kind, row))
        if earlier != kind:
            raise InputError(
                f"{row.where}: {shown(rater)} is a {kind} here, but a {earlier} in "
                f"{_place(first)}. Give each rater one kind."
            )
        human = rater in chosen if chosen else kind == "human"
        yield _Entry(item, rater, human, (row, "score"))


def _wide_ids(table: Table) -> list[str]:
    column = next((name for name in _IDS if name in table.columns), None)
    if column is None:
        return [f"no. {number}" for number in range(1, len(table.rows) + 1)]
    rows: dict[str, Row] = {}
    for row in table.rows:
        item = _required(row, column)
        if (first := rows.setdefault(item, row)) is not row:
            raise InputError(
                f"{row.where}: item {shown(item)} is also in {_place(first)}. Keep one of the two."
            )
    return list(rows)


def _wide(
    table: Table, ids: Sequence[str], reference: Sequence[str], described: Collection[str]
) -> Iterator[_Entry]:
    if not reference:
        raise InputError(
            f'{table.where}: no columns "item", "rater" and "score". If each rater has a column, '
            "name the humans' columns with --reference."
        )
    humans = [column_name(name) for name in reference]
    table.require(*humans)
    raters = [name for name in table.columns if name in humans or name not in (*_IDS, *described)]
    for item, row in zip(ids, table.rows, strict=True):
        for rater in raters:
            yield _Entry(item, rater, rater in humans, (row, rater))


def _items(table: Table, ids: Sequence[str], described: Sequence[str]) -> list[Item]:
    """An item's cluster or group may be given on any of its rows, but they must not disagree."""
    values: dict[str, dict[str, str]] = {item: {} for item in ids}
    for item, row in zip(ids, table.rows, strict=True):
        for column in described:
            if (text := row.text(column)) and values[item].setdefault(column, text) != text:
                raise InputError(
                    f"{row.where}: {shown(column)} is {shown(text)}, but an earlier row of item "
                    f"{shown(item)} has {shown(values[item][column])}. Give each item one value."
                )
    return [Item(item, cells.get("cluster", ""), cells) for item, cells in values.items()]


def _required(row: Row, column: str) -> str:
    if text := row.text(column):
        return text
    raise InputError(f'{row.where}: "{column}" is empty. Fill it in, or delete the row.')


def _place(row: Row) -> str:
    return row.where.rpartition(", ")[2]
