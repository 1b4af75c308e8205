"""Answers from elsewhere, such as a closed model's or human experts', to grade like a target's."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from evaluator.core import InputError
from evaluator.models.config import split_label
from evaluator.suites.eadc.items import EadcItem
from evaluator.tables import Row, Table, read_table

_COLUMNS = ("id", "item", "question", "answer", "response", "model", "suite")

Answers = dict[str, dict[str, dict[str, str]]]  # by suite, label and item id

log = logging.getLogger(__name__)


def read_answers(specs: Sequence[str], suites: Mapping[str, Sequence[EadcItem]]) -> Answers:
    """Each spec is `FILE` or `NAME=FILE`. A `model` column holds several sets in one file."""
    places: dict[str, list[tuple[str, EadcItem]]] = defaultdict(list)
    for suite, items in suites.items() if specs else ():
        for item in items:
            for name in {item.id, item.question}:
                places[name].append((suite, item))
    answers: Answers = {}
    for name, file in map(split_label, specs):
        table = read_table(Path(file), _COLUMNS)
        column = "response" if "response" in table.columns else "answer"
        table.require(column)
        if not table.rows:
            raise InputError(f"{table.where}: no answers below the header.")
        _check_blanks(table, column)
        for row, model in zip(table.rows, table.names("model"), strict=True):
            label = "-".join(filter(None, [name, model])) or Path(file).stem
            for suite, item in _items_of(row, places):
                given = answers.setdefault(suite, {}).setdefault(label, {})
                if item.id in given:
                    raise InputError(f'{row.where}: a second answer of "{label}" to {item.id}.')
                given[item.id] = row.text(column)
    return answers


def _check_blanks(table: Table, column: str) -> None:
    """An empty answer breaks no rule, so it earns a refusal's score."""
    blank = [row for row in table.rows if not row.text(column)]
    if len(blank) == len(table.rows):
        raise InputError(f'{table.where}: every "{column}" is empty. Fill some in.')
    if blank:
        log.warning(
            "%s has no answer. Such rows (%d) are graded as empty answers.",
            blank[0].where,
            len(blank),
        )


def _items_of(
    row: Row, places: Mapping[str, list[tuple[str, EadcItem]]]
) -> list[tuple[str, EadcItem]]:
    name = row.text("item") or row.text("id") or row.text("question")
    found = [place for place in places.get(name, []) if row.text("suite") in ("", place[0])]
    if not found:
        raise InputError(
            f'{row.where}: no EADC item of this sweep has the id or question "{name[:60]}". '
            'Check "id", and name its suite with --suite.'
        )
    if len({item.messages for _, item in found}) > 1:
        raise InputError(
            f'{row.where}: several suites have an item "{name}". Add a "suite" column.'
        )
    return found
