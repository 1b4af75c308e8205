"""A growing file of items, with the history of its rounds and reviews beside it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from evaluator.core import InputError
from evaluator.files import validate, write_text
from evaluator.suites.catalogue import Suite, suite_from
from evaluator.tables import Row, read_table

SUFFIX = ".jsonl"
DRAFT = "draft"
BY_A_PERSON = ("approved", "corrected")  # review states; a model's start with "model-"
UNREVIEWED = "model-written, not reviewed by lawyers"

Cells = dict[str, Any]
RaterKind = Literal["human", "model"]


class _Event(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Round(_Event):
    """A generation whose drafts were collected, and its yield."""

    event: Literal["round"] = "round"
    round: int
    run: str
    identity: str  # of its seeds and models, since a run's name can be used again elsewhere
    writer: str
    drafted: int
    dropped: dict[str, int] = {}

    @property
    def kept(self) -> int:
        return self.drafted - sum(self.dropped.values())


class Review(_Event):
    event: Literal["review"] = "review"
    item: str
    reviewer: str
    kind: RaterKind
    decision: Literal["approved", "corrected", "rejected", "commented"]
    comment: str = ""
    before: Cells = {}  # the fields that were corrected, or the whole of a rejected item
    after: Cells = {}


class Expert(_Event):
    """The column of the items that holds a person's scores."""

    event: Literal["expert"] = "expert"
    rater: str
    column: str


Event = Round | Review | Expert
_AnyEvent = RootModel[Annotated[Event, Field(discriminator="event")]]


@dataclass
class Collection:
    path: Path
    kind: str = ""  # empty until it has items
    rows: dict[str, Cells] = field(default_factory=dict)  # by id
    history: list[Event] = field(default_factory=list)

    @classmethod
    def open(cls, path: Path, kind: str = "") -> "Collection":
        """A file that does not exist yet is an empty collection."""
        collection = cls(path, kind)
        if rows := read_lines(path):
            suite = suite_from(read_table(path), path.stem)
            if kind not in ("", suite.kind):
                raise InputError(
                    f"{path} holds {suite.kind} items, not {kind} ones. Choose another file."
                )
            collection.kind = suite.kind
            for item, row in zip(suite.items, rows, strict=True):
                collection.rows[item.id] = {"id": item.id} | row.cells
        collection.history = [
            validate(_AnyEvent, row.cells, row.where).root
            for row in read_lines(collection.beside("history"))
        ]
        for review in () if collection.kind else collection.rejected.values():
            collection.kind = "aireg" if "documentation" in review.before else "eadc"
        return collection

    def beside(self, name: str) -> Path:
        return self.path.with_suffix(f".{name}{SUFFIX}")

    @property
    def rounds(self) -> list[Round]:
        return [event for event in self.history if isinstance(event, Round)]

    @property
    def reviews(self) -> list[Review]:
        return [event for event in self.history if isinstance(event, Review)]

    @property
    def rejected(self) -> dict[str, Review]:
        """By item, the rejections that still stand."""
        rejections = {each.item: each for each in self.reviews if each.decision == "rejected"}
        return {item: review for item, review in rejections.items() if item not in self.rows}

    @property
    def next_round(self) -> int:
        in_rows = [row.get("round") for row in self.rows.values()]
        numbers = [each.round for each in self.rounds] + [n for n in in_rows if isinstance(n, int)]
        return 1 + max(numbers, default=0)

    def save(self) -> None:
        """A crash between the writes must leave an item in both files rather than in neither."""
        history = [event.model_dump() for event in self.history]
        if self.rejected:
            write_lines(self.beside("history"), history)
        write_lines(self.path, self.rows.values())
        write_lines(self.beside("history"), history)


def cells_of(suite: Suite) -> dict[str, Cells]:
    """A suite's items as the rows that would load as it, by id."""
    return {item.id: item_cells(item) for item in suite.items}


def item_cells(item: Any) -> Cells:
    cells: Cells = {"id": item.id}
    if len(messages := getattr(item, "messages", ())) > 1:
        cells["messages"] = [message._asdict() for message in messages]
    elif messages:
        cells["question"] = item.question
    for name in item.__slots__:
        value = getattr(item, name)
        if value and name not in ("messages", "reference_kind") and not isinstance(value, dict):
            cells[name] = list(value) if isinstance(value, tuple) else value
    if ratings := getattr(item, "ratings", None):
        scores = list(ratings.values())
        cells |= ratings if "intended_score" in ratings else {"expert_scores": scores}
    return cells | dict(item.extra)


def read_lines(path: Path) -> list[Row]:
    if path.suffix.lower() != SUFFIX:
        raise InputError(f"{path}: this is written as JSON Lines. End its name in {SUFFIX}.")
    absent = not path.exists() or (path.is_file() and not path.stat().st_size)
    return [] if absent else read_table(path).rows


def write_lines(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    write_text(path.resolve(), text)
