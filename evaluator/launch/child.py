"""The worker process: `python -m evaluator.launch.child ASSIGNMENT_JSON PROGRESS_FD`."""

import json
import os
import signal
import sys
import time
import traceback
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TextIO

from evaluator.core import InputError
from evaluator.engines.loading import load_weights
from evaluator.launch.assignment import Assignment
from evaluator.launch.nodes import load_across_nodes
from evaluator.runs.run import open_run
from evaluator.runs.walk import Shard
from evaluator.runs.worker import Progress, Worker

_REPORT_SECONDS = 0.25


class _Reporter:
    def __init__(self, pipe: TextIO) -> None:
        self._pipe = pipe
        self._last = 0.0

    def __call__(self, progress: Progress) -> None:
        routine = progress.loaded and not progress.finished
        if not routine or time.monotonic() - self._last >= _REPORT_SECONDS:
            self._last = time.monotonic() if routine else 0.0
            print(json.dumps(asdict(progress)), file=self._pipe, flush=True)


def _stop(*_: object) -> None:
    """Unwinding commits the replies in hand, which a second signal must not interrupt."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise SystemExit(1)


def main(assignment: Assignment, report: _Reporter) -> int:
    signal.signal(signal.SIGTERM, _stop)
    try:
        worker = Worker(open_run(assignment.run), report, Shard(*assignment.shard))
        across_nodes = partial(load_across_nodes, Path(assignment.rendezvous))
        loader = across_nodes if assignment.rendezvous else load_weights
        worker.work(tuple(assignment.labels), loader, **assignment.placement)
    except SystemExit:
        return 1
    except InputError as error:
        report(Progress(assignment.labels[0], problem=str(error)))
        return 1
    except Exception:
        traceback.print_exc()
        return 1
    return 0


if __name__ == "__main__":
    with os.fdopen(int(sys.argv[2]), "w") as progress_pipe:
        os.set_inheritable(progress_pipe.fileno(), False)
        status = main(Assignment(**json.loads(sys.argv[1])), _Reporter(progress_pipe))
        sys.stdout.flush()
        sys.stderr.flush()
        # Tearing down torch takes seconds, and a failed engine can hang in it.
        os._exit(status)
