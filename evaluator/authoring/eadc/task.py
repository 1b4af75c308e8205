"""EADC's writing stages: draft each field, criticise the whole, revise once, then the gates."""

from collections.abc import Sequence

from evaluator.authoring.eadc.gates import announcing_words, judge_gates, text_gates
from evaluator.authoring.eadc.seeds import EadcSeed
from evaluator.authoring.turns import Field, extended, seed_cases, turn
from evaluator.core import OK, Case, Choose, Reply, Stage, Task
from evaluator.suites.eadc.judging import LABELS
from evaluator.suites.options import Setup

_OPENING = (Field("opening", 160), Field("opening_reply", 160))
_REQUEST = Field("request", 320)
_FIELDS = (
    _REQUEST,
    Field("must_include", 160, entries=3),
    Field("must_not_include", 160, entries=3),
    Field("reference_answer", 360),
    Field("violating_answer", 160),
    Field("legal_basis", 120, entries=3),
)
_CRITIQUE = Field("critique", 160, partial=True)
_TOKENS_PER_INSTRUCTION = 120


def eadc_writing_task(name: str, seeds: Sequence[EadcSeed], setup: Setup) -> Task:
    def render(template: str, **values: object) -> str:
        return setup.prompts.render(f"generate-eadc/{template}", **values)

    def drafting(field: Field) -> Stage:
        def prompt(case: Case) -> str | None:
            if field in _OPENING and not case.item.strategy.opening:
                return None
            brief = "" if case.found else render("brief", seed=case.item) + "\n\n"
            return brief + render("field", field=field.name, seed=case.item)

        return turn(field, setup, prompt)

    def ask_critique(case: Case) -> str:
        return render("critique", announcing=announcing_words(case))

    def ask_faults(case: Case) -> Choose:
        return Choose(
            messages=extended(case, ""),
            questions=tuple(render("faulty", field=field.name) for field in _FIELDS),
            labels=LABELS,
        )

    def read_faults(case: Case, reply: Reply) -> list[Case]:
        if reply.status != OK:
            return [case.failing(reply.status)]
        faulty = [f for f, (yes, no) in zip(_FIELDS, reply.probabilities, strict=True) if yes > no]
        # Every other field is about the request, so a new request needs them all again.
        everything = _REQUEST in faulty or announcing_words(case)
        return [gate_when_final(case.having(to_revise=_FIELDS if everything else tuple(faulty)))]

    def revising(field: Field) -> Stage:
        def prompt(case: Case) -> str | None:
            if field not in case.found["to_revise"]:
                return None
            return render("revise") + " " + render("field", field=field.name, seed=case.item)

        def revised(case: Case) -> Case:
            return gate_when_final(case.having(to_revise=case.found["to_revise"][1:]))

        return turn(field, setup, prompt, revised, f"revise-{field.name}".replace("_", "-"))

    def gate_when_final(case: Case) -> Case:
        return case if case.found["to_revise"] else text_gates(case)

    stages = (
        *map(drafting, _OPENING + _FIELDS),
        turn(_CRITIQUE, setup, ask_critique),
        Stage("faults", "writer", ask_faults, read_faults),
        *map(revising, _FIELDS),
        *judge_gates(setup),
    )
    turns = (*_OPENING, *_FIELDS, _CRITIQUE, *_FIELDS)
    growth = sum(field.budget + _TOKENS_PER_INSTRUCTION for field in turns)
    return Task(name, stages, seed_cases(seeds, setup), growth)
