"""Runs a run's waves on this machine."""

import select
from collections.abc import Callable

from evaluator.launch.assignment import Assignment
from evaluator.launch.process import WorkerProcess
from evaluator.models.hardware import Gpu
from evaluator.runs.plan import backlogs, plan_waves
from evaluator.runs.run import Run
from evaluator.runs.worker import Progress

Monitor = Callable[[Assignment, Progress], None]
_POLL_SECONDS = 0.2


def run_locally(run: Run, gpus: tuple[Gpu, ...], monitor: Monitor | None = None) -> list[str]:
    """Answers what is pending, and gives the problems. One model's failure stops no other."""
    problems = []
    waiting = backlogs(run)
    for number, wave in enumerate(plan_waves(run) if waiting else []):
        waiting = backlogs(run) if number else waiting
        for load in wave:
            if any(run.manifest.fingerprints[label] in waiting for label in load):
                invariant = run.manifest.models[load[0]].batch_invariant
                environment = {"VLLM_BATCH_INVARIANT": str(int(invariant))}
                problems += _supervise(
                    Assignment(str(run.folder), load, environment=environment), monitor
                )
    return problems


def _supervise(assignment: Assignment, monitor: Monitor | None) -> list[str]:
    worker = WorkerProcess(assignment)
    try:
        ended = False
        while not ended:
            select.select([worker], [], [], _POLL_SECONDS)
            reports, ended = worker.poll()
            for report in reports if monitor else ():
                monitor(assignment, report)
    finally:
        worker.close()
    return worker.problems
