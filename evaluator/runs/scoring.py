"""Stored replies to result tables and figures. This needs no weights, GPU, network or torch."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from evaluator.core import OK, PENDING, Case, InputError, Reply
from evaluator.figures import Figure, write_figures
from evaluator.files import replacing, validate
from evaluator.runs.kinds import SANITY
from evaluator.runs.preflight import scoring_problems
from evaluator.runs.run import Run
from evaluator.runs.walk import Asking, Walk
from evaluator.suites.aireg.metrics import aireg_figures
from evaluator.suites.aireg.results import aireg_results
from evaluator.suites.eadc.metrics import eadc_figures
from evaluator.suites.eadc.results import PANEL, eadc_results
from evaluator.suites.eadc.sanity import Sanity, judge_sanity
from evaluator.suites.options import Scoring

MAX_FAILED_SHARE = 0.1


@dataclass(frozen=True)
class Shortfall:
    """A model's rows of one suite that have no score."""

    suite: str
    model: str
    requested: int
    statuses: Mapping[str, int]

    @property
    def serious(self) -> bool:
        failed = sum(self.statuses.values())
        return PENDING in self.statuses or failed > MAX_FAILED_SHARE * self.requested

    def __str__(self) -> str:
        causes = ", ".join(f"{count} {status}" for status, count in self.statuses.items())
        return f"{self.model} on {self.suite}: of {self.requested}, no score for {causes}."


@dataclass(frozen=True)
class Scores:
    run: Run
    results: dict[str, pa.Table]  # by suite
    figures: list[Figure]
    sanity: list[Sanity]
    shortfalls: list[Shortfall]

    @property
    def complete(self) -> bool:
        serious = any(each.serious for each in self.shortfalls)
        return not serious and all(each.complete for each in self.sanity)


def rescored(run: Run, changes: Mapping[str, Any]) -> Run:
    """The run with other thresholds, groups or prices, which it then records."""
    if not changes:
        return run
    scoring = validate(Scoring, run.manifest.scoring.model_dump() | dict(changes), "options")
    run = Run(run.folder, run.manifest.model_copy(update={"scoring": scoring}), run.inputs)
    if problems := scoring_problems(run):
        raise InputError("\n".join(problems))
    run.save_manifest()
    return run


def collect(run: Run, keep: bool = True) -> dict[str, list[Case]]:
    """Every case by suite, as far as it has come. With `keep`, the run copies the replies used."""
    replies = run.replies()
    used: dict[str, set[str]] = defaultdict(set)

    def lookup(asking: Asking) -> Reply | None:
        if reply := replies.get(asking.fingerprint, asking.request.key):
            used[asking.fingerprint].add(asking.request.key)
        return reply

    walk = Walk(run, lookup)
    cases = {
        task.name: [
            step.case.failing(PENDING) if isinstance(step, Asking) else step
            for step in walk.through(task)
        ]
        for task in run.tasks
    }
    if keep:
        replies.keep_in_run(used)
    return cases


def tabulate(run: Run, keep: bool = True) -> tuple[dict[str, pa.Table], list[Sanity]]:
    """Each suite's results, and what the known answers say of each judge."""
    cases = collect(run, keep)
    results, sanity = {}, []
    for suite in run.inputs.suites:
        if not (own := cases.pop(suite.label)):
            continue
        if suite.kind == "aireg":
            results[suite.label] = aireg_results(own)
        elif suite.kind in ("eadc", SANITY):
            table = eadc_results(own, run.setup(suite), run.manifest.scoring, run.graph())
            if suite.kind == SANITY:
                sanity = judge_sanity(table)
            else:
                results[suite.label] = table
    return results, sanity


def score_run(run: Run) -> Scores:
    """Writes `replies.arrow`, `results/` and `scores.csv`."""
    scoring = run.manifest.scoring
    results, sanity = tabulate(run)
    figures: list[Figure] = []
    for label, table in results.items():
        _write_table(table, run.folder / "results" / f"{label}.arrow")
        groups = [
            _column_in(table, name) for name in scoring.group_by if name in table.column_names
        ]
        if run.manifest.suites[label] == "aireg":
            figures += aireg_figures(label, table, groups, scoring.prices)
        else:
            figures += eadc_figures(label, table, groups)
    write_figures(figures, run.folder / "scores.csv")
    shortfalls = [
        each for label, table in results.items() for each in _shortfalls(label, table, run)
    ]
    return Scores(run, results, figures, sanity, shortfalls)


def _column_in(table: pa.Table, name: str) -> str:
    """A user's column is renamed where it clashes with one of ours."""
    return f"item_{name}" if f"item_{name}" in table.column_names else name


def _write_table(table: pa.Table, path: Path) -> None:
    # The stream format is the one that `datasets` opens.
    with replacing(path) as temporary, pa.ipc.new_stream(str(temporary), table.schema) as writer:
        writer.write_table(table)


def _shortfalls(suite: str, table: pa.Table, run: Run) -> Iterator[Shortfall]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    grouped = table.group_by(["model", "judge", "status"], use_threads=False)
    for row in grouped.aggregate([([], "count_all")]).to_pylist():
        # A panel's row fails whenever one of its judges' does.
        if len(run.manifest.judges) < 2 or row["judge"] in ("", PANEL):
            counts[row["model"]][row["status"]] += row["count_all"]
    for model, statuses in counts.items():
        if failures := {status: count for status, count in statuses.items() if status != OK}:
            yield Shortfall(suite, model, statuses.total(), failures)
