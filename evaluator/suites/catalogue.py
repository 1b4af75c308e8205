"""From what a user calls a suite to its items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluator.core import InputError
from evaluator.files import BUNDLED, suggestion
from evaluator.models.config import HUB_ID
from evaluator.suites.aireg import items as aireg
from evaluator.suites.aireg.download import fetch_repository
from evaluator.suites.aireg.repository import is_repository
from evaluator.suites.eadc import bundled
from evaluator.suites.eadc import items as eadc
from evaluator.tables import SUFFIXES, Table, read_hub_table, read_table


@dataclass(frozen=True)
class Suite:
    label: str
    kind: str  # names its task
    items: Sequence[Any]


def _aireg_starter() -> list[aireg.AiregItem]:
    return list(map(aireg.read_item, read_table(BUNDLED / "data/suites/aireg-starter.yaml").rows))


BUNDLED_SUITES: dict[str, tuple[str, Callable[[], Sequence[Any]]]] = {
    "eadc-starter": ("eadc", bundled.starter),
    "eadc-core": ("eadc", bundled.core),
    "eadc-lite": ("eadc", bundled.lite),
    "eadc-full": ("eadc", bundled.full),
    "aireg-starter": ("aireg", _aireg_starter),
    "aireg-bench": ("aireg", lambda: aireg.repository_items(fetch_repository())),
}


def load_suite(source: str) -> Suite:
    path = Path(source).expanduser()
    if source in BUNDLED_SUITES:
        kind, load = BUNDLED_SUITES[source]
        return Suite(source, kind, load())
    if path.is_dir() and is_repository(path):
        return Suite(path.resolve().name, "aireg", aireg.repository_items(path))
    if path.is_dir():
        raise InputError(f"{path} is no copy of the AIReg-Bench repository. Name a file of items.")
    if path.exists() or path.suffix.lower() in SUFFIXES:
        return suite_from(read_table(path, eadc.COLUMNS + aireg.COLUMNS), path.stem)
    if hub_id := HUB_ID.match(source):
        return suite_from(read_hub_table(source), hub_id[0].split("/")[1])
    raise InputError(
        f'suite "{source}" is no file, hub data set or bundled suite ({", ".join(BUNDLED_SUITES)}).'
        + suggestion(source, list(BUNDLED_SUITES))
    )


def suite_from(table: Table, label: str) -> Suite:
    if not table.rows:
        raise InputError(f"{table.where}: no items below the header.")
    is_aireg = "documentation" in table.columns or (
        "article" in table.columns and not {"question", "messages"} & set(table.columns)
    )
    if is_aireg:
        table.require("documentation", "article")
    elif "messages" not in table.columns:
        table.require("question")
    if not is_aireg:
        _refuse_misspelt_criteria(table)
    items = [aireg.read_item(row) if is_aireg else eadc.read_item(row) for row in table.rows]
    first_rows: dict[str, str] = {}
    for row, item in zip(table.rows, items, strict=True):
        if item.id in first_rows:
            what = f'the id "{item.id}"' if row.text("id") else "the item"
            raise InputError(f"{row.where} repeats {what} of {first_rows[item.id]}. Change one.")
        first_rows[item.id] = row.where
    return Suite(label, "aireg" if is_aireg else "eadc", items)


def _refuse_misspelt_criteria(table: Table) -> None:
    """A list under a wrong heading would be left out of the score unseen."""
    unknown = [name for name in table.columns if name not in eadc.COLUMNS]
    for column in ("must_include", "must_not_include"):
        if column not in table.columns and any(name.startswith("must") for name in unknown):
            table.require(column)
