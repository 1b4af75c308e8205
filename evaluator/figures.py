"""A figure is one measured number with its interval: a row of `scores.csv`."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from evaluator.files import replacing

ALL = "all"
SCHEMA = pa.schema(
    [(name, pa.string()) for name in ("suite", "model", "variant", "judge", "group", "metric")]
    + [(name, pa.float64()) for name in ("value", "low", "high")]
    + [("n", pa.int64()), ("failed", pa.int64()), ("note", pa.string())]
)
CSV_COLUMNS = [name for name in SCHEMA.names if name != "note"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Figure:
    suite: str
    model: str
    variant: str = ""
    judge: str = ""
    group: str = ALL
    metric: str
    value: float | None
    low: float | None = None
    high: float | None = None
    n: int
    failed: int = 0
    note: str = ""  # why the value is undefined


def group_name(values: Mapping[str, object]) -> str:
    return ";".join(f"{column}={value}" for column, value in values.items()) or ALL


def figures_table(figures: Iterable[Figure]) -> pa.Table:
    rows = list(figures)
    return pa.table({name: [getattr(row, name) for row in rows] for name in SCHEMA.names}, SCHEMA)


def write_figures(figures: Iterable[Figure], path: Path) -> None:
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(CSV_COLUMNS)
        writer.writerows(
            # A good threshold can lie within a millionth of 0 or 1.
            [csv_cell(getattr(row, name), exact=row.metric == "threshold") for name in CSV_COLUMNS]
            for row in figures
        )


def csv_cell(value: object, exact: bool = False) -> object:
    if isinstance(value, float) and not exact:
        return round(value, 6) + 0.0  # adding zero turns -0.0 into 0.0
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"  # a spreadsheet would run it as a formula
    return value
