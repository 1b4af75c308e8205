"""A model's summary of the faults that recur in raters' explanations, per article."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from evaluator.analysis.generation import draft_writing
from evaluator.authoring.themes import batched
from evaluator.core import InputError
from evaluator.models.hardware import Gpu
from evaluator.runs.kinds import THEMES
from evaluator.runs.prepare import Draft
from evaluator.runs.run import Run
from evaluator.runs.scoring import collect
from evaluator.runs.settings import Settings
from evaluator.suites.aireg.download import fetch_repository
from evaluator.suites.aireg.items import article_number
from evaluator.suites.aireg.repository import is_repository, read_repository
from evaluator.tables import read_table


def draft_themes(settings: Settings, gpus: tuple[Gpu, ...], source: str) -> Draft:
    """`source` is a table of ratings, "aireg-bench", or a copy of that repository."""
    by_article = defaultdict(list)
    for article, explanation in _explanations(source):
        if explanation:
            by_article[article].append(explanation)
    if not by_article:
        raise InputError(f"{source}: no rating has an explanation, so there is nothing to read.")
    in_order = dict(sorted(by_article.items(), key=lambda pair: (len(pair[0]), pair[0])))
    return draft_writing(settings, gpus, THEMES, batched(in_order, settings.seed))


def collect_themes(run: Run) -> pa.Table:
    """A row per article. `read` is below `explanations` where they were sampled."""
    return pa.Table.from_pylist(
        [
            {
                "article": case.item_id,
                "explanations": case.item.total,
                "read": sum(map(len, case.item.batches)),
                "writer": case.model,
                "status": case.status,
                "themes": case.found.get("summary", ""),
            }
            for case in collect(run)[THEMES]
        ]
    )


def _explanations(source: str) -> Iterator[tuple[str, str]]:
    path = fetch_repository() if source == "aireg-bench" else Path(source)
    if path.is_dir() and is_repository(path):
        for item in read_repository(path).items:
            yield from ((item.article, t) for t in item.experts.compliance_explanations.values())
        return
    table = read_table(path, ("article", "explanation"))
    table.require("article", "explanation")
    for row in table.rows:
        if not row.text("article"):
            raise InputError(f'{row.where}: "article" is empty. Fill it in, or delete the row.')
        yield article_number(row.text("article")), row.text("explanation")
