"""Comparing models, measuring raters and judges, and assessing documents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa

from evaluator.analysis import agree as agreement
from evaluator.analysis import compare as comparison
from evaluator.analysis.assess import assessment_items, draft_assessment, read_assessment
from evaluator.analysis.judge_check import draft_judge_check, load_labels, read_judge_check
from evaluator.api.running import Place, Several, concluded, records_table, run_here, texts, warn
from evaluator.figures import figures_table
from evaluator.models.hardware import visible_gpus
from evaluator.runs.settings import read_settings


@dataclass(frozen=True)
class Comparison:
    outcome: comparison.Outcome  # for which `--fail-on-regression` exits 0, 3 and 1
    warnings: list[str]  # why it is undecided
    differences: pa.Table = field(repr=False)
    moved: pa.Table = field(repr=False)


def compare(
    runs: Several,
    *,
    baseline: str,
    models: Several = (),
    suites: Several = (),
    moved: int = comparison.MOVES,
) -> Comparison:
    """Each model's paired differences from the baseline, on the items that they share."""
    found = comparison.compare(texts(runs), baseline, texts(models), texts(suites), moved)
    warn(warnings := found.doubts + found.gaps)
    return Comparison(found.outcome, warnings, found.table(), records_table(found.moves))


def agree(
    ratings: Place,
    *,
    reference: Several = (),
    raters: Several = (),
    without: Several = (),
    group_by: Several = (),
    where: Mapping[str, Several] | None = None,
    **options: Any,
) -> pa.Table:
    """Agreement between raters, in the form of `scores.csv`. `options` are the command's others."""
    found = agreement.agree(
        Path(ratings),
        reference=texts(reference),
        raters=texts(raters),
        without=texts(without),
        group_by=texts(group_by),
        where={column: texts(values) for column, values in (where or {}).items()},
        **options,
    )
    warn(dict.fromkeys(each.warning for each in found if each.warning))
    return figures_table(figure for each in found for figure in each.figures)


def judge_check(
    labels: Place | None = None, *, scale: tuple[float, float] | None = None, **settings: Any
) -> pa.Table:
    """How far the `judges` can be trusted, in the form of `scores.csv`."""
    given = read_settings(None, settings)
    people = load_labels(Path(labels), given.suites, scale) if labels else None
    run, problems = run_here(draft_judge_check(given, people, visible_gpus()))
    check = read_judge_check(run, people)
    warn(sanity.warning for sanity in check.sanity if sanity.failed)
    return concluded(check.table(), check.scores, problems)


def assess(
    documents: Several,
    *,
    articles: Several = (),
    article_texts: Several = (),
    system: Place | None = None,
    **settings: Any,
) -> pa.Table:
    """A row per document, article and model. It is a model's opinion, and no legal advice."""
    items = assessment_items(
        [*map(Path, texts(documents))],
        texts(articles),
        [*map(Path, texts(article_texts))],
        Path(system) if system else None,
    )
    run, problems = run_here(draft_assessment(read_settings(None, settings), items, visible_gpus()))
    assessment = read_assessment(run)
    return concluded(assessment.table(), assessment.scores, problems)
