"""A run stored in any released format version opens, whole."""

import csv
import shutil

import pytest

from evaluator.runs.audit import audit_lines
from evaluator.runs.manifest import FORMAT_VERSION
from evaluator.runs.run import open_run
from evaluator.runs.scoring import score_run
from tests.harness import ROOT


def values(run):
    with (run / "scores.csv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file))[1:]
    return {tuple(row[:6]): (float(row[6] or "nan"), int(row[9]), int(row[10])) for row in rows}


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_run_gives_the_scores_that_it_gave(version, tmp_path):
    stored = ROOT / f"tests/fixtures/format-{version}"
    run = open_run(shutil.copytree(stored, tmp_path / "runs/run"))
    scores = score_run(run)
    assert scores.complete
    assert not scores.shortfalls
    now = values(run.folder)
    for key, then in values(stored).items():
        assert now[key] == pytest.approx(then, abs=1e-5, nan_ok=True), key
    stages = {line["stage"] for line in audit_lines(run)}
    assert stages >= {"answer", "legal-basis", "verdicts", "compliance", "plausibility-explanation"}
