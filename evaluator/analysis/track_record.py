"""A model's measured agreement with AIReg-Bench's experts, from the runs beside this one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from evaluator.core import InputError
from evaluator.figures import Figure
from evaluator.ratings.models import agreement_figures
from evaluator.ratings.scope import Scope
from evaluator.runs.manifest import FILE_NAME, read_manifest
from evaluator.runs.run import Run, open_run
from evaluator.runs.scoring import tabulate
from evaluator.suites.aireg.ratings import results_ratings


@dataclass(frozen=True)
class TrackRecord:
    run: str
    kappa: Figure
    mae: Figure


def track_record(run: Run, model: str) -> TrackRecord | None:
    """From the run with the most items, among those of the same weights, settings and prompt."""
    found: list[TrackRecord] = []
    for manifest in sorted(run.folder.parent.glob(f"*/{FILE_NAME}")):
        # Somebody's damaged run is no reason to withhold an assessment.
        with suppress(InputError, OSError):
            found += _records(manifest.parent, run, model)
    return max(found, key=lambda record: record.kappa.n, default=None)


def _records(folder: Path, run: Run, model: str) -> Iterator[TrackRecord]:
    manifest, fingerprint = read_manifest(folder), run.manifest.fingerprints[model]
    labels = [each for each in manifest.targets if manifest.fingerprints[each] == fingerprint]
    prompts = {item for item in run.manifest.inputs.items() if item[0].startswith("prompts/")}
    if not labels or not prompts <= set(manifest.inputs.items()):
        return
    inputs = open_run(folder).inputs
    # Only the benchmark's own items carry the ratings of its paper's models.
    suites = [s for s in inputs.suites if s.kind == "aireg" and s.items and s.items[0].published]
    alone = manifest.model_copy(update={"targets": labels[:1]})
    results, _ = tabulate(Run(folder, alone, replace(inputs, suites=suites)), keep=False)
    for suite, table in results.items():
        figures = {
            figure.metric: figure
            for figure in agreement_figures(Scope(suite), results_ratings(table))
            if not figure.variant
        }
        if figures and figures["kappa"].value is not None:
            yield TrackRecord(folder.name, figures["kappa"], figures["mae"])
