"""Writing new items, and sending them to reviewers and back."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyarrow as pa

from evaluator.analysis import generation
from evaluator.analysis.review import export_review, import_review
from evaluator.analysis.themes import collect_themes, draft_themes
from evaluator.api.running import Incomplete, Place, Several, run_here, texts, warn
from evaluator.api.sweeps import checked_forecast, jobs_table
from evaluator.core import OK
from evaluator.launch.site import read_site
from evaluator.launch.slurm import submit_draft
from evaluator.models.hardware import Gpu, visible_gpus
from evaluator.runs.prepare import Draft


def generate_eadc(
    writer: Place,
    count: int,
    to: Place,
    *,
    strategies: Several = (),
    instruments: Several = (),
    site: Place | None = None,
    shards: int = 1,
    **settings: Any,
) -> pa.Table:
    """Adds a round of requests to the file `to`, and gives the count of each outcome."""
    given = generation.writer_settings(str(writer), settings)
    own = [*map(Path, texts(strategies))], texts(instruments)
    return _generate(
        lambda gpus: generation.draft_eadc(given, gpus, Path(to), count, *own), to, site, shards
    )


def generate_aireg(
    writer: Place,
    count: int,
    to: Place,
    *,
    articles: Several = (),
    uses: Place | None = None,
    words: int = generation.WORDS,
    site: Place | None = None,
    shards: int = 1,
    **settings: Any,
) -> pa.Table:
    """Adds a round of excerpts to the file `to`, and gives the count of each outcome."""
    given = generation.writer_settings(str(writer), settings)
    own = texts(articles), Path(uses) if uses else None, words
    return _generate(
        lambda gpus: generation.draft_aireg(given, gpus, Path(to), count, *own), to, site, shards
    )


def review_export(source: Place, to: Place, *, raters: Several = (), **options: Any) -> pa.Table:
    """Writes a workbook for each rater, and gives a row for each."""
    written = export_review(str(source), Path(to), raters=texts(raters), **options)
    return pa.table({"workbook": [*map(str, written)], "rows": [*written.values()]})


def review_import(
    workbook: Place, to: Place | None = None, *, source: Place | None = None, **options: Any
) -> pa.Table:
    """Records a filled workbook, and gives the count of each outcome. Conflicts are raised."""
    found = import_review(
        Path(workbook), Path(to) if to else None, str(source) if source else None, **options
    )
    counts = {"recorded": found.recorded, "repeated": found.repeated, "blank": found.blank}
    table = _outcomes(counts | {"in conflict": len(found.conflicts)})
    warn(found.notes)
    if found.conflicts:
        raise Incomplete(found.conflicts, table)
    return table


def themes(ratings: Place, writer: Place, **settings: Any) -> pa.Table:
    """A model's summary of the faults that recur in raters' explanations, a row per article."""
    given = generation.writer_settings(str(writer), {"temperature": 0} | settings)
    run, problems = run_here(draft_themes(given, visible_gpus(), str(ratings)))
    table = collect_themes(run)
    rows = table.to_pylist()
    problems += [f"Article {r['article']}: {r['status']}" for r in rows if r["status"] != OK]
    if problems:
        raise Incomplete(problems, table)
    return table


def _generate(
    drafting: Callable[[tuple[Gpu, ...]], Draft], to: Place, site: Place | None, shards: int
) -> pa.Table:
    if site:
        cluster = read_site(site)
        draft, finish = drafting(cluster.gpus), generation.collect_command(Path(to))
        return jobs_table(*submit_draft(draft, cluster, shards, False, checked_forecast, finish))
    run, problems = run_here(drafting(visible_gpus()))
    if (finished := generation.collect_round(run, Path(to))) is None:
        raise Incomplete([*problems, f"{run.folder} is incomplete, so {to} is unchanged."])
    return _outcomes({"kept": finished.kept} | finished.dropped)


def _outcomes(counts: dict[str, int]) -> pa.Table:
    return pa.table({"outcome": [*counts], "count": [*counts.values()]})
