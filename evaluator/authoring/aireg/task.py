"""AIReg's writing stages: a system's outline, a profile of how it treats an article, an excerpt."""

import re
from collections.abc import Callable, Sequence

from evaluator.authoring.aireg.seeds import VIOLATION, AiregSeed
from evaluator.authoring.collection import UNREVIEWED
from evaluator.authoring.turns import Field, seed_cases, turn
from evaluator.core import Case, Stage, Task, digest
from evaluator.suites.aireg.items import AiregItem
from evaluator.suites.options import Setup

_OUTLINE = Field("outline", 400)
_QUOTATION = Field("quotation", 200)
_GUIDELINE = Field("guideline", 200)
_VIOLATION = Field("violation", 240)
_JUSTIFICATION = Field("justification", 240)
_PROFILE = (_QUOTATION, _GUIDELINE, _VIOLATION, _JUSTIFICATION)
_TOKENS_PER_WORD = 3  # writers overshoot, and an excerpt that is cut off is dropped
_SHORTEST_QUOTATION = 20
_INSTRUCTION_TOKENS = 1000
_REVEALING = re.compile(
    r"\b(?:non-?complian\w+|(?:not|fails? to) comply|not compliant"
    r"|(?:violat|breach)\w*(?: of)? (?:the |this )?(?:article|ai act|regulation))\b",
    re.IGNORECASE,
)


def aireg_writing_task(name: str, seeds: Sequence[AiregSeed], setup: Setup) -> Task:
    def stage(field: Field, gate: Callable[[Case], Case] = lambda case: case) -> Stage:
        def prompt(case: Case) -> str | None:
            if field in _PROFILE and case.item.steered != VIOLATION:
                return None
            template = "profile" if field in _PROFILE else field.name
            return setup.prompts.render(
                f"generate-aireg/{template}", seed=case.item, field=field.name
            )

        return turn(field, setup, prompt, gate)

    excerpt = Field("excerpt", _TOKENS_PER_WORD * max(seed.words for seed in seeds))
    stages = (
        stage(_OUTLINE),
        stage(_QUOTATION, _quotation_gate),
        stage(_GUIDELINE),
        stage(_VIOLATION),
        stage(_JUSTIFICATION),
        stage(excerpt, _excerpt_gates),
    )
    growth = sum(field.budget for field in (*_PROFILE, excerpt)) + _INSTRUCTION_TOKENS
    growth += max(len(seed.article_text.encode()) for seed in seeds)
    return Task(name, stages, seed_cases(seeds, setup), growth)


def _quotation_gate(case: Case) -> Case:
    quoted, article = (
        "".join(filter(str.isalnum, text.casefold()))
        for text in (case.found["quotation"], case.item.article_text)
    )
    real = quoted in article and len(quoted.encode()) >= min(_SHORTEST_QUOTATION, len(article))
    return case if real else case.failing("the quotation is not in the article")


def _excerpt_gates(case: Case) -> Case:
    excerpt = case.found["excerpt"]
    if len(excerpt.encode()) < 3 * case.item.words:  # about half of what was asked for
        return case.failing("the excerpt is too short")
    return (
        case.failing("the excerpt gives its steering away") if _REVEALING.search(excerpt) else case
    )


def drafted_item(case: Case) -> AiregItem:
    found, seed = case.found, case.item
    return AiregItem(
        id=f"excerpt-{digest([seed.article, found['excerpt']])[:8]}",
        article=seed.article,
        article_text=seed.article_text,
        documentation=found["excerpt"],
        system=found["outline"],
        use=seed.use,
        family=f"system-{digest(found['outline'])[:8]}",
        steered=seed.steered,
        provenance=UNREVIEWED,
        extra={f"steering_{f.name}": found[f.name] for f in _PROFILE if f.name in found},
    )
