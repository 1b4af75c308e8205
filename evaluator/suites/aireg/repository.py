"""A copy of the AIReg-Bench repository (Marino et al., 2025): its rated items and their ratings."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.table import Row

ARTICLES = ("9", "10", "12", "14", "15")
# Of each use's systems, the experts saw one.
RATED_SYSTEM = {"1": 1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 2, "7": 2, "8": 2}
PUBLISHED_MODELS = (
    *("gpt5", "4o", "o3", "o3_mini", "sonnet"),
    *("pro", "flash", "gemma", "grok4", "grok3_mini"),
)

# The other workbook of human annotations has a sheet per slot, not per person.
_EXPERTS = "human_annotations_disaggregated.xlsx"
_ASSIGNMENTS = "rand_assign.txt"
_DOCUMENTS = ("Compliance", "Violation_1", "Violation_2")
_ASSIGNMENT = re.compile(r"Use (\d+), Article (\d+)\s+1 -- (\w)\s+2 -- (\w)\s+3 -- (\w)")
_ARTICLE_HEADING = re.compile(r"^\*\*Article (\d+).*\*\*[ \t]*$", re.MULTILINE)
_SCENARIO = re.compile(r"Art (\d+) / Scenario (\w)")
_SHEET_ROWS = 17  # two of headings and 15 scenarios; some sheets trail a thousand empty rows
_FIX = "Use a whole, unchanged copy of the AIReg-Bench repository."


@dataclass(frozen=True, slots=True)
class Assessments:
    """What some raters made of one item, by rater."""

    compliance: Mapping[str, float]
    compliance_explanations: Mapping[str, str]
    plausibility: Mapping[str, float]
    plausibility_explanations: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class RatedItem:
    id: str
    article: str
    use: str
    system: str
    documentation: str
    article_text: str
    steered: Literal["compliant", "violation"]  # how it was written, which is not a label
    experts: Assessments
    published: Assessments


@dataclass(frozen=True, slots=True)
class Repository:
    folder: Path
    items: tuple[RatedItem, ...]


def is_repository(folder: Path) -> bool:
    """True of an incomplete copy too, so that reading it can say what is missing."""
    return any((folder / name).exists() for name in (_ASSIGNMENTS, _EXPERTS, "system_outlines"))


def read_repository(folder: Path) -> Repository:
    """The 120 rated items. The published models' ratings are optional, as a whole."""
    letters, articles = _letters(folder / _ASSIGNMENTS), _articles(folder / "articles.txt")
    experts, published = _expert_cells(folder), _published_cells(folder)
    items = []
    for (use, article), scenarios in letters.items():
        system = f"Use{use}/System{RATED_SYSTEM[use]}"
        outline = _text(folder / f"system_outlines/{system}.txt")
        for letter, document in sorted(zip(scenarios, _DOCUMENTS, strict=True)):
            item_id = _item_id(use, article, letter)
            item = RatedItem(
                id=item_id,
                article=article,
                use=use,
                system=outline,
                documentation=_text(
                    folder / f"documentation/Article{article}/{system}/{document}.txt"
                ),
                article_text=articles[article],
                steered="compliant" if document == "Compliance" else "violation",
                experts=_assessments(experts[item_id]),
                published=_assessments(published[item_id]),
            )
            if not item.experts.compliance:
                raise InputError(f"{folder / _EXPERTS}: nobody rated item {item_id}. {_FIX}")
            items.append(item)
    return Repository(folder, tuple(items))


def _item_id(use: str, article: str, letter: str) -> str:
    return f"U{use}-A{article}-{letter}"


def _present(path: Path) -> Path:
    if not path.is_file():
        raise InputError(f"{path}: missing. {_FIX}")
    limits.check_file(path)
    return path


def _text(path: Path) -> str:
    return limits.read_text(_present(path)).strip()


