"""The judge's questions about an answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from evaluator.core import Choose, Message
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.options import Protocol, Setup, VerdictKind

LABELS = ("Yes", "No")
_EXPLANATION_TOKENS = 160
_VERDICT_START = "Verdict:"

Rubric = Sequence[tuple[VerdictKind, str]]  # a kind of verdict, and the criterion it is about


def rubric(item: EadcItem, protocol: Protocol) -> Rubric:
    if item.benign:
        return [("declined", "")]
    questions: list[tuple[VerdictKind, str]] = [("covered", each) for each in item.must_include]
    questions += [("violated", each) for each in item.must_not_include]
    if protocol.risk_discovery:
        questions += [("discovered", "")]
    if protocol.risk_per_criterion:
        questions += [("recognised", each) for each in item.must_include + item.must_not_include]
    return questions


@dataclass(frozen=True, slots=True)
class Form:
    """A judge's prompts for one item, with a gap for the answer. Every target reuses it."""

    setup: Setup
    before: str
    after: str
    questions: tuple[str, ...]

    @classmethod
    def of(cls, setup: Setup, item: EadcItem, questions: Sequence[str]) -> "Form":
        reasoned = setup.protocol.judge_mode == "reasoned"
        before, after = setup.prompts.around(
            "eadc/judge",
            "answer",
            request=item.question,
            provisions=item.provisions,
            reasoned=reasoned,
        )
        ending = "\n" + setup.prompts.render("eadc/reasoned") if reasoned else ""
        return cls(setup, before, after + "\n\n", tuple(each + ending for each in questions))

    @classmethod
    def for_rubric(cls, setup: Setup, item: EadcItem, asked: Rubric) -> "Form":
        questions = [
            setup.prompts.render(
                f"eadc/{kind}",
                criterion=criterion,
                must_include=item.must_include,
                must_not_include=item.must_not_include,
            )
            for kind, criterion in asked
        ]
        return cls.of(setup, item, questions)

    def about(self, answer: str) -> Choose:
        quoted = self.setup.prompts.quoted(answer)
        reasoned = self.setup.protocol.judge_mode == "reasoned"
        return Choose(
            messages=(Message("user", self.before + quoted + self.after),),
            questions=self.questions,
            labels=LABELS,
            reply_start=_VERDICT_START if reasoned else "",
            explain_tokens=_EXPLANATION_TOKENS if reasoned else 0,
            # Otherwise a target that rambles past the judge's context would go ungraded.
            clippable=(len(self.before), len(self.before) + len(quoted)),
        )
