"""Parquet files, Arrow files and hub data sets."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.records import Record, table_from_records
from evaluator.tables.table import Table, column_names

if TYPE_CHECKING:
    import pyarrow as pa

_BATCH_ROWS = 256  # few, since one repeated value can unpack to far more than the file declares


def read_parquet(path: Path) -> Table:
    import pyarrow.parquet as pq

    problem = "damaged, or not Parquet. Export it again."
    with limits.parsing(path, problem), pq.ParquetFile(path) as file:
        metadata = file.metadata
        limits.check_shape(metadata.num_rows, len(file.schema_arrow), path)
        groups = map(metadata.row_group, range(metadata.num_row_groups))
        limits.check_size(sum(group.total_byte_size for group in groups), f"{path}, unpacked")
        return _table(file.schema_arrow, file.iter_batches(_BATCH_ROWS), str(path))


def read_arrow(path: Path) -> Table:
    import pyarrow as pa

    with limits.parsing(path, "damaged, or not Arrow. Export it again."), path.open("rb") as file:
        if file.peek().startswith(b"ARROW1"):
            reader = pa.ipc.open_file(file)
            batches = map(reader.get_batch, range(reader.num_record_batches))
        else:
            batches = reader = pa.ipc.open_stream(file)
        return _table(reader.schema, batches, str(path))


def read_hub_table(name: str) -> Table:
    """`owner/name`, `owner/name:split` or `owner/name:config:split`; or a folder of that form."""
    repository, *parts = name.split(":")
    if len(parts) > 2 or not repository:
        raise InputError(f"{name}: write owner/name, owner/name:split or owner/name:config:split.")
    config, split = ["", "", *parts][-2:]

    import datasets

    with limits.parsing(name, "cannot load this data set. Check its name and your access to it."):
        is_csv = datasets.load_dataset_builder(repository, config or None).name == "csv"
        # Left to itself, it would read the id 007 as 7, and the label "None" as a gap.
        as_text = {"converters": dict.fromkeys(range(limits.MAX_COLUMNS), str), "na_filter": False}
        splits = datasets.load_dataset(repository, config or None, **as_text if is_csv else {})
        if not split and len(splits) == 1:
            [split] = splits
        if split not in splits:
            stem = f"{repository}:{config}" if config else repository
            choices = ", ".join(f"{stem}:{choice}" for choice in splits)
            raise InputError(f"{name}: name one of its splits: {choices}.")
        data = splits[split].data
        limits.check_shape(data.num_rows, data.num_columns, name)
        return _table(data.schema, data.to_batches(), name)


def _table(schema: "pa.Schema", batches: Iterable["pa.RecordBatch"], where: str) -> Table:
    columns = tuple(filter(None, column_names(schema.names, where)))
    # Every limit is checked before the slow step, which makes Python objects.
    checked, rows, size = [], 0, 0
    for batch in batches:
        rows, size = rows + batch.num_rows, size + batch.nbytes
        limits.check_shape(rows, len(columns), where)
        limits.check_size(size, f"{where}, unpacked")
        batch.validate(full=True)  # pyarrow trusts offsets, so a damaged one could crash it
        checked.append(batch)
    records = _records(checked, _class_labels(schema), where)
    return Table(where, columns, table_from_records(records, where).rows)


def _class_labels(schema: "pa.Schema") -> dict[str, dict[int, str]]:
    """`datasets` stores a label as its position in a list, so a score of 1 may be stored as 0."""
    described = json.loads((schema.metadata or {}).get(b"huggingface", "{}"))
    return {
        column: dict(enumerate(feature["names"]))
        for column, feature in described.get("info", {}).get("features", {}).items()
        if column in schema.names and "_type" in feature and feature["_type"] == "ClassLabel"
    }


def _records(
    batches: list["pa.RecordBatch"], labels: dict[str, dict[int, str]], where: str
) -> Iterator[Record]:
    records = (record for batch in batches for record in batch.to_pylist(maps_as_pydicts="strict"))
    for number, record in enumerate(records, 1):
        for column, names in labels.items():
            record[column] = names.get(record[column])
        yield f"{where}, row {number}", record
