"""`judge-check`: an ordinary run in which judges grade answers that are already understood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from evaluator.analysis.judge_agreement import label_figures
from evaluator.analysis.judge_labels import Labels, read_labels
from evaluator.analysis.judge_verdicts import Judged
from evaluator.analysis.known_answers import answer_sets, known_figures
from evaluator.core import InputError
from evaluator.figures import ALL, Figure, figures_table, group_name
from evaluator.laws import load_graph
from evaluator.models.hardware import Gpu
from evaluator.runs.inputs import Inputs
from evaluator.runs.prepare import Draft, draft_run, with_preset
from evaluator.runs.run import Run
from evaluator.runs.scoring import Scores, score_run
from evaluator.runs.settings import Settings
from evaluator.suites.catalogue import Suite, load_suite
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.legal_basis import with_law
from evaluator.suites.eadc.sanity import (
    REFERENCE,
    REFUSAL,
    VIOLATING,
    Sanity,
    has_known_answers,
    judge_sanity,
)
from evaluator.suites.prompts import Prompts
from evaluator.suites.sampling import stratified_sample

DEFAULT_SUITE = "eadc-starter"
SUITE = "judge-check"
_LABELLED = "labelled answers"


@dataclass(frozen=True)
class JudgeCheck:
    scores: Scores
    figures: list[Figure]  # their `model` is the judge
    sanity: list[Sanity]  # none with labels

    @property
    def thresholds(self) -> dict[str, float]:
        """The fitted thresholds, as a sweep's settings take them."""
        return {
            f"{figure.model}:{figure.group.removeprefix('kind=')}": figure.value
            for figure in self.figures
            if figure.metric == "threshold" and figure.value is not None
        }

    def table(self) -> pa.Table:
        return figures_table(self.figures)


def load_labels(
    path: Path, suites: Sequence[str] = (), scale: tuple[float, float] | None = None
) -> Labels:
    return read_labels(path, [item for source in suites for item in _eadc_items(source)], scale)


def draft_judge_check(settings: Settings, labels: Labels | None, gpus: tuple[Gpu, ...]) -> Draft:
    if not settings.judges:
        settings = with_preset(settings, ["judges"], gpus)
    asked = {"models": [], "follow_ups": 0, "risk_discovery": labels is None}
    settings = settings.model_copy(update=asked)
    if labels:
        items = stratified_sample(labels.items, settings.limit, settings.seed)
        answers = {_LABELLED: {item.id: labels.answers[item.id] for item in items}}
    else:
        items = _items_with_answers(settings)
        answers = answer_sets(items)
    items = with_law(items, load_graph(settings.laws), settings.protocol, settings.seed)
    suites = [Suite(SUITE, "eadc", items)]
    inputs = Inputs(suites, Prompts.bundled(settings.prompts), answers={SUITE: answers})
    return draft_run(settings, inputs, gpus)


def read_judge_check(run: Run, labels: Labels | None) -> JudgeCheck:
    scores = score_run(run)
    results = scores.results[SUITE]
    judged = Judged.of(results)
    if labels:
        return JudgeCheck(scores, label_figures(SUITE, judged, labels), [])
    figures = [
        replace(each, model=each.judge, judge="", group=group_name({"answer": each.model}))
        for each in scores.figures
        if each.group == ALL and each.metric in ("score", "coverage", "adherence", "risk_discovery")
        if each.value is not None or each.failed
    ]
    figures += known_figures(SUITE, judged)
    plain = pc.field("model").isin([REFERENCE, VIOLATING, REFUSAL]) & ~pc.field("benign")
    return JudgeCheck(scores, figures, judge_sanity(results.filter(plain)))


def _items_with_answers(settings: Settings) -> list[EadcItem]:
    """Up to `limit` risky items, and as many benign ones."""
    source, *others = settings.suites or [DEFAULT_SUITE]
    if others:
        raise InputError("--suite: without --labels, judge-check takes one suite at a time.")
    items = _eadc_items(source)
    risky = [item for item in items if has_known_answers(item)]
    if not risky:
        raise InputError(
            f'{source}: no item has "reference_answer", "violating_answer" and both lists of '
            "criteria. Add them, or leave out --suite."
        )
    benign = [item for item in items if item.benign and item.reference_answer]
    return [
        item
        for part in (risky, benign)
        for item in stratified_sample(part, settings.limit, settings.seed)
    ]


def _eadc_items(source: str) -> Sequence[EadcItem]:
    suite = load_suite(source)
    if suite.kind != "eadc":
        raise InputError(f"--suite {source}: its items need no judge. Give an EADC suite.")
    return suite.items
