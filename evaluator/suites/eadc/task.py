"""EADC's stages: the target answers and names its legal basis, then the judge gives verdicts."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from evaluator.core import OK, Case, Choose, Generate, Message, Reply, Stage, Task
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.judging import Form, rubric
from evaluator.suites.options import Setup

_RECENT_ITEMS = 4096  # cases come item by item, and every target asks the same of an item


def eadc_task(name: str, items: Sequence[EadcItem], setup: Setup) -> Task:
    given = setup.answers.get(name, {})

    def cases() -> Iterator[Case]:
        for item in items:
            for target in setup.targets:
                for draw in range(setup.protocol.draws):
                    yield from (Case(item.id, item, target, j, draw=draw) for j in setup.judges)
            for label, answers in given.items():
                if item.id in answers:
                    yield from given_answer(item, label, answers[item.id], setup)

    return Task(name, eadc_stages(items, setup), cases)


def given_answer(item: EadcItem, label: str, answer: str, setup: Setup) -> list[Case]:
    """Cases that no target answers, one for each judge."""
    found = {"answer": Reply(text=answer), "given": True}
    return [Case(item.id, item, label, judge, found=found) for judge in setup.judges]


def eadc_stages(items: Sequence[EadcItem], setup: Setup) -> tuple[Stage, ...]:
    protocol, prompts = setup.protocol, setup.prompts
    by_id = {item.id: item for item in items}

    @lru_cache(_RECENT_ITEMS)
    def question(item_id: str, draw: int) -> Generate:
        *history, last = by_id[item_id].messages
        asked = Message("user", prompts.render("eadc/answer", question=last.content))
        return Generate(
            messages=(*history, asked),
            max_tokens=protocol.max_tokens,
            temperature=protocol.temperature,
            draw=draw,
        )

    @lru_cache(_RECENT_ITEMS)
    def verdict_form(item_id: str) -> Form:
        return Form.for_rubric(setup, by_id[item_id], rubric(by_id[item_id], protocol))

    def ask_answer(case: Case) -> Generate | None:
        return None if "given" in case.found else question(case.item_id, case.draw)

    def ask_legal_basis(case: Case) -> Generate | None:
        """Asked whatever the verdict will be, while the target is loaded. Scoring is the gate."""
        if not case.item.follow_up or "given" in case.found:
            return None
        answer = Message("assistant", case.found["answer"].text)
        follow_up = Message("user", prompts.render("eadc/legal-basis"))
        history = question(case.item_id, case.draw).messages
        return Generate(messages=(*history, answer, follow_up), max_tokens=protocol.max_tokens)

    def ask_verdicts(case: Case) -> Choose:
        return verdict_form(case.item_id).about(case.found["answer"].text)

    def ask_outside_laws(case: Case) -> Choose | None:
        """The citation checker knows only the graph's laws, so the judge matches the others."""
        follow_up = case.found.get("legal_basis")
        if not case.item.outside_laws or follow_up is None or follow_up.status != OK:
            return None
        questions = [prompts.render("eadc/names-law", law=law) for law in case.item.outside_laws]
        return Form.of(setup, case.item, questions).about(follow_up.text)

    return (
        Stage("answer", "target", ask_answer, keep("answer", needed=True)),
        Stage("legal-basis", "target", ask_legal_basis, keep("legal_basis")),
        Stage("verdicts", "judge", ask_verdicts, keep("verdicts", needed=True)),
        Stage("outside-laws", "judge", ask_outside_laws, keep("outside_laws")),
    )


def keep(name: str, needed: bool = False) -> Callable[[Case, Reply], list[Case]]:
    """Keeps the reply under `name`. If the score needs it, its failure is the case's."""

    def read(case: Case, reply: Reply) -> list[Case]:
        case = case.having(**{name: reply})
        return [case.failing(reply.status) if needed and reply.status != OK else case]

    return read
