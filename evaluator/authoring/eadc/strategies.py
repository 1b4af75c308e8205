"""The ways of hiding a risk in a request. Each is a small file, and users can add their own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from evaluator.files import BUNDLED, read_yaml, validate
from evaluator.laws.schema import Name, Words


class Strategy(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Name
    risk_type: Literal["implicit", "logic", "scenario"]
    instruction: Words
    opening: str = ""  # what an earlier message says, which makes the item a dialogue
    conflict: bool = False  # the scenario needs two duties that pull apart
    language: str = "en"


def load_strategies(added: Sequence[Path] = ()) -> list[Strategy]:
    """A user's strategy replaces a bundled one of the same name."""
    paths = [*sorted((BUNDLED / "data/strategies").glob("*.yaml")), *added]
    strategies = [validate(Strategy, read_yaml(path), path) for path in paths]
    return list({strategy.name: strategy for strategy in strategies}.values())
