"""A progress bar per model while workers run. A log file gets a line now and then instead."""

import time

from rich import progress as bars
from rich.console import Console
from rich.text import Text

from evaluator.launch.assignment import Assignment
from evaluator.launch.local import run_locally
from evaluator.launch.placement import with_placement_problems
from evaluator.runs.prepare import Draft, complete
from evaluator.runs.run import Run
from evaluator.runs.worker import Progress
from evaluator.text import spelt_out

_LOG_SECONDS = 60


class Bars:
    def __init__(self, console: Console) -> None:
        self.display = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(),
            bars.MofNCompleteColumn(),
            bars.TextColumn("{task.fields[speed]}"),
            bars.TimeRemainingColumn(elapsed_when_finished=True),
            console=console,
            speed_estimate_period=300,
            disable=not (console.is_terminal or console.is_jupyter),
        )
        self._tasks: dict[str, bars.TaskID] = {}
        self._started: dict[str, float] = {}
        self._logged: dict[str, float] = {}

    def __call__(self, assignment: Assignment, progress: Progress) -> None:
        name = spelt_out(progress.label + assignment.name.removeprefix(assignment.labels[0]))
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
        if self.display.disable:
            self.display.console.print(Text(line), soft_wrap=True)


def run_with_progress(draft: Draft, console: Console) -> tuple[Run, list[str]]:
    """Saves the run, answers what is pending on this machine, and gives the workers' problems."""
    run = complete(with_placement_problems(draft))
    monitor = Bars(console)
    with monitor.display:
        return run, run_locally(run, draft.gpus, monitor)
