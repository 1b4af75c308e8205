"""Running, watching and scoring a sweep. `settings` are the keys of a sweep file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa

from evaluator.api.running import (
    Place,
    concluded,
    records_table,
    run_here,
    texts,
    warn,
)
from evaluator.figures import figures_table
from evaluator.launch.fetch import fetch_sweep
from evaluator.launch.inspection import check_models, list_models
from evaluator.launch.placement import with_placement_problems
from evaluator.launch.queue import cancel_run, status_with_jobs
from evaluator.launch.scripts import Job
from evaluator.launch.site import hardware_of, read_site
from evaluator.launch.slurm import submit_draft
from evaluator.models.hardware import visible_gpus
from evaluator.report import export_figures, write_report
from evaluator.report.sections import failed_checks
from evaluator.runs.audit import audit_table, export_requests
from evaluator.runs.manifest import find_run
from evaluator.runs.preflight import forecast
from evaluator.runs.prepare import Draft, draft_sweep, refuse
from evaluator.runs.run import Run, open_run
from evaluator.runs.scoring import rescored, score_run
from evaluator.runs.settings import read_settings


@dataclass(frozen=True)
class Result:
    run: Path
    report: Path
    warnings: list[str]  # of each judge that failed its sanity check
    scores: pa.Table = field(repr=False)  # as `scores.csv`, and a `note` on each undefined value
    results: dict[str, pa.Table] = field(repr=False)  # by suite


def sweep(file: Place | None = None, **settings: Any) -> Result:
    """Runs targets and judge on this machine, then scores. Calling it again resumes."""
    return _result(*run_here(draft_sweep(read_settings(file, settings), visible_gpus())))


def dry_run(file: Place | None = None, **settings: Any) -> pa.Table:
    """Checks a sweep, and gives the requests, tokens and loads that each model has left."""
    draft = draft_sweep(read_settings(file, settings), visible_gpus())
    return checked_forecast(with_placement_problems(draft))


def submit(
    file: Place | None = None,
    *,
    site: Place | None = None,
    shards: int = 1,
    dry_run: bool = False,
    **settings: Any,
) -> pa.Table:
    """Submits a sweep as Slurm jobs, and gives a row per job."""
    cluster = read_site(site)
    draft = draft_sweep(read_settings(file, settings), cluster.gpus)
    return jobs_table(*submit_draft(draft, cluster, shards, dry_run, checked_forecast))


def status(run: Place) -> pa.Table:
    """A row per model, suite and stage, with the model's Slurm jobs while it has any."""
    return status_with_jobs(open_run(Path(run)))[0]


def cancel(run: Place) -> pa.Table:
    """Stops the run's Slurm jobs, and gives them."""
    return records_table(cancel_run(find_run(Path(run))))


def score(run: Place, *, figures: Place | None = None, **scoring: Any) -> Result:
    """Scores stored replies. `scoring` may change `thresholds`, `group_by` and `prices`."""
    return _result(rescored(open_run(Path(run)), scoring), figures=figures)


def export(run: Place, requests: Place | None = None) -> pa.Table:
    """The audit trail, a row per prompt. With `requests`, it is also written as JSON Lines."""
    opened = open_run(Path(run))
    if requests:
        export_requests(opened, Path(requests))
    return audit_table(opened)


def fetch(
    file: Place | None = None, *, site: Place | None = None, update: bool = False, **settings: Any
) -> pa.Table:
    """Downloads a sweep's models and data, and gives the commit that each model is pinned to."""
    return fetch_sweep(read_settings(file, settings), hardware_of(site)[0], update)


def models(*names: Place, site: Place | None = None, **settings: Any) -> pa.Table:
    """The bundled configs, or a check of the named models that downloads no weights."""
    if not names:
        return list_models()
    given = read_settings(None, settings | {"models": texts(names)})
    checked, problems = check_models(given, *hardware_of(site))
    refuse(problems)
    return checked


def checked_forecast(draft: Draft) -> pa.Table:
    forecasts, problems = forecast(draft.run)
    refuse(draft.problems + problems)
    return records_table(forecasts)


def jobs_table(run: Run, jobs: Sequence[Job]) -> pa.Table:
    return pa.Table.from_pylist(
        [
            {
                "run": str(run.folder),
                "job": job.id,
                "script": str(job.script),
                "shards": len(job.shards),
                "nodes": job.placement.nodes,
                "gpus_per_node": job.placement.gpus,
            }
            for job in jobs
        ]
    )


def _result(run: Run, problems: Sequence[str] = (), figures: Place | None = None) -> Result:
    scores = score_run(run)
    report, warnings = write_report(scores), failed_checks(scores)
    if figures:
        export_figures(scores, Path(figures))
    warn(warnings)
    result = Result(run.folder, report, warnings, figures_table(scores.figures), scores.results)
    return concluded(result, scores, problems)
