"""A run's jobs in Slurm's queue. Their names say whose they are, so no list can go stale."""

import logging
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from evaluator.core import InputError, digest
from evaluator.launch.assignment import safe_name
from evaluator.runs.plan import Load, plan_waves
from evaluator.runs.run import Run
from evaluator.runs.status import run_status

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class QueuedJob:
    id: str  # an array's waiting elements share one, such as 12_[3-7]
    state: str
    where: str  # its nodes, or why it waits
    name: str


def slurm(command: str, *arguments: str) -> str:
    require_command(command)
    # Submitting from inside a requeued job must not pass its count on.
    environment = {name: text for name, text in os.environ.items() if name != "SLURM_RESTART_COUNT"}
    done = subprocess.run([command, *arguments], capture_output=True, text=True, env=environment)
    if done.returncode:
        cause = " ".join(done.stderr.replace(f"{command}: error:", "").split())
        raise InputError(f"{command} failed: {cause.rstrip('.')}.")
    return done.stdout


def require_command(command: str) -> None:
    if not shutil.which(command):
        raise InputError(
            f"there is no {command} here. Use a login node of a Slurm cluster, or run "
            "`evaluator sweep` on this machine."
        )


def load_name(wave: int, load: Load) -> str:
    return f"wave{wave + 1}-{safe_name(load[0])}"


def name_ending(folder: Path) -> str:
    return "." + digest(str(folder.resolve()))[:10]


def queued_jobs(folder: Path) -> list[QueuedJob]:
    ending = name_ending(folder)
    lines = slurm("squeue", "--me", "--all", "--noheader", "--format=%i|%T|%R|%j").splitlines()
    rows = [line.removesuffix(ending).split("|", 3) for line in lines if line.endswith(ending)]
    return sorted((QueuedJob(*row) for row in rows), key=lambda job: (len(job.id), job.id))


def cancel_run(folder: Path) -> list[QueuedJob]:
    """Stops the jobs of the run in this folder, and gives them. Workers save before they end."""
    jobs = queued_jobs(folder)
    cancel_jobs([job.id.partition("_")[0] for job in jobs])
    return jobs


def cancel_jobs(ids: list[str]) -> None:
    """The last goes first, since the end of a job releases those that wait for it."""
    for job_id in sorted(set(ids), key=int, reverse=True):
        slurm("scancel", "--quiet", job_id)


def status_with_jobs(run: Run) -> tuple[pa.Table, list[QueuedJob] | None]:
    """`run_status` with a column of each model's jobs, and the jobs, or None if unknown."""
    jobs = None
    if (run.folder / "slurm").is_dir():
        try:
            jobs = queued_jobs(run.folder)
        except InputError as error:
            log.warning("The run's jobs are not shown: %s", error)
    table = run_status(run)  # after the queue, or a job that ends in between would seem lost
    if not jobs:
        return table, jobs
    served = {
        load_name(number, load): load
        for number, wave in enumerate(plan_waves(run))
        for load in wave
    }
    column = [
        ", ".join(f"{job.id} {job.state}" for job in jobs if label in served.get(job.name, ()))
        for label in table["model"].to_pylist()
    ]
    return table.append_column("jobs", pa.array(column, pa.string())), jobs
