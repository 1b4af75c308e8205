"""Runs workers side by side, each on devices of its own, and restarts those worth restarting."""

import select
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from evaluator.launch.assignment import Assignment
from evaluator.launch.process import WorkerProcess
from evaluator.runs.worker import Progress

Monitor = Callable[[Assignment, Progress], None]
PORT_RETRIES = 3
_POLL_SECONDS = 0.2


class Supervisor:
    """With no `devices` to hand out, workers run one at a time on whatever this process has."""

    def __init__(self, devices: Sequence[str] = (), monitor: Monitor | None = None) -> None:
        self._devices = devices
        self._monitor = monitor
        self._queue: list[Assignment] = []
        self._running: dict[WorkerProcess, list[str]] = {}
        self._port_retries: Counter[str] = Counter()
        self._problems: list[str] = []

    def run(self, assignments: Sequence[Assignment]) -> list[str]:
        """Gives the problems. One worker's failure stops no other."""
        self._queue = list(assignments)
        try:
            while self._queue or self._running:
                self._start_what_fits()
                select.select(list(self._running), [], [], _POLL_SECONDS)
                for worker in list(self._running):
                    self._attend(worker)
        finally:
            for worker in self._running:
                worker.group.terminate()  # all save at once, within one grace period
            for worker in self._running:
                worker.close()
        return list(dict.fromkeys(self._problems))

    def _start_what_fits(self) -> None:
        for assignment in list(self._queue):
            taken = [device for devices in self._running.values() for device in devices]
            devices = [device for device in self._devices if device not in taken][: assignment.gpus]
            if self._running and not 0 < assignment.gpus == len(devices):
                continue
            self._queue.remove(assignment)
            visible = {"CUDA_VISIBLE_DEVICES": ",".join(devices)} if devices else {}
            placed = replace(assignment, environment=assignment.environment | visible)
            self._running[WorkerProcess(placed)] = devices

    def _attend(self, worker: WorkerProcess) -> None:
        reports, ended = worker.poll()
        if self._monitor:
            for report in reports:
                self._monitor(worker.assignment, report)
        if ended:
            worker.close()
            del self._running[worker]
            self._settle(worker)

    def _settle(self, worker: WorkerProcess) -> None:
        assignment = worker.assignment
        if worker.lost_a_port() and self._port_retries[assignment.name] < PORT_RETRIES:
            self._port_retries[assignment.name] += 1
            self._queue.insert(0, assignment)
            return
        self._problems += worker.problems
        if deferred := sum(report.deferred for report in worker.latest.values()):
            # A follow-up outgrew the engine, and the next load is sized for it.
            if worker.computed:
                self._queue.insert(0, assignment)
            else:
                self._problems.append(
                    f"{assignment.name}: {deferred:,} requests are longer than its engine was "
                    "sized for, and stay pending."
                )
