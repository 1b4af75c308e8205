"""The package as users install it, away from the checkout."""

import os
import subprocess
import sys

import pytest

from tests.harness import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_brings_its_suites_configs_and_templates(source, tiny_models, tmp_path):
    def python(*arguments, **env):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        python("-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", package)

    def evaluator(*arguments):
        return python(
            tmp_path / "site/bin/evaluator", *arguments, PYTHONPATH=str(tmp_path / "site")
        )

    where = python(
        "-c", "import evaluator.files as f; print(f.BUNDLED)", PYTHONPATH=str(tmp_path / "site")
    )
    assert where.startswith(str(tmp_path))
    model = [
        "--model",
        tiny_models["alpha"],
        "--judge",
        tiny_models["alpha"],
        "--min-label-mass",
        0,
    ]
    assert "aireg-starter" in evaluator("sweep", *model, "--limit", 1, "--max-tokens", 4)
    assert list(tmp_path.glob("outputs/runs/*/report.html"))
    assert "Qwen3-8B" in evaluator("models")
    (tmp_path / "site.yaml").write_text("{partition: main, gpus_per_node: 0}")
    evaluator("submit", *model, "--engine", "transformers", "--site", "site.yaml", "--dry-run")
    assert list(tmp_path.glob("outputs/runs/*/slurm/**/*.sbatch"))
