"""Reads a filled workbook. Rows are known by their codes, so their order does not matter."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from evaluator.authoring.collection import RaterKind
from evaluator.authoring.review import cells
from evaluator.authoring.review.cells import mark
from evaluator.authoring.review.forms import Form, Purpose
from evaluator.core import InputError
from evaluator.files import validate
from evaluator.tables import Row, column_name, read_table
from evaluator.tables.values import shown

Known = TypeVar("Known")
_SHORTEST_TELLING_TEXT = 40


class _About(BaseModel):
    purpose: Purpose
    source: str


class Marks(BaseModel):
    """Of a row's texts when it was exported: as its cells showed them, and as they were."""

    shown: dict[str, str]
    whole: dict[str, str]


@dataclass(frozen=True, slots=True)
class FilledRow:
    row: Row
    marks: Marks

    @property
    def edited(self) -> list[str]:
        return [name for name, was in self.marks.shown.items() if mark(self.row.text(name)) != was]

    def changed_in(self, current: Mapping[str, str]) -> list[str]:
        """The fields that the source no longer has as they were exported."""
        return [name for name, text in current.items() if mark(text) != self.marks.whole.get(name)]

    def choice(self, name: str, choices: Sequence[str]) -> str:
        if (typed := self.row.text(name).lower()) not in ("", *choices):
            raise InputError(
                f'{self.row.where}: "{name}" is {shown(typed)}. '
                f"Choose one of {', '.join(choices)}, or leave it empty."
            )
        return typed


@dataclass
class Outcome:
    """What an import did, in rows."""

    files: list[Path]
    recorded: int = 0
    repeated: int = 0  # an earlier import had recorded these
    blank: int = 0
    conflicts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Filled:
    path: Path
    purpose: Purpose
    source: str
    reviewer: str
    kind: RaterKind
    marks: Mapping[str, Marks]  # by code

    def rows(
        self, form: Form, known: Mapping[str, Known], outcome: Outcome
    ) -> Iterator[tuple[FilledRow, Known]]:
        """Each row with something in it, and what its code stands for among `known`."""
        uses = {column_name(column.heading): column.use for column in form.columns}
        table = read_table(self.path, ["code", *uses], cells.ROWS)
        table.require("code", *uses)
        if added := [name for name in table.columns if name not in ("code", *uses)]:
            outcome.notes.append(f"{table.where}: the added column {shown(added[0])} is not read.")
        owners = {(name, was) for marks in self.marks.values() for name, was in marks.shown.items()}
        for row in table.rows:
            code = row.text("code")
            filled = FilledRow(row, self.marks.get(code, Marks(shown={}, whole={})))
            edited = filled.edited
            texts = {
                (n, mark(row.text(n))) for n in edited if len(row.text(n)) > _SHORTEST_TELLING_TEXT
            }
            if len(texts & owners) > 1:
                raise InputError(
                    f"{row.where}: its texts belong to another code, as after sorting only some "
                    "columns. Undo that, and sort whole rows."
                )
            if ignored := [name for name in edited if uses[name] == "read"]:
                outcome.notes.append(f'{row.where}: the edit of "{ignored[0]}" is not imported.')
            answered = any(row.text(name) for name, use in uses.items() if use == "fill")
            if code not in self.marks:
                outcome.conflicts.append(f"{row.where}: {shown(code)} is no code of this workbook.")
            elif not answered and len(edited) == len(ignored):
                outcome.blank += 1
            elif code not in known:
                outcome.conflicts.append(f"{row.where}: {self.source} no longer has this row.")
            else:
                yield filled, known[code]


def read_filled(path: Path, reviewer: str = "", kind: RaterKind | None = None) -> Filled:
    """`reviewer` and `kind` supply what the workbook's first sheet leaves empty."""
    try:
        record = read_table(path, ("key", "value"), cells.RECORD).rows
    except InputError as error:
        raise InputError(f"{error} Give a workbook that `review export` made.") from error
    values = {row.text("key"): row.data("value") for row in record}
    about = validate(_About, values.pop("about", {}), f"{path}, sheet {cells.RECORD}")
    start = read_table(path, ("topic", "details"), cells.START)
    given = {row.text("topic"): row.text("details") for row in start.rows}
    name = _agreed(start.where, cells.NAME, given.get(cells.NAME, ""), reviewer, "--rater NAME")
    stated = given.get(cells.FILLED_BY, "").lower()
    stated = _agreed(
        start.where, cells.FILLED_BY, cells.KINDS.get(stated, stated), kind, "--by human|model"
    )
    if stated not in cells.KINDS.values():
        raise InputError(f'{start.where}: "{cells.FILLED_BY}" must be "a person" or "a model".')
    marks = {code: validate(Marks, value, f"{path}, {code}") for code, value in values.items()}
    made_by: RaterKind = "human" if stated == "human" else "model"
    return Filled(path, about.purpose, about.source, name, made_by, marks)


def _agreed(where: str, topic: str, written: str, typed: str | None, option: str) -> str:
    if written and typed and written != typed:
        raise InputError(
            f'{where}: "{topic}" says {shown(written)}, not {shown(typed)}. Correct one of them.'
        )
    if not (value := written or typed):
        raise InputError(f'{where}: "{topic}" is empty. Fill it in, or give {option}.')
    return value
