"""A progress bar per model while workers run. A log file gets a line now and then instead."""

import signal
import time

import typer
from rich import progress as bars

from evaluator.cli.terminal import FAILED, plain, stderr, warn
from evaluator.launch.assignment import Assignment
from evaluator.launch.local import run_locally
from evaluator.models.hardware import Gpu
from evaluator.runs.run import Run
from evaluator.runs.worker import Progress

_LOG_SECONDS = 60


class Bars:
    def __init__(self) -> None:
        self.display = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(),
            bars.MofNCompleteColumn(),
            bars.TextColumn("{task.fields[speed]}"),
            bars.TimeRemainingColumn(elapsed_when_finished=True),
            console=stderr,
            speed_estimate_period=300,
            disable=not stderr.is_terminal,
        )
        self._tasks: dict[str, bars.TaskID] = {}
        self._started: dict[str, float] = {}
        self._logged: dict[str, float] = {}

    def __call__(self, assignment: Assignment, progress: Progress) -> None:
        name = plain(progress.label + assignment.name.removeprefix(assignment.labels[0])).plain
        if progress.problem:
            return
        if name not in self._tasks:
            self._tasks[name] = self.display.add_task(name, total=None, speed="loading")
        now = time.monotonic()
        if not progress.loaded:
            self._started.pop(name, None)
            self._log(name, f"Loading {name}", now)
            return
        seconds = now - self._started.setdefault(name, now)
        speed = f"{progress.tokens / seconds:,.0f} tokens/s" if seconds and progress.tokens else ""
        total = max(progress.total, progress.done)
        self.display.update(self._tasks[name], total=total, completed=progress.done, speed=speed)
        if progress.finished or now - self._logged.setdefault(name, now) >= _LOG_SECONDS:
            left = seconds * (total - progress.done) / progress.done if progress.done else None
            timing = f"{seconds:.0f} s" + (f", {left:.0f} s left" if left else "")
            self._log(name, f"{name}: {progress.done}/{total} in {timing}  {speed}", now)

    def _log(self, name: str, line: str, now: float) -> None:
        self._logged[name] = now
        if not stderr.is_terminal:
            warn(line, "")


def run_with_progress(run: Run, gpus: tuple[Gpu, ...]) -> list[str]:
    monitor = Bars()
    # A scheduler stops a sweep with TERM, and kills its workers as soon as the sweep has gone.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with monitor.display:
            return run_locally(run, gpus, monitor)
    except KeyboardInterrupt:
        warn("Stopped. Finished replies are stored, and the same command resumes.")
        raise typer.Exit(FAILED) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
