"""Submits a run as a chain of Slurm jobs: whole, or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from evaluator.core import InputError
from evaluator.files import write_text
from evaluator.launch.placement import with_placement_problems
from evaluator.launch.queue import cancel_jobs, queued_jobs, require_command, slurm
from evaluator.launch.scripts import Job, plan_jobs
from evaluator.launch.site import Site, read_site
from evaluator.runs.prepare import Draft, complete
from evaluator.runs.run import Run

MAX_SHARDS = 1000  # Slurm's default limit on an array


def submit_draft(
    draft: Draft,
    site: Site,
    shards: int,
    dry_run: bool,
    preview: Callable[[Draft], object],
    finish: Sequence[str] = ("score",),
) -> tuple[Run, list[Job]]:
    """`preview` forecasts the work and raises its problems. `finish` is called on the run last."""
    draft = with_placement_problems(draft, site.max_nodes)
    if not (dry_run or draft.problems):
        check_can_submit(draft.run)  # before any download, and before run.json changes
    preview(draft)
    run = draft.run if dry_run else complete(draft)
    return run, submit_run(run, site, shards, dry_run, [*finish, str(run.folder)])


def submit_run(
    run: Run,
    site_file: Site | Path | str | None,
    shards: int = 1,
    dry_run: bool = False,
    finish: Sequence[str] | None = None,
) -> list[Job]:
    """Writes scripts for what is missing to `RUN/slurm/`, and submits them unless `dry_run`.

    The run must have been drafted for `read_site(site_file).gpus`. `finish` holds the arguments
    of the last job's `evaluator` command, in place of `score RUN`.
    """
    site = site_file if isinstance(site_file, Site) else read_site(site_file)
    if not 1 <= shards <= MAX_SHARDS:
        raise InputError(f"--shards must be from 1 to {MAX_SHARDS}.")
    if not dry_run:
        check_can_submit(run)
    chain = plan_jobs(run, site, shards, finish or ["score", str(run.folder)])
    jobs = [job for link in chain for job in link]
    for earlier in (run.folder / "slurm").glob("*.sbatch"):
        earlier.unlink()
    for job in jobs:
        write_text(job.script, job.text)
    return jobs if dry_run else _submit_chain(chain, run.folder / "logs")


def check_can_submit(run: Run) -> None:
    require_command("sbatch")
    if live := [job.id for job in queued_jobs(run.folder) if job.state != "COMPLETING"]:
        raise InputError(
            f"the run {run.folder.name} still has jobs in the queue: {', '.join(live)}. "
            "Wait for them, or stop them with `evaluator cancel`."
        )


def _submit_chain(chain: list[list[Job]], logs: Path) -> list[Job]:
    logs.mkdir(exist_ok=True)  # without it a job fails and leaves no trace
    submitted: list[Job] = []
    try:
        for link in chain:
            # "afterany", so that one failed model holds up nothing.
            earlier = ":".join(job.id for job in submitted)
            options = [f"--dependency=afterany:{earlier}"] if earlier else []
            for job in link:
                submitted.append(replace(job, id=_sbatch(job, options)))
    except BaseException:
        cancel_jobs([job.id for job in submitted])
        raise
    return submitted


def _sbatch(job: Job, options: list[str]) -> str:
    try:
        answer = slurm("sbatch", "--parsable", *options, str(job.script))
    except InputError as error:
        raise InputError(
            f"{job.script}: {error} No job of this run is left in the queue. Check the site file."
        ) from error
    return answer.split()[-1].partition(";")[0]
