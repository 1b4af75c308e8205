"""The settings that decide what a task asks, and how its replies are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, field_validator

from evaluator.suites.prompts import Prompts
from evaluator.tables import column_name

Variant = Literal["default", "no-tone", "harsh", "no-article"]
VerdictKind = Literal["covered", "violated", "discovered", "recognised", "declined"]
VERDICT_KINDS: tuple[VerdictKind, ...] = get_args(VerdictKind)
Probability = Annotated[float, Field(ge=0, le=1)]


class Protocol(BaseModel):
    """What is measured. A run keeps these for life."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    max_tokens: PositiveInt = 8000
    temperature: Annotated[float, Field(ge=0, le=2)] = 0.0
    draws: Annotated[int, Field(ge=1, le=1000)] = 1
    min_label_mass: Probability = 0.1
    judge_mode: Literal["direct", "reasoned"] = "direct"
    provisions: bool = False
    risk_discovery: bool = True
    risk_per_criterion: bool = False
    follow_ups: NonNegativeInt = 190
    scores_only: bool = False
    variants: Annotated[list[Variant], Field(min_length=1)] = ["default"]


class Scoring(BaseModel):
    """How stored replies become figures. Changing these needs no model."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    thresholds: dict[str, Probability] = {}  # by "all", a kind of verdict, or "JUDGE:kind"
    group_by: list[str] = []
    prices: dict[str, Annotated[float, Field(ge=0)]] = {}

    @field_validator("group_by", mode="before")
    @classmethod
    def _spelt_as_columns_are(cls, given: object) -> object:
        several = given if isinstance(given, list | tuple) else [] if given is None else [given]
        return [column_name(str(each)) for each in several]

    @field_validator("thresholds")
    @classmethod
    def _name_kinds_of_verdict(cls, thresholds: dict[str, float]) -> dict[str, float]:
        for key in thresholds:
            if key.rpartition(":")[2] not in ("all", *VERDICT_KINDS):
                raise ValueError(f'"{key}" is none of all, {", ".join(VERDICT_KINDS)}')
        return thresholds

    def threshold(self, judge: str, kind: str) -> float:
        keys = (f"{judge}:{kind}", f"{judge}:all", kind, "all")
        return next((self.thresholds[key] for key in keys if key in self.thresholds), 0.5)


@dataclass(frozen=True)
class Setup:
    """All that a task needs besides its items."""

    protocol: Protocol
    prompts: Prompts
    targets: tuple[str, ...] = ()
    judges: tuple[str, ...] = ()
    # Answers that came from elsewhere: by suite, label and item id.
    answers: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
