"""Columns of every results table: those that name a case, and those of the user's own."""

import json
from collections.abc import Collection, Mapping, Sequence

import pyarrow as pa

from evaluator.core import Case
from evaluator.tables import Row


def case_columns(cases: Sequence[Case], judge: str, statuses: Sequence[str]) -> dict[str, pa.Array]:
    return {
        "model": pa.array([case.model for case in cases], pa.string()),
        "item": pa.array([case.item_id for case in cases], pa.string()),
        "variant": pa.array([case.variant for case in cases], pa.string()),
        "draw": pa.array([case.draw for case in cases], pa.int64()),
        "judge": pa.repeat(judge, len(cases)),
        "status": pa.array(statuses, pa.string()),
    }


def extra_columns(row: Row, known: Collection[str]) -> dict[str, str]:
    """As text, since a column of mixed types could not be saved once the models had run."""
    return {
        name: json.dumps(value, ensure_ascii=False, default=str)
        if isinstance(value, list | dict)
        else row.text(name)
        for name, value in row.cells.items()
        if name not in known
    }


def with_extras(table: pa.Table, extras: Sequence[Mapping[str, str]], rows: pa.Array) -> pa.Table:
    """Adds the items' own columns. `rows` gives each result row's item."""
    for name in dict.fromkeys(name for extra in extras for name in extra):
        values = pa.array([extra.get(name, "") for extra in extras], pa.string()).take(rows)
        while name in table.column_names:
            name = f"item_{name}"
        table = table.append_column(name, values)
    return table
