"""The results of several runs as one table for each suite, in which a name is one model."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from evaluator.analysis.comparable import SETTINGS_THAT_MATTER, refuse_incomparable
from evaluator.analysis.differences import COLUMNS
from evaluator.core import PENDING, InputError, digest
from evaluator.files import suggestion
from evaluator.runs.manifest import find_run
from evaluator.runs.run import Run, open_run
from evaluator.runs.scoring import tabulate
from evaluator.suites.eadc.results import PANEL

_ANSWER = ["model", "item", "variant", "draw"]


@dataclass(frozen=True)
class Pool:
    baseline: str
    models: list[str]  # those to compare with it
    results: dict[str, pa.Table]  # for each of the baseline's suites
    kinds: dict[str, str]
    judge_faults: list[str]


def pool_runs(
    paths: Sequence[Path | str], baseline: str, models: Collection[str], suites: Collection[str]
) -> Pool:
    """Empty `models` or `suites` mean all of them."""
    runs = [open_run(folder) for folder in dict.fromkeys(map(find_run, paths))]
    names = _names(runs)
    known = list(dict.fromkeys(name for own in names for name in own.values()))
    for option, name in [("--baseline", baseline), *(("--model", each) for each in models)]:
        if name not in known:
            raise InputError(
                f'{option}: no model "{name}" among {", ".join(known)}.{suggestion(name, known)}'
            )
    others = [name for name in dict.fromkeys(models or known) if name != baseline]
    if not others:
        raise InputError(f'there is no model to compare with "{baseline}". Name another run.')
    kept = [{k: v for k, v in own.items() if v in (baseline, *others)} for own in names]
    members = [(run, own) for run, own in zip(runs, kept, strict=True) if own]
    kinds = _suite_kinds([run for run, own in members if baseline in own.values()], suites)
    for (first, _), (second, _) in combinations(members, 2):
        for suite in kinds:
            if suite in first.manifest.suites and suite in second.manifest.suites:
                refuse_incomparable(first, second, suite)

    parts, faults = defaultdict(list), []
    for run, own in members:
        results, sanity = tabulate(run, keep=False)
        judge = PANEL if len(run.manifest.judges) > 1 else "".join(run.manifest.judges)
        for suite in results.keys() & kinds.keys():
            parts[suite].append(_rows(results[suite], kinds[suite], own, judge))
        if any(kinds.get(suite) == "eadc" for suite in results):
            check = next((each for each in sanity if each.judge == judge), None)
            if check is None or not check.complete:
                faults.append(f"The judge's sanity check has not finished in {run.folder.name}.")
            elif check.failed:
                faults.append(check.warning)
    tables = {suite: _once_each(pa.concat_tables(parts[suite])) for suite in kinds if parts[suite]}
    return Pool(baseline, others, tables, kinds, list(dict.fromkeys(faults)))


def _names(runs: Sequence[Run]) -> list[dict[str, str]]:
    """For each run, its labels' names here. Different models under one label become RUN/LABEL."""
    identities = [_identities(run) for run in runs]
    folders = [run.folder.name for run in runs]

    def name(run: Run, label: str) -> str:
        if len({each[label] for each in identities if label in each}) == 1:
            return label
        return f"{run.folder.name if folders.count(run.folder.name) == 1 else run.folder}/{label}"

    return [
        {label: name(run, label) for label in own}
        for run, own in zip(runs, identities, strict=True)
    ]


def _identities(run: Run) -> dict[str, str]:
    return {label: run.manifest.fingerprints[label] for label in run.manifest.targets} | {
        label: digest([sets[label] for sets in run.inputs.answers.values() if label in sets])
        for label in run.manifest.answer_sets
    }


def _suite_kinds(baseline_runs: Sequence[Run], wanted: Collection[str]) -> dict[str, str]:
    kinds = {
        suite: kind
        for run in baseline_runs
        for suite, kind in run.manifest.suites.items()
        if kind in SETTINGS_THAT_MATTER
    }
    for suite in wanted:
        if suite not in kinds:
            raise InputError(f'--suite: the baseline has no "{suite}", only {", ".join(kinds)}.')
    return {suite: kinds[suite] for suite in wanted or kinds}


def _rows(results: pa.Table, kind: str, names: dict[str, str], judge: str) -> pa.Table:
    wanted = pc.field("model").isin(list(names)) & pc.field("judge").isin(["", judge])
    rows = results.select(COLUMNS[kind]).filter(wanted)
    renamed = pa.array(names.values()).take(pc.index_in(rows["model"], pa.array(names.keys())))
    return rows.set_column(rows.column_names.index("model"), "model", renamed)


def _once_each(results: pa.Table) -> pa.Table:
    """A model in several runs counts once, by the first run in which its answer is finished."""
    pending = pc.equal(results["status"], PENDING).to_numpy()
    ranks = np.arange(len(results)) + len(results) * pending
    ranked = results.select(_ANSWER).append_column("rank", pa.array(ranks))
    firsts = ranked.group_by(_ANSWER).aggregate([("rank", "min")])["rank_min"].to_numpy()
    return results.take(np.sort(firsts % max(len(results), 1)))
