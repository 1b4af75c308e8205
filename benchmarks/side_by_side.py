"""evaluator and its peers in turn, on the same model, dtype and prompts.

python -m benchmarks.side_by_side --engine transformers --engine vllm
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from benchmarks.contenders.sweeps import targets
from benchmarks.workloads import Work
from evaluator.launch.group import CPU_TUNING
from evaluator.models.hardware import fast_dtype, visible_gpus

ROWS = ("verdicts", "scores", "tones", "answers", "sweep")
ONE_TOKEN, ONE_JSON = "verdicts, one token", "verdicts, one JSON"


@dataclass(frozen=True)
class Contender:
    name: str
    module: str
    engine: str
    rows: tuple[str, ...]


CONTENDERS = (
    Contender("evaluator, transformers", "ours", "transformers", ROWS[:4]),
    Contender("evaluator, vLLM", "ours", "vllm", ("verdicts", "tones", "answers")),
    Contender("lm-eval, hf", "harness", "transformers", ROWS[:4]),
    Contender("lm-eval, vLLM", "harness", "vllm", ("verdicts", ONE_TOKEN)),
    Contender("plain vLLM", "plain_vllm", "vllm", (ONE_JSON, "answers")),
    Contender("evaluator, transformers", "ours", "transformers", ("sweep",)),
    Contender("evaluator, vLLM", "ours", "vllm", ("sweep",)),
    Contender("lm-eval, hf", "harness", "transformers", ("sweep",)),
    Contender("lm-eval, vLLM", "harness", "vllm", ("sweep",)),
    Contender("Inspect, hf", "inspect", "transformers", ("sweep",)),
)


def agreement(outputs: list[Any], ours: list[Any]) -> str:
    if len(outputs) != len(ours):
        raise SystemExit(f"a contender gave {len(outputs)} outputs, and evaluator {len(ours)}")
    if isinstance(outputs[0], list):
        return f"probabilities within {np.abs(np.subtract(outputs, ours)).max():.0e}"
    expected = [each[0] > 0.5 for each in ours] if isinstance(outputs[0], bool) else ours
    return f"{sum(a == b for a, b in zip(outputs, expected, strict=True))} of {len(ours)} the same"


def run(contender: Contender, work: Work, repeats: int, rows: list[str]) -> dict[str, Any]:
    result, log = Path(work.scratch, "result.json"), Path(work.scratch, "log")
    settings = json.dumps(asdict(replace(work, engine=contender.engine)))
    command = [sys.executable, "-m", "benchmarks.contenders", contender.module, settings]
    # The peers get the allocator and thread settings that our workers give themselves.
    environment = CPU_TUNING | os.environ | {"VLLM_NO_USAGE_STATS": "1", "HF_HUB_OFFLINE": "1"}
    with log.open("w") as output:
        command += [str(repeats), str(result), *rows]
        if subprocess.run(command, env=environment, stdout=output, stderr=output).returncode:
            raise SystemExit(f"{contender.name} failed:\n{log.read_text()[-3000:]}")
    return dict(json.loads(result.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument(
        "--engine",
        action="append",
        choices=["transformers", "vllm"],
        help="the first runs the sweep",
    )
    parser.add_argument("--dtype", default=fast_dtype(visible_gpus()))
    parser.add_argument("--aireg", default="aireg-bench", help="or a copy of its repository")
    parser.add_argument("--row", action="append", choices=ROWS, help="by default, all")
    parser.add_argument("--scale", type=int, default=1, help="multiplies the EADC rows")
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    engines, wanted = given.engine or ["transformers"], given.row or ROWS

    print("| Work | Contender | Median seconds | Runs | Over evaluator's first | Outputs |")
    print("|---|---|---|---|---|---|")
    first: dict[str, dict[str, Any]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        work = Work(given.model, engines[0], given.dtype, given.aireg, given.scale, scratch)
        work.choices("scores")  # downloads happen here, outside every timing
        if work.chat and "sweep" in wanted:
            targets(work)
        for contender in CONTENDERS:
            rows = [row for row in contender.rows if row.partition(",")[0] in wanted]
            if not rows or contender.engine not in (engines[:1] if rows == ["sweep"] else engines):
                continue
            for row, found in run(contender, work, given.repeats, rows).items():
                ours = first.setdefault(row.partition(",")[0], found)
                seconds = median(found["seconds"])
                same = "" if ours is found else agreement(found["outputs"], ours["outputs"])
                cells = [row, contender.name, f"{seconds:.1f}", len(found["seconds"])]
                cells += [f"{seconds / median(ours['seconds']):.2f}x"]
                cells += ["; ".join(filter(None, [same, found["note"]]))]
                print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
