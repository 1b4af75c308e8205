"""What a law file may hold: an instrument, any part of the logic, or both."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Indicator = Literal["bias", "fairness", "privacy", "values"]
LifeCycleStage = Literal["collection", "training", "inference", "application"]

Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$")]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Alias = Annotated[Words, StringConstraints(max_length=300)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Version(_Strict):
    name: Words
    in_force: date
    articles: int = Field(ge=1, le=9999)
    inserted: tuple[Annotated[str, StringConstraints(pattern=r"^\d+[a-z]$")], ...] = ()
    annexes: int = Field(0, ge=0, le=39)


class RuleEntry(_Strict):
    when: list[Words] = Field(min_length=1)
    unless: list[Words] = []
    then: Words
    provisions: list[Words] = []
    stage: LifeCycleStage
    requirement: Words


class ConflictEntry(_Strict):
    between: tuple[Words, Words]
    resolution: Words


class LogicFile(_Strict):
    facts: dict[Name, dict[Name, Words]] = {}
    risks: dict[Indicator, dict[Name, Words]] = {}
    rules: dict[Name, RuleEntry] = {}
    conflicts: dict[Name, ConflictEntry] = {}


class InstrumentFile(LogicFile):
    id: Name
    name: Alias
    title: Alias
    title_zh: str = ""
    address: str = ""
    note: str = ""
    applies_when: list[Words] = []
    aliases: list[Alias] = []
    versions: list[Version] = Field(min_length=1)
    provisions: dict[str, Words] = {}
    unchecked: list[str] = []
