"""The kinds of suite that a run can hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from evaluator.core import Task
from evaluator.suites.aireg.items import AiregItem
from evaluator.suites.aireg.task import aireg_task
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.sanity import sanity_task
from evaluator.suites.eadc.task import eadc_task
from evaluator.suites.options import Setup

SANITY = "judge-sanity"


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
}
