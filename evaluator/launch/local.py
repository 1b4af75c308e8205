"""Runs a run's waves on this machine, and keeps its GPUs busy."""

from collections.abc import Mapping
from dataclasses import replace

from evaluator.core import InputError
from evaluator.launch.assignment import Assignment
from evaluator.launch.placement import Placement, place
from evaluator.launch.supervisor import Monitor, Supervisor
from evaluator.models.hardware import Gpu
from evaluator.runs.plan import Backlog, Load, backlogs, plan_waves
from evaluator.runs.run import Run

CASES_WORTH_A_REPLICA = 64  # an engine takes fewer than this in one batch


def run_locally(run: Run, gpus: tuple[Gpu, ...], monitor: Monitor | None = None) -> list[str]:
    """Answers what is pending, and gives the problems. One model's failure stops no other."""
    problems: list[str] = []
    waiting = backlogs(run)
    for number, wave in enumerate(plan_waves(run) if waiting else []):
        waiting = backlogs(run) if number else waiting
        work = []
        for load in wave:
            if cases := cases_for(run, load, waiting):
                try:
                    placement = place(run.manifest.models[load[0]], gpus)
                    work.append((assign(run, load, placement), cases))
                except InputError as error:
                    problems.append(str(error))
        supervisor = Supervisor([gpu.id for gpu in gpus], monitor)
        problems += supervisor.run(share_out(work, len(gpus)))
    return list(dict.fromkeys(problems))


def cases_for(run: Run, load: Load, waiting: Mapping[str, Backlog]) -> int:
    fingerprints = {run.manifest.fingerprints[label] for label in load}
    return sum(backlog.cases for key, backlog in waiting.items() if key in fingerprints)


def assign(run: Run, load: Load, placement: Placement) -> Assignment:
    return Assignment(
        str(run.folder),
        load,
        placement={
            "tensor_parallel_size": placement.tensor_parallel_size,
            "nodes": placement.nodes,
        },
        environment={
            "VLLM_BATCH_INVARIANT": str(int(run.manifest.models[load[0]].batch_invariant))
        },
        gpus=placement.gpus,
    )


def share_out(work: list[tuple[Assignment, int]], gpus: int) -> list[Assignment]:
    """Packs loads into turns on the GPUs, widest first. Replicas take what a turn leaves over."""
    turns: list[list[tuple[Assignment, int]]] = []
    for assignment, cases in sorted(work, key=lambda pair: -pair[0].gpus):
        room = gpus - assignment.gpus
        turn = next((turn for turn in turns if sum(each.gpus for each, _ in turn) <= room), None)
        if turn is None:
            turns.append(turn := [])
        turn.append((assignment, cases))
    return [assignment for turn in turns for assignment in _with_replicas(turn, gpus)]


def _with_replicas(turn: list[tuple[Assignment, int]], gpus: int) -> list[Assignment]:
    replicas = [1] * len(turn)
    spare = gpus - sum(assignment.gpus for assignment, _ in turn)
    while deserving := [
        index
        for index, (assignment, cases) in enumerate(turn)
        if 0 < assignment.gpus <= spare and cases >= CASES_WORTH_A_REPLICA * (replicas[index] + 1)
    ]:
        busiest = max(deserving, key=lambda index: turn[index][1] / replicas[index])
        replicas[busiest] += 1
        spare -= turn[busiest][0].gpus
    return [
        replace(assignment, shard=(number, count))
        for (assignment, _), count in zip(turn, replicas, strict=True)
        for number in range(count)
    ]
