"""The kinds of suite that a run can hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from evaluator.authoring.aireg.seeds import AiregSeed
from evaluator.authoring.aireg.task import aireg_writing_task
from evaluator.authoring.eadc.seeds import EadcSeed
from evaluator.authoring.eadc.task import eadc_writing_task
from evaluator.authoring.themes import Explanations, themes_task
from evaluator.core import Task
from evaluator.suites.aireg.items import AiregItem
from evaluator.suites.aireg.task import aireg_task
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.sanity import sanity_task
from evaluator.suites.eadc.task import eadc_task
from evaluator.suites.options import Setup

SANITY = "judge-sanity"
GENERATE_EADC, GENERATE_AIREG, THEMES = "generate-eadc", "generate-aireg", "themes"


@dataclass(frozen=True)
class Kind:
    item_type: type
    prompts: tuple[str, ...]  # its folders in data/prompts
    task: Callable[[str, Sequence[Any], Setup], Task]

    @cached_property
    def codec(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.item_type)


KINDS = {
    "eadc": Kind(EadcItem, ("eadc",), eadc_task),
    "aireg": Kind(AiregItem, ("aireg",), aireg_task),
    SANITY: Kind(EadcItem, ("eadc",), sanity_task),
    GENERATE_EADC: Kind(EadcSeed, (GENERATE_EADC, "eadc"), eadc_writing_task),
    GENERATE_AIREG: Kind(AiregSeed, (GENERATE_AIREG,), aireg_writing_task),
    THEMES: Kind(Explanations, (THEMES,), themes_task),
}
