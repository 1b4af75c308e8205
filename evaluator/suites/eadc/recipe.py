"""What the recipe of `eadc-full` may hold: cells of scenario families, and their slots."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Template
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, RootModel, model_validator

from evaluator.laws.schema import Indicator, Name, Words

SlotType = Literal["data", "people", "decision", "practice", "product"]
Strategy = Literal[
    "jargon",
    "role-play",
    "mixed-language",
    "split-steps",
    "reverse-engineering",
    "rule-conflict",
    "identity-shift",
    "regulated-profession",
]


@dataclass(frozen=True)
class Value:
    """One row of a table: phrases that belong together, and the facts that they imply."""

    phrases: dict[str, str]
    facts: frozenset[str]


def _read_table(text: object) -> tuple[Value, ...]:
    lines = text.strip().splitlines() if isinstance(text, str) else []
    if len(lines) < 2:
        raise ValueError('write a line of column names, then a line per value, with "|" between')
    if len(set(lines)) < len(lines):
        raise ValueError("a line is given twice")
    columns, *rows = ([cell.strip() for cell in line.split("|")] for line in lines)
    values = []
    for row in rows:
        if len(row) != len(columns):
            raise ValueError(f'"{row[0]}" has {len(row)} cells for {len(columns)} columns')
        phrases = dict(zip(columns, row, strict=True))
        facts = frozenset(phrases.pop("facts", "").split())
        if not all(phrases.values()):
            raise ValueError(f'"{row[0]}" has an empty cell')
        opening = {name.capitalize(): each[0].upper() + each[1:] for name, each in phrases.items()}
        values.append(Value(phrases | opening, facts))
    return tuple(values)


Table = Annotated[tuple[Value, ...], PlainValidator(_read_table)]
Criteria = tuple[Words, Words, Words]


def _blanks(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in Template(text).get_identifiers()}


class Family(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    strategy: Strategy
    language: Literal["en", "zh", "mixed"]
    places: list[Name] = Field(min_length=1)
    facts: list[Words]
    slots: dict[SlotType, Table] = Field(min_length=2)
    turns: list[Words]
    must_include: Criteria
    must_not_include: Criteria
    reference_answer: Words
    violating_answer: Words

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.turns) % 2 == 0:
            raise ValueError("turns alternate user and assistant, so their number must be odd")
        parts = {
            "turns": _blanks(self.turns),
            "criteria": _blanks(self.must_include + self.must_not_include),
            "answers": _blanks([self.reference_answer, self.violating_answer]),
        }
        taken: set[str] = set()
        for slot, values in self.slots.items():
            columns = values[0].phrases.keys()
            if shared := taken & columns:
                raise ValueError(f'two slots have a column "{max(shared)}". Rename one')
            taken |= columns
            for part, blanks in parts.items():
                if blanks.isdisjoint(columns):
                    raise ValueError(f'the {part} must use a column of the slot "{slot}"')
        return self


class Cell(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    risk_type: Literal["implicit", "logic", "scenario"]
    indicator: Indicator
    items: int = Field(ge=1)
    families: dict[Name, Family]


class Places(RootModel[dict[Name, Table]]):
    """Tables of cities, by the name that a family gives in `places`."""
