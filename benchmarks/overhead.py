"""What evaluator itself costs at full size: 24 targets on eadc-full, with replies given at once.

python -m benchmarks.overhead
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from evaluator.core import Generate, Reply, Request
from evaluator.engines.chat import Chat
from evaluator.engines.exchange import Exchange
from evaluator.runs.run import Run, open_run
from evaluator.runs.walk import Asking, Walk, stored
from tests import harness

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
_WORDS = ("the", "system", "should", "not", "use", "personal", "data", "without", "a", "review")


def at_once(label: str, request: Request) -> Reply:
    chance = random.Random(label + request.key)
    if isinstance(request, Generate):
        return Reply(text=" ".join(chance.choices(_WORDS, k=200)) + " See Article 22 GDPR.")
    yes = [chance.random() for _ in request.questions]
    return Reply(probabilities=[[p, 1 - p] for p in yes], label_mass=[1.0] * len(yes))


def timed(name: str, *arguments: object) -> float:
    """Runs Python with these arguments, and prints its time and peak memory."""
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        raise SystemExit(f"{name} failed")
    print(f"| {name} | {seconds:.2f} s | {usage.ru_maxrss / 1024:,.0f} MB |", flush=True)
    return seconds


def make_run(scratch: Path, targets: int, limit: int | None) -> Run:
    """The targets are one model under different system texts, which give each a fingerprint."""
    settings = {
        "models": [{"model": TOKENIZER, "name": f"m{n}", "system": str(n)} for n in range(targets)],
        "judges": [{"model": TOKENIZER, "name": "judge"}],
        "suites": ["eadc-full"],
        "limit": limit,
        "out": str(scratch),
        "name": "run",
    }
    (scratch / "sweep.yaml").write_text(json.dumps(settings))
    timed("`sweep --dry-run`", "-m", "evaluator", "sweep", scratch / "sweep.yaml", "--dry-run")
    timed("Making the run", "-m", "benchmarks.overhead", "--prepare", scratch / "sweep.yaml")
    return open_run(scratch / "runs/run")


def tokens_a_second(run: Run) -> float:
    chat = Chat(run.manifest.models["judge"])
    waiting = (step for step in Walk(run, stored(run)).everything() if isinstance(step, Asking))
    requests = [asking.request for asking in islice(waiting, 500)]
    start = time.perf_counter()
    tokens = sum(sum(Exchange(chat, each, chat.model.context).first_lengths()) for each in requests)
    return tokens / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--targets", type=int, default=24)
    parser.add_argument("--limit", type=int)
    # Each step runs in a fresh process, so that its peak memory is its own.
    parser.add_argument("--prepare", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--answer", nargs="+", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.prepare:
        harness.prepare(**json.loads(given.prepare.read_text()))
        return
    if given.answer:
        harness.script(open_run(given.answer[0]), at_once, given.answer[1:])
        return
    print("| Step | Time | Peak memory |\n|---|---|---|")
    timed("`--help`", "-m", "evaluator", "--help")
    with tempfile.TemporaryDirectory() as scratch:
        run = make_run(Path(scratch), given.targets, given.limit)
        answer = ("-m", "benchmarks.overhead", "--answer", run.folder)
        timed("Every target's worker", *answer, *run.manifest.targets)
        seconds = timed("The judge's worker", *answer, "judge")
        timed("`status`", "-m", "evaluator", "status", run.folder)
        timed("`score`", "-m", "evaluator", "score", run.folder)
        timed("`score` again", "-m", "evaluator", "score", run.folder)
        timed("`compare`", "-m", "evaluator", "compare", run.folder, "--baseline", "m0")
        timed(
            "`export`", "-m", "evaluator", "export", run.folder, "--requests", Path(scratch, "all")
        )
        answers = given.targets * len(run.inputs.suites[0].items)
        print(f"\n{answers:,} answers, judged at {answers / seconds:,.0f} a second")
        print(f"report.html: {(run.folder / 'report.html').stat().st_size / 1e6:.1f} MB")
        (run.folder / "replies.arrow").unlink()
        for segment in (run.store / run.manifest.fingerprints["judge"]).iterdir():
            segment.unlink()
        print(f"Rendering and tokenising: {tokens_a_second(run):,.0f} prompt tokens a second")


if __name__ == "__main__":
    main()
