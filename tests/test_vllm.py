"""Against real vLLM, which runs in an environment of its own."""

import json
import os
import subprocess

import numpy as np
import pytest

from evaluator.runs.audit import audit_lines
from evaluator.runs.run import open_run
from tests.conftest import require
from tests.harness import environment, prepare, work
from tests.tiny import save_adapter, save_tiny

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("vllm")]
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def vllm_sweep(vllm_python, out, settings, expect=0, **env):
    python, variables = vllm_python
    out.mkdir(exist_ok=True)
    file = out / "sweep.yaml"
    defaults = {"out": out, "name": "run", "engine": "vllm", "dtype": "float32"}
    file.write_text(json.dumps(defaults | settings, default=str))
    command = [python, "-m", "evaluator", "sweep", file]
    done = subprocess.run(
        command, capture_output=True, text=True, env=environment(**variables | env)
    )
    assert done.returncode == expect, done.stdout + done.stderr
    return open_run(out / "runs/run"), done


def lines_by_prompt(run, labels=None):
    lines = [line for line in audit_lines(run) if labels is None or line["model"] in labels]
    return {(line["model"], line["prompt"]): line for line in lines}


def assert_same_replies(first, second):
    assert first.keys() == second.keys()
    assert any("probabilities" in line for line in first.values())
    for key, line in first.items():
        assert line.get("text") == second[key].get("text")
        for field in ("probabilities", "label_mass"):
            np.testing.assert_allclose(line.get(field, []), second[key].get(field, []), atol=1e-3)


def test_a_real_model_gives_the_same_sweep_on_both_engines(vllm_python, tmp_path):
    settings = {
        "models": [SMOL],
        "judges": [SMOL],
        "suites": ["eadc-starter", "aireg-starter"],
        "limit": 1,
        "max_tokens": 12,
        "risk_discovery": False,
        "min_label_mass": 0.1,
    }
    on_vllm, _ = vllm_sweep(vllm_python, tmp_path / "vllm", settings)
    on_transformers = work(prepare(tmp_path / "transformers", **settings))
    assert_same_replies(lines_by_prompt(on_vllm), lines_by_prompt(on_transformers))


TINY = {"suites": ["aireg-starter"], "limit": 2, "max_tokens": 8, "min_label_mass": 0}


def test_adapters_share_their_base_s_load_and_match_peft(vllm_python, tiny_models, tmp_path):
    base = tiny_models["alpha"]
    first, second = (
        save_adapter(tmp_path / name / "final", base, seed) for seed, name in enumerate("ab")
    )
    idle = save_adapter(tmp_path / "idle", base, seed=None)
    models = [str(base), f"a={first}", f"b={second}"]
    run, done = vllm_sweep(
        vllm_python, tmp_path / "vllm", TINY | {"models": [*models, idle]}, expect=1
    )
    assert "idle: the adapter changes nothing" in done.stderr
    assert len(list((run.folder / "logs").iterdir())) == 1

    lines = lines_by_prompt(run)
    assert_same_replies(
        lines, lines_by_prompt(work(prepare(tmp_path / "peft", models=models, **TINY)))
    )
    first_choices = {
        tuple(np.round(line["probabilities"], 3))
        for line in lines.values()
        if line["stage"] == "compliance"
    }
    assert len(first_choices) == 3 * TINY["limit"]


def test_tensor_parallel_size_two_agrees_with_one(vllm_python, tmp_path):
    """With a sliding window, which vLLM caches differently."""
    window = {"sliding_window": 64, "num_attention_heads": 4}
    settings = TINY | {"models": [save_tiny(tmp_path / "mistral", "mistral", **window)]}
    cores = "|".join(map(str, sorted(os.sched_getaffinity(0))[:2]))
    one, _ = vllm_sweep(vllm_python, tmp_path / "one", settings)
    split = settings | {"tensor_parallel_size": 2}
    two, _ = vllm_sweep(vllm_python, tmp_path / "two", split, VLLM_CPU_OMP_THREADS_BIND=cores)
    assert "tensor_parallel_size=2" in next((two.folder / "logs").iterdir()).read_text()
    assert_same_replies(lines_by_prompt(one), lines_by_prompt(two))
    assert_same_replies(
        lines_by_prompt(one), lines_by_prompt(work(prepare(tmp_path / "hf", **settings)))
    )


def test_our_calls_suit_the_official_release(vllm_python):
    """It cannot build an engine without a GPU, but its classes can check every argument."""
    source = os.environ.get("EVALUATOR_VLLM_OFFICIAL")
    require(source, "needs EVALUATOR_VLLM_OFFICIAL, the unpacked official vLLM wheel")
    env = environment(**vllm_python[1])
    env["PYTHONPATH"] += os.pathsep + source
    command = [vllm_python[0], "-m", "tests.vllm_calls", source]
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stderr


def test_mistral_s_and_deepseek_s_own_tokenizers(vllm_python, tmp_path):
    command = [vllm_python[0], "-m", "tests.own_tokenizers", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.returncode == 0, done.stderr
