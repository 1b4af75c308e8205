"""Times one contender in a process of its own: `MODULE WORK_JSON REPEATS RESULT_FILE ROW...`."""

import importlib
import json
import sys
import time
from pathlib import Path

from benchmarks.contenders.sweeps import SWEEPS
from benchmarks.workloads import Runner, Work

# Timing noise matters least for the longest rows, and repeating them would take an hour.
REPEAT_WITHIN_SECONDS = 75


def measure(runner: Runner, repeats: int) -> dict[str, object]:
    seconds: list[float] = []
    while len(seconds) < repeats and min(seconds, default=0) < REPEAT_WITHIN_SECONDS:
        start = time.perf_counter()
        outputs = runner()
        seconds.append(time.perf_counter() - start)
    return {"seconds": seconds, "outputs": outputs}


if __name__ == "__main__":
    module, settings, repeats, result_file, *rows = sys.argv[1:]
    work = Work(**json.loads(settings))
    notes: dict[str, str] = {}
    if rows == ["sweep"]:
        results = {"sweep": measure(lambda: SWEEPS[module](work), 1)}
    else:
        runners = importlib.import_module(f"benchmarks.contenders.{module}").load(work, notes)
        results = {row: measure(runners[row], int(repeats)) for row in rows}
    Path(result_file).write_text(
        json.dumps({r: results[r] | {"note": notes.get(r, "")} for r in rows})
    )
