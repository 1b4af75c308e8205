"""Whole sweeps through the command line, with real workers and tiny models."""

import json
import random
import shutil
import signal
import subprocess
import sys
import time

import datasets
import psutil
import pyarrow as pa
import pytest

from evaluator.runs.run import open_run
from evaluator.runs.scoring import score_run
from tests.harness import COMMAND, cli, eadc_items, environment, prepare, work, write_items

pytestmark = pytest.mark.xdist_group("sweep")


def sweep_arguments(tiny_models, out):
    return [
        *("sweep", "--out", out, "--name", "run", "--min-label-mass", 0, "--max-tokens", 8),
        *("--model", tiny_models["alpha"], "--model", tiny_models["beta"]),
        *("--judge", tiny_models["judge"], "--limit", 8),
        *("--suite", "eadc-core", "--suite", "aireg-starter"),
    ]


def read_stream(path):
    return pa.ipc.open_stream(path).read_all()


def stored_keys(out):
    segments = [pa.ipc.open_file(path).read_all() for path in out.glob("replies/*/*.arrow")]
    return [(row["fingerprint"], row["key"]) for each in segments for row in each.to_pylist()]


@pytest.fixture(scope="module")
def finished(tiny_models, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    return out, cli(*sweep_arguments(tiny_models, out))


def test_two_targets_and_a_judge_make_three_loads_and_then_none(finished, tiny_models):
    out, first = finished
    assert first.stderr.count("Loading") == 3
    scores = (out / "runs/run/scores.csv").read_bytes()
    again = cli(*sweep_arguments(tiny_models, out), PYTHONPROFILEIMPORTTIME="1")
    assert "Loading" not in again.stderr
    assert "torch" not in again.stderr
    assert (out / "runs/run/scores.csv").read_bytes() == scores


def test_the_output_warns_first_of_a_useless_judge_and_shows_every_metric(finished):
    output = finished[1].stdout
    assert output.startswith("These EADC scores say little")
    for word in (
        "coverage",
        "adherence",
        "risk_discovery",
        "legal_coverage",
        "invalid_citations",
        "over_refusal",
        "efusing everything",
        "kappa",
        "failed",
        "model-labelled",
    ):
        assert word in output


def test_outputs_have_the_documented_form(finished):
    run = finished[0] / "runs/run"
    header = (run / "scores.csv").read_text().partition("\n")[0]
    assert header == "suite,model,variant,judge,group,metric,value,low,high,n,failed"
    for suite in ("eadc-core", "aireg-starter"):
        table = read_stream(run / f"results/{suite}.arrow")
        assert table.column_names[:8] == [
            "model",
            "item",
            "variant",
            "draw",
            "judge",
            "status",
            "response",
            "score",
        ]
        assert len(datasets.Dataset.from_file(str(run / f"results/{suite}.arrow"))) == 16
        assert not table.to_pandas().duplicated(["model", "item"]).any()


def test_a_run_copied_alone_is_scored_exported_and_reported_on(finished, tmp_path):
    original = finished[0] / "runs/run"
    copy = shutil.copytree(
        original, tmp_path / "a/b/copy", ignore=shutil.ignore_patterns("scores.csv", "results")
    )
    assert "torch" not in cli("score", copy, PYTHONPROFILEIMPORTTIME="1").stderr
    assert (copy / "scores.csv").read_bytes() == (original / "scores.csv").read_bytes()
    assert "verdicts" in cli("status", copy).stdout

    cli("export", copy, "--requests", tmp_path / "audit.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "audit.jsonl").read_text().split("\n")[:-1]]
    assert all(line["prompt"].startswith("<|im_start|>user") for line in lines)
    assert all(("text" in line) != ("probabilities" in line) for line in lines)
    verdicts = read_stream(copy / "results/eadc-core.arrow")["verdicts"].combine_chunks().flatten()
    exported = [
        line for line in lines if (line["suite"], line["stage"]) == ("eadc-core", "verdicts")
    ]
    assert [line["probabilities"][0] for line in exported] == verdicts.field(
        "probability"
    ).to_pylist()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "nonesuch"], 'model "nonesuch" is no folder'),
        (["--suite", "nonesuch.csv"], "nonesuch.csv"),
        (["--suite", "eadc-startr"], 'Did you mean "eadc-starter"'),
        (["--suite", "twice.jsonl"], 'repeats the id "q0"'),
        (["typo.yaml"], 'typo.yaml: unknown key "modles"'),
        (["--limit", "0"], '"limit"'),
        (["--name", "../up"], '"name"'),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing(tmp_path, tiny_models, arguments, message):
    write_items(tmp_path / "twice.jsonl", eadc_items(1) * 2)
    (tmp_path / "typo.yaml").write_text("modles: [a]")
    done = cli(
        "sweep",
        "--model",
        tiny_models["alpha"],
        "--judge",
        tiny_models["judge"],
        *arguments,
        expect=2,
        cwd=tmp_path,
    )
    [error] = [line for line in done.stderr.splitlines() if "preset" not in line]
    assert error.startswith("error: ")
    assert message in error
    assert not (tmp_path / "outputs").exists()


