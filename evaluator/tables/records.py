"""Tables whose rows name their own cells: JSON, JSON Lines and YAML."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

import yaml

from evaluator.core import InputError
from evaluator.files import read_yaml
from evaluator.tables import limits
from evaluator.tables.table import Row, Table, column_name, column_names
from evaluator.tables.values import JSON, check_nested, json_fault, shown, tidy

# Files joined end to end can have a byte order mark between two rows.
_NEXT_VALUE = re.compile(r"[^\s\ufeff]")

Record = tuple[str, object]  # where it is, and what should be a mapping


def read_json(path: Path, known: frozenset[str]) -> Table:
    """People mix up .json and .jsonl, so either may hold one list or a series of objects."""
    text = limits.read_text(path)
    limits.check_shape(text.count("\n{"), 1, path)  # far quicker than parsing up to the limit
    values = _json_values(text, str(path))
    first = list(islice(values, 2))
    if len(first) < 2:
        return _table_from_document(first[0][1] if first else None, str(path), known)
    return table_from_records(chain(first, values), str(path))


def read_yaml_list(path: Path, known: frozenset[str]) -> Table:
    check_nested(read_yaml(path), str(path))
    return _table_from_document(yaml.load(path.read_bytes(), _AsTypedLoader), str(path), known)


def table_from_records(records: Iterable[Record], where: str) -> Table:
    columns: dict[str, None] = {}
    rows = []
    keys: tuple[object, ...] = ()
    names: list[str] = []
    for count, (place, record) in enumerate(records, 1):
        if not isinstance(record, dict):
            raise InputError(f'{place}: {shown(record)} is not a row. Write {{"column": value}}.')
        check_nested(record, place)
        if tuple(record) != keys:
            keys, names = tuple(record), column_names(record, place)
            columns.update(dict.fromkeys(filter(None, names)))
            limits.check_shape(0, len(columns), where)
        if count > limits.MAX_ROWS:
            raise limits.too_many(limits.MAX_ROWS, "rows", where)
        cells = {
            name: cell
            for name, value in zip(names, record.values(), strict=True)
            if (cell := tidy(value) if isinstance(value, str) else value) not in ("", None)
            and cell == cell  # pandas writes NaN for an empty cell
        }
        if "" in cells:
            raise InputError(f"{place}: {shown(cells[''])} has an empty key. Name it.")
        if cells:
            rows.append(Row(place, cells))
    return Table(where, tuple(columns), rows)


def _table_from_document(document: object, where: str, known: frozenset[str]) -> Table:
    if isinstance(document, dict):
        lists = [value for value in document.values() if _is_list_of_rows(value)]
        is_row = any(column_name(str(key)) in known for key in document)
        wraps_rows = len(lists) == 1 and not is_row and (known or len(document) == 1)
        document = lists[0] if wraps_rows else [document]
    if not isinstance(document, list):
        raise InputError(f"{where}: holds no rows. Write a list with one mapping for each row.")
    limits.check_shape(len(document), 1, where)
    entries = ((f"{where}, entry {number}", entry) for number, entry in enumerate(document, 1))
    return table_from_records(entries, where)


def _is_list_of_rows(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _json_values(text: str, where: str) -> Iterator[Record]:
    line, start, end = 1, 0, 0
    while found := _NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        place = f"{where}, line {line}"
        try:
            value, end = JSON.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{place}: not valid JSON: {json_fault(error)}.") from error
        yield place, value


class _AsTypedLoader(yaml.CSafeLoader):
    """YAML's default reads the id 010 as 8, the language no as false and 1.10 as 1.1."""

    def construct_as_typed(self, node: yaml.ScalarNode) -> object:
        with suppress(ValueError):
            if json.dumps(value := json.loads(node.value)) == node.value:
                return value
        return node.value


for _tag in ("bool", "int", "float", "timestamp"):
    _AsTypedLoader.add_constructor(f"tag:yaml.org,2002:{_tag}", _AsTypedLoader.construct_as_typed)
