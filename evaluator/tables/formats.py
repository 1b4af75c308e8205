"""Choose a reader by the file's extension."""

from collections.abc import Collection
from pathlib import Path

from evaluator.core import InputError
from evaluator.tables.columnar import read_arrow, read_parquet
from evaluator.tables.delimited import read_delimited
from evaluator.tables.limits import check_file
from evaluator.tables.records import read_json, read_yaml_list
from evaluator.tables.table import Table, column_name

SUFFIXES = (
    *(".csv", ".tsv", ".xlsx", ".xlsm", ".jsonl", ".ndjson", ".json", ".yaml", ".yml"),
    *(".parquet", ".arrow", ".feather"),
)


def read_table(path: Path, known: Collection[str] = (), sheet: str | None = None) -> Table:
    """The rows of a file. `known` column names help to find the header, delimiter and sheet."""
    check_file(path)
    names = frozenset(map(column_name, known))
    match path.suffix.lower():
        case ".xlsx" | ".xlsm":
            from evaluator.tables.workbooks import read_workbook  # openpyxl is slow to import

            return read_workbook(path, names, sheet)
        case _ if sheet is not None:
            raise InputError(f'{path}: only an .xlsx workbook can have a sheet "{sheet}".')
        case ".csv" | ".tsv":
            return read_delimited(path, names)
        case ".jsonl" | ".ndjson" | ".json":
            return read_json(path, names)
        case ".yaml" | ".yml":
            return read_yaml_list(path, names)
        case ".parquet":
            return read_parquet(path)
        case ".arrow" | ".feather":
            return read_arrow(path)
    raise InputError(f"{path}: not a known kind of table. Save it as one of {', '.join(SUFFIXES)}.")
