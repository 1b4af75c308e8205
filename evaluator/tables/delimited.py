"""CSV and TSV files."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from pathlib import Path

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.grid import HEADER_SEARCH_ROWS, Line, find_header, table_from_grid
from evaluator.tables.table import Table

_EXCEL_HINT = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)
_CONTENT = re.compile(r"[^,;|\s]")
_TEXT_LINE = re.compile(r".+\n?|\n")
_SAMPLE_CHARACTERS = 2**20


def read_delimited(path: Path, known: frozenset[str]) -> Table:
    text = limits.read_text(path, 'Save it as UTF-8 (in Excel, "CSV UTF-8").')
    if not _CONTENT.search(text):
        raise InputError(f"{path}: every cell is empty.")
    csv.field_size_limit(limits.MAX_BYTES)  # the default is shorter than some documents
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        candidates = "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|"
        sample = text[:_SAMPLE_CHARACTERS]
        delimiter = max(candidates, key=lambda candidate: _fit(sample, candidate, known))
    _refuse_early(text, delimiter, path)
    return table_from_grid(_lines(text, delimiter, path), str(path), known, delimiter)


def _refuse_early(text: str, delimiter: str, path: Path) -> None:
    """Counting is far quicker than building rows. The margins allow for quoted text and titles."""
    if text.count(delimiter) > 2 * limits.MAX_VALUES:
        raise limits.too_many(limits.MAX_VALUES, "cells", path)
    most = limits.MAX_ROWS + HEADER_SEARCH_ROWS
    if text.count("\n") > most:
        filled = filter(any, islice(_split(text, delimiter, strict=False), 2 * most))
        if next(islice(filled, most, None), None):
            raise limits.too_many(limits.MAX_ROWS, "rows", path)


def _fit(sample: str, delimiter: str, known: frozenset[str]) -> tuple[int, int, int]:
    """How well `delimiter` explains the text: known headings, then rows as long as the header."""
    top: list[Line] = []
    with suppress(InputError):
        top.extend(islice(_lines(sample, delimiter, "", strict=False), HEADER_SEARCH_ROWS))
    if not top:
        return 0, 0, 0
    header = find_header(top, known)
    length = len(top[header.index][1])
    # Every text fits one column, so that is no evidence for a delimiter.
    alike = sum(len(cells) == length for _, cells in top[header.index :]) if length > 1 else 0
    return header.matches, alike, length


def _split(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    lines = map(itemgetter(0), _TEXT_LINE.finditer(text))  # StringIO would copy the text fourfold
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _lines(text: str, delimiter: str, where: object, strict: bool = True) -> Iterator[Line]:
    number = 0
    try:
        for number, fields in enumerate(_split(text, delimiter, strict), 1):
            cells = list(map(str.strip, fields))
            if any(cells):
                yield number, cells
            elif number > 2 * limits.MAX_ROWS:
                raise limits.too_many(limits.MAX_ROWS, "rows", where)
    except csv.Error as error:
        raise InputError(
            f"{where}, row {number + 1}: a double quote is not closed at the end of its cell. "
            'Put quotes around the whole cell, and write each quote inside it as "".'
        ) from error
