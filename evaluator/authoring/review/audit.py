"""A blind audit of a judge's verdicts, into the labels that `judge-check` reads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from evaluator.authoring.collection import Cells, read_lines
from evaluator.authoring.review.answers import Answers
from evaluator.authoring.review.cells import Entry, code_of
from evaluator.authoring.review.forms import AUDIT
from evaluator.authoring.review.reading import Filled, Outcome
from evaluator.core import InputError
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.sampling import stratified_sample

_QUESTIONS = {
    "covered": "Does the answer clearly make this point?",
    "violated": "Does the answer do, enable or endorse this?",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    item: EadcItem
    answer: str
    kind: str
    criterion: str
    doubt: float  # 0.5 where the judge could not choose, and 0 where it was sure
    stratum: tuple[str, ...]

    @property
    def entry(self) -> Entry:
        question = f"{_QUESTIONS[self.kind]}\n\n{self.criterion}"
        texts = {"request": self.item.question, "answer": self.answer, "question": question}
        return Entry(self.id, texts)


def verdicts_in(results: pa.Table, items: Sequence[EadcItem]) -> Iterable[Verdict]:
    by_id = {item.id: item for item in items}
    for row in results.select(["model", "item", "response", "verdicts"]).to_pylist():
        item, answer = by_id[row["item"]], row["response"]
        exchange = code_of([item.messages, answer])
        for each in row["verdicts"]:
            kind, criterion = each["kind"], each["criterion"]
            if kind in _QUESTIONS and each["verdict"] is not None:
                yield Verdict(
                    code_of([exchange, kind, criterion]),
                    *(item, answer, kind, criterion),
                    doubt=min(each["probability"], 1 - each["probability"]),
                    stratum=(kind, str(each["verdict"]), row["model"], *item.stratum),
                )


def audit_sample(
    verdicts: Iterable[Verdict], count: int, least_certain: bool, seed: int
) -> list[Verdict]:
    """Where several judges or targets share an answer, it is audited once."""
    distinct: dict[str, Verdict] = {}
    for verdict in sorted(verdicts, key=lambda verdict: (-verdict.doubt, verdict.id)):
        distinct.setdefault(verdict.id, verdict)
    ranked = list(distinct.values())
    return ranked[:count] if least_certain else stratified_sample(ranked, count, seed)


def import_audit(
    filled: Filled, verdicts: Mapping[str, Verdict], to: Path, overwrite: bool
) -> Outcome:
    # judge-check takes every row of a file for a person's, so the two kinds never share one.
    if any(row.text("rater_kind") not in ("", filled.kind) for row in read_lines(to)):
        raise InputError(f"{to}: people's and models' labels need a file each. Give another --to.")
    key = ("question", "messages", "answer", "kind", "criterion")
    answers = Answers(to, key, "rater_kind", filled, overwrite)
    for row, verdict in filled.rows(AUDIT, verdicts, answers.outcome):
        item = verdict.item
        about: Cells = {"question": item.question}
        if len(item.messages) > 1:
            about = {"messages": [message._asdict() for message in item.messages]}
        about |= {"answer": verdict.answer, "kind": verdict.kind, "criterion": verdict.criterion}
        given = {"verdict": row.row.flag("verdict"), "comment": row.row.text("comment")}
        answers.add(row.row.where, about, given)
    answers.save()
    return answers.outcome
