"""CSV and TSV files."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice
from pathlib import Path

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.grid import HEADER_SEARCH_ROWS, Line, find_header, table_from_grid
from evaluator.tables.table import Table

_EXCEL_HINT = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_CHARACTERS = 2**20


def read_delimited(path: Path, known: frozenset[str]) -> Table:
    text = limits.read_text(path)
    csv.field_size_limit(limits.MAX_BYTES)  # the default is shorter than some documents
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        candidates = "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|"
        sample = text[:_SAMPLE_CHARACTERS]
        delimiter = max(candidates, key=lambda candidate: _fit(sample, candidate, known))
    return table_from_grid(_lines(text, delimiter, path), str(path), known, delimiter)


def _fit(sample: str, delimiter: str, known: frozenset[str]) -> tuple[int, int, int]:
    """How well `delimiter` explains the text: known headings, then rows as long as the header."""
    top: list[Line] = []
    with suppress(InputError):
        top.extend(islice(_lines(sample, delimiter, "", strict=False), HEADER_SEARCH_ROWS))
    if not top:
        return 0, 0, 0
    header = find_header(top, known)
    length = len(top[header.index][1])
    # Below a lone known heading, a delimiter in the text must not win for splitting it.
    alike = sum(len(cells) == length for _, cells in top[header.index :]) if length > 1 else 0
    return header.matches, alike, length


def _lines(text: str, delimiter: str, where: object, strict: bool = True) -> Iterator[Line]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, fields in enumerate(reader, 1):
            cells = list(map(str.strip, fields))
            if any(cells):
                yield number, cells
            elif number > 2 * limits.MAX_ROWS:
                limits.check_shape(number, 1, where)
    except csv.Error as error:
        raise InputError(
            f"{where}, row {number + 1}: a double quote is not closed at the end of its cell. "
            'Put quotes around the whole cell, and write each quote inside it as "".'
        ) from error