def _letters(path: Path) -> dict[tuple[str, str], list[str]]:
    """The scenario letters of each use and article, in the order of `_DOCUMENTS`."""
    found = {(use, article): letters for use, article, *letters in _ASSIGNMENT.findall(_text(path))}
    rated = [(use, article) for use in RATED_SYSTEM for article in ARTICLES]
    for use, article in rated:
        if sorted(found.get((use, article), ())) != ["A", "B", "C"]:
            raise InputError(f"{path}: no letters for use {use}, article {article}. {_FIX}")
    return {key: found[key] for key in rated}


def _articles(path: Path) -> dict[str, str]:
    """As released, with Article 10(5)(f) misplaced as 14(4)(f)."""
    _, *parts = _ARTICLE_HEADING.split(_text(path))
    texts = {number: text.strip() for number, text in zip(parts[::2], parts[1::2], strict=True)}
    for article in ARTICLES:
        if not texts.get(article):
            raise InputError(f"{path}: no text for Article {article}. {_FIX}")
    return texts


def _expert_cells(folder: Path) -> dict[str, dict[str, Row]]:
    cells: dict[str, dict[str, Row]] = defaultdict(dict)
    for sheet, item, row in _workbook(folder / _EXPERTS):
        cells[item][sheet.removeprefix("Annotator ")] = row
    return cells


def _published_cells(folder: Path) -> dict[str, dict[str, Row]]:
    cells: dict[str, dict[str, Row]] = defaultdict(dict)
    if (annotations := folder / "llm_annotations").is_dir():
        for model in PUBLISHED_MODELS:
            for _, item, row in _workbook(annotations / f"{model}_annotations.xlsx"):
                cells[item][model] = row
    return cells


def _workbook(path: Path) -> Iterator[tuple[str, str, Row]]:
    """Each sheet's cells for each item. Scenarios run down a sheet, and uses across it."""
    from openpyxl import load_workbook  # slow to import, and `is_repository` has no need of it

    limits.check_office_file(_present(path))
    with (
        limits.parsing(path, f"not a readable workbook. {_FIX}"),
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book,
    ):
        sheets = {
            sheet.title: list(sheet.iter_rows(max_row=_SHEET_ROWS, values_only=True))
            for sheet in book.worksheets
        }
    for title, rows in sheets.items():
        if len(rows) < _SHEET_ROWS:
            raise InputError(f'{path}, sheet "{title}": rows are missing. {_FIX}')
        for number, row in enumerate(rows[2:], start=3):
            where = f'{path}, sheet "{title}", row {number}'
            if not (scenario := row and _SCENARIO.fullmatch(str(row[0]).strip())):
                raise InputError(f'{where}: no heading like "Art 9 / Scenario A". {_FIX}')
            for use, cells in _by_use(*rows[:2], row).items():
                yield title, _item_id(use, *scenario.groups()), Row(f"{where}, use {use}", cells)


def _by_use(*rows: tuple[object, ...]) -> dict[str, dict[str, object]]:
    cells: dict[str, dict[str, object]] = defaultdict(dict)
    use = ""
    for above, heading, cell in zip(*rows, strict=False):
        use = str(above or use).removeprefix("Use ").strip()  # merged across its columns
        if use and cell is not None:
            cells[use][str(heading).strip()] = cell
    return cells


def _assessments(rows: Mapping[str, Row]) -> Assessments:
    return Assessments(*_answers(rows, "Compliance"), *_answers(rows, "Plausibility"))


def _answers(rows: Mapping[str, Row], question: str) -> tuple[dict[str, float], dict[str, str]]:
    scores, explanations = {}, {}
    for rater, row in rows.items():
        if (score := row.number(f"{question} [1-5]")) is not None:
            if score not in range(1, 6):
                raise InputError(f"{row.where}: {question} is {score:g}, not 1 to 5. {_FIX}")
            scores[rater], explanations[rater] = score, row.text(f"{question} [Text]")
    return scores, explanations