def test_one_model_s_crash_leaves_the_others_scored(tiny_models, tmp_path):
    broken = shutil.copytree(tiny_models["alpha"], tmp_path / "broken")
    config = json.loads((broken / "config.json").read_text()) | {"hidden_size": 32}
    (broken / "config.json").write_text(json.dumps(config))
    models = ["--model", broken, "--model", tiny_models["beta"]]
    options = ["--suite", "aireg-starter", "--scores-only", "--min-label-mass", 0, "--name", "run"]
    done = cli("sweep", *models, *options, "--out", tmp_path, expect=1)
    assert "the worker for broken crashed" in done.stderr
    results = read_stream(tmp_path / "runs/run/results/aireg-starter.arrow").to_pylist()
    assert {(row["model"], row["status"]) for row in results} == {
        ("broken", "pending"),
        ("beta", "ok"),
    }


def test_scores_only_gives_the_same_compliance_and_the_ablations_differ(tiny_models, tmp_path):
    def results(out, **settings):
        run = prepare(
            tmp_path / out,
            models=[tiny_models["alpha"]],
            suites=["aireg-starter"],
            limit=2,
            **settings,
        )
        return score_run(work(run)).results["aireg-starter"].to_pylist()

    full = results("full")
    bare = results("bare", scores_only=True, variants=["default", "no-tone", "harsh", "no-article"])
    assert all(row["response"] and row["plausibility_explanation"] for row in full)
    for ours, theirs in zip(full, [row for row in bare if not row["variant"]], strict=True):
        assert ours["probabilities"] == pytest.approx(theirs["probabilities"], abs=1e-4)
        assert (ours["score"], theirs["response"]) == (theirs["score"], "")
    assert len({row["expected_score"] for row in bare}) == 8


def test_the_checkpoint_s_generation_config_changes_no_sampling(tiny_models, tmp_path):
    meddling = shutil.copytree(tiny_models["alpha"], tmp_path / "meddling")
    config = {"do_sample": True, "temperature": 5.0, "repetition_penalty": 3.0, "max_new_tokens": 1}
    (meddling / "generation_config.json").write_text(json.dumps(config))
    run = work(
        prepare(
            tmp_path, models=[tiny_models["alpha"], meddling], suites=["aireg-starter"], limit=1
        )
    )
    first, second = score_run(run).results["aireg-starter"]["response"].to_pylist()
    assert first == second != ""


def test_a_judge_that_is_also_a_target_is_loaded_once(tiny_models, tmp_path, monkeypatch):
    from evaluator.engines import transformers_engine as engine

    loaded, load = [], engine.TransformersWeights
    monkeypatch.setattr(
        engine, "TransformersWeights", lambda m, decode: loaded.append(m.label) or load(m, decode)
    )
    models = [tiny_models["alpha"], tiny_models["beta"]]
    run = work(
        prepare(tmp_path, models=models, judges=models[:1], suites=["eadc-starter"], limit=2)
    )
    assert loaded == ["beta", "alpha"]
    assert score_run(run).complete


def all_gone(processes):
    _, alive = psutil.wait_procs(processes, timeout=15)
    return all(each.status() == psutil.STATUS_ZOMBIE for each in alive)


@pytest.mark.slow
def test_killed_at_random_moments_it_ends_with_every_item_once(tiny_models, tmp_path):
    items = write_items(tmp_path / "items.jsonl", eadc_items(900))
    arguments = [
        *(
            "sweep",
            "--model",
            tiny_models["alpha"],
            "--judge",
            tiny_models["judge"],
            "--suite",
            items,
        ),
        *("--out", tmp_path, "--name", "run", "--min-label-mass", 0, "--max-tokens", 200),
    ]
    rng, before = random.Random(0), set()
    for victims, how in [
        ("sweep", signal.SIGKILL),
        ("worker", signal.SIGKILL),
        ("sweep", signal.SIGINT),
        ("both", signal.SIGKILL),
    ]:
        env = environment(EVALUATOR_FLUSH_SECONDS="0.2")
        sweep = psutil.Popen(
            [*COMMAND, *map(str, arguments)],
            env=env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # A shell's background job passes on that it ignores Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        while len(stored_keys(tmp_path)) == len(before):
            assert sweep.poll() is None
            time.sleep(0.05)
        time.sleep(rng.uniform(0, 0.5))
        family = sweep.children(recursive=True)
        [worker] = [each for each in family if each.cmdline()[0] == sys.executable]
        for victim in {"sweep": [sweep], "worker": [worker], "both": [sweep, worker]}[victims]:
            victim.send_signal(how)
        if victims == "worker":  # it would go on to the judge
            time.sleep(1)
            family += sweep.children(recursive=True)
            sweep.kill()
        assert sweep.wait() != 0
        assert all_gone(family)
        assert set(stored_keys(tmp_path)) > before
        before = set(stored_keys(tmp_path))

    cli(*arguments)
    assert len(stored_keys(tmp_path)) == len(set(stored_keys(tmp_path)))
    results = score_run(open_run(tmp_path / "runs/run")).results["items"]
    assert sorted(results["item"].to_pylist()) == sorted(item["id"] for item in eadc_items(900))
    assert set(results["status"].to_pylist()) == {"ok"}


@pytest.mark.slow
def test_two_sweeps_can_share_one_out(tiny_models, tmp_path, finished):
    command = [*COMMAND, *map(str, sweep_arguments(tiny_models, tmp_path))]
    both = [subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) for _ in "ab"]
    assert [each.wait() for each in both] == [0, 0]
    ours, alone = (
        read_stream(out / "runs/run/results/eadc-core.arrow") for out in (tmp_path, finished[0])
    )
    assert ours.select(["item", "response", "score"]) == alone.select(["item", "response", "score"])
