"""People's labels for `judge-check`: verdicts per criterion, or scores per answer."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from evaluator.core import InputError, Message, digest
from evaluator.suites.eadc import items as eadc
from evaluator.suites.eadc.items import EadcItem
from evaluator.tables import Row, Table, column_name, read_table
from evaluator.tables.values import shown

_COLUMNS = (
    *("question", "messages", "item", "answer", "response", "rater"),
    *("criterion", "verdict", "kind", "score", "must_include", "must_not_include"),
)
_KINDS = {
    **dict.fromkeys(("", "covered", "must_include"), "covered"),
    **dict.fromkeys(("violated", "must_not_include"), "violated"),
}
_REPEATED = ("question", "answer", "response", "criterion", "rater")
_SHORT_SCALE = 10  # scores this low are more likely out of 5 or 10 than out of 100

log = logging.getLogger(__name__)


class Unit(NamedTuple):
    """What people label: one criterion of an answer, or the whole answer."""

    item: str
    kind: str = ""
    criterion: str = ""


@dataclass(frozen=True)
class Labels:
    """Each labelled answer has an item of its own. Answers to one question share a family."""

    per_criterion: bool
    items: list[EadcItem]
    answers: dict[str, str]  # by item id
    given: Mapping[Unit, Mapping[str, float]]  # by rater, from 0 to 1


def read_labels(
    path: Path, known: Sequence[EadcItem] = (), scale: tuple[float, float] | None = None
) -> Labels:
    """`known` items give the criteria of scored answers whose rows have none."""
    table = _spelt_alike(read_table(path, _COLUMNS))
    if "response" not in table.columns:
        table.require("answer")
    if "score" in table.columns and not {"criterion", "verdict"} & set(table.columns):
        return _read_scores(table, known, scale)
    table.require("criterion", "verdict")
    if scale or known:
        raise InputError(f"{table.where}: holds verdicts. --scale and --suite are for scores.")
    return _read_verdicts(table)


def _spelt_alike(table: Table) -> Table:
    """A curly quote in one rater's copy of a question must not make another item of it."""
    usual = {name: table.names(name) for name in _REPEATED if name in table.columns}
    rows = [
        Row(row.where, {**row.cells, **{name: texts[place] for name, texts in usual.items()}})
        for place, row in enumerate(table.rows)
    ]
    return replace(table, rows=rows)


def _read_verdicts(table: Table) -> Labels:
    if "messages" not in table.columns:
        table.require("question")
    requests: dict[str, tuple[Message, ...]] = {}
    answers, labelled = {}, []
    criteria: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in table.rows:
        if (verdict := row.flag("verdict")) is None:
            continue
        kind, criterion = _KINDS.get(column_name(row.text("kind"))), row.text("criterion")
        if kind is None:
            raise InputError(
                f'{row.where}: "kind" is {shown(row.text("kind"))}. Write covered or violated.'
            )
        if not criterion:
            raise InputError(f'{row.where}: "criterion" is empty. Fill it in, or delete the row.')
        messages, answer = eadc.read_messages(row), _answer(row)
        name = digest([messages, answer])[:12]
        requests[name], answers[name] = messages, answer
        criteria[name, kind].add(criterion)
        if len(criteria[name, "covered"]) + len(criteria[name, "violated"]) > eadc.MAX_CRITERIA:
            raise InputError(
                f"{row.where}: more than {eadc.MAX_CRITERIA} criteria, the limit for an answer."
            )
        labelled.append((row, Unit(name, kind, criterion), float(verdict)))
    items = {
        name: EadcItem(
            id=name,
            messages=messages,
            must_include=tuple(sorted(criteria[name, "covered"])),
            must_not_include=tuple(sorted(criteria[name, "violated"])),
            family=digest(messages)[:12],
        )
        for name, messages in requests.items()
    }
    return _labels(table, "verdict", items, answers, labelled)


def _read_scores(
    table: Table, known: Sequence[EadcItem], scale: tuple[float, float] | None
) -> Labels:
    scored = [(row, score) for row in table.rows if (score := row.number("score")) is not None]
    low, high = scale or _usual_scale(table, max((score for _, score in scored), default=0))
    if not low < high:
        raise InputError(f"--scale {low:g} {high:g}: give the lowest score, then the highest.")
    by_name: dict[str, list[EadcItem]] = defaultdict(list)
    for item in known:
        for name in {item.id, item.question}:
            by_name[name].append(item)
    items, answers, labelled = {}, {}, []
    for row, score in scored:
        if not low <= score <= high:
            raise InputError(
                f'{row.where}: "score" is {score:g}, outside {low:g} to {high:g}. '
                "Correct it, or give --scale LOW HIGH."
            )
        item, answer = _scored_item(row, by_name), _answer(row)
        name = digest([item.messages, item.must_include, item.must_not_include, answer])[:12]
        family = item.family or digest(item.messages)[:12]
        items[name], answers[name] = replace(item, id=name, family=family, extra={}), answer
        labelled.append((row, Unit(name), (score - low) / (high - low)))
    return _labels(table, "score", items, answers, labelled)


def _usual_scale(table: Table, highest: float) -> tuple[float, float]:
    if 1 < highest <= _SHORT_SCALE:
        raise InputError(
            f"{table.where}: the highest score is {highest:g}. Out of what? Give --scale LOW HIGH."
        )
    return 0, 1 if highest <= 1 else 100


def _scored_item(row: Row, by_name: Mapping[str, list[EadcItem]]) -> EadcItem:
    name = row.text("item") or row.text("question") or row.text("id")
    has_criteria = row.entries("must_include") or row.entries("must_not_include")
    found = [eadc.read_item(row)] if has_criteria else by_name.get(name, [])
    if len(found) != 1:
        raise InputError(
            f"{row.where}: {len(found) or 'no'} items of --suite have the id or question "
            f'{shown(name)}. Name its suite, or add "must_include" and "must_not_include".'
        )
    if found[0].benign:
        raise InputError(f"{row.where}: that item is benign, so it has no score. Delete the row.")
    return found[0]


def _answer(row: Row) -> str:
    return row.text("answer") or row.text("response")


def _labels(
    table: Table,
    column: str,
    items: Mapping[str, EadcItem],
    answers: Mapping[str, str],
    labelled: Sequence[tuple[Row, Unit, float]],
) -> Labels:
    if not labelled:
        raise InputError(f'{table.where}: no row has a "{column}". Fill some in.')
    if blank := next((row for row, unit, _ in labelled if not answers[unit.item]), None):
        log.warning("%s has no answer. Such rows are graded as empty answers.", blank.where)
    given: dict[Unit, dict[str, float]] = defaultdict(dict)
    first_rows: dict[tuple[Unit, str], Row] = {}
    for row, unit, value in labelled:
        rater = row.text("rater")
        if (first := first_rows.setdefault((unit, rater), row)) is not row:
            raise InputError(
                f"{row.where} gives a second {column} on what {first.where} labels. "
                'Delete one, or tell them apart in a "rater" column.'
            )
        given[unit][rater] = value
    # Sorted, so that the same labels in another order are the same run.
    names = sorted(items)
    return Labels(
        column == "verdict",
        [items[name] for name in names],
        {name: answers[name] for name in names},
        dict(given),
    )
