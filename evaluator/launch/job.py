"""What a Slurm job runs: one supervised worker. It exits 0 only if that worker finished."""

import argparse
import signal
import sys
import time
from dataclasses import replace

from evaluator.core import InputError
from evaluator.launch.assignment import Assignment
from evaluator.launch.local import assign
from evaluator.launch.placement import Placement
from evaluator.launch.supervisor import Supervisor
from evaluator.models.hardware import installed_version
from evaluator.models.model import Model
from evaluator.runs.run import open_run
from evaluator.runs.worker import Progress

_LOG_SECONDS = 60


class _Log:
    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self, _: Assignment, progress: Progress) -> None:
        if progress.loaded and (progress.finished or time.monotonic() >= self._due):
            self._due = time.monotonic() + _LOG_SECONDS
            done = f"{progress.done}/{progress.total}"
            print(f"{time.strftime('%F %T')} {progress.label!r}: {done}", flush=True)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--model", action="append", required=True)
    parser.add_argument("--shard", type=int, default=0)
    parser.add_argument("--shards", type=int, default=1)
    parser.add_argument("--tensor-parallel-size", type=int, default=1)
    parser.add_argument("--nodes", type=int, default=1)
    parser.add_argument("--rendezvous", default="")
    return parser.parse_args()


def _check_engine(model: Model) -> None:
    """Set-up lines or a container can give a job another engine than its replies would name."""
    found = installed_version(model.engine)
    if found != model.engine_version:
        raise InputError(
            f"the run was made for {model.engine} {model.engine_version}, and this job has "
            f"{found or 'none'}. Submit from an environment with the same version as the jobs'."
        )


def _stop(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit("Stopping. Finished replies are stored.")


def main(given: argparse.Namespace) -> list[str]:
    signal.signal(signal.SIGTERM, _stop)
    try:
        run = open_run(given.run)
        _check_engine(run.manifest.models[given.model[0]])
    except InputError as error:
        return [str(error)]
    # Slurm has set the devices, so there are none to hand out.
    whole = assign(run, tuple(given.model), Placement(given.tensor_parallel_size, 0, given.nodes))
    ours = replace(whole, shard=(given.shard, given.shards), rendezvous=given.rendezvous)
    return Supervisor(monitor=_Log()).run([ours])


if __name__ == "__main__":
    sys.exit("\n".join(f"error: {problem}" for problem in main(_arguments())) or 0)
