"""`submit`, `status` and `cancel` against a real Slurm, with tiny random models."""

import csv
import os
import shutil
import sys
from collections import Counter

import pyarrow as pa
import pytest
import yaml

from evaluator.launch.local import CASES_WORTH_A_REPLICA
from evaluator.launch.slurm import submit_run
from evaluator.runs.plan import backlogs
from evaluator.runs.scoring import score_run
from tests.cluster import only_loopback, processes_with, running_cluster, wait_for
from tests.harness import ROOT, eadc_items, prepare, work, write_items

pytestmark = pytest.mark.xdist_group("slurm")

REQUEUED = "PENDING"  # how Slurm logs an attempt that went back to the queue
AWKWARD = 'it\'s a "$(touch pwned)" `touch pwned` 100%j'


@pytest.fixture(scope="module")
def started():
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture
def cluster(started, monkeypatch):
    for name, value in started.variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (started.folder / "ended.txt").write_text("")
    yield started
    started.call("scancel", "--me")
    started.drain()


def site_file(folder, **keys):
    (folder / "site.yaml").write_text(yaml.safe_dump({"gpus_per_node": 0} | keys))
    return folder / "site.yaml"


def aireg_items(folder, count):
    items = [
        {"id": f"d{n}", "article": 9, "documentation": f"System {n} has {n} risks on file."}
        for n in range(count)
    ]
    return write_items(folder / "documents.jsonl", items)


def small_run(folder, *models, count=4, **settings):
    suite = aireg_items(folder, count)
    return prepare(folder / "out", models=models, suites=[suite], scores_only=True, **settings)


def stored_keys(out):
    return Counter(
        (segment.parent.name, key)
        for segment in out.glob("replies/*/*.arrow")
        for key in pa.ipc.open_file(segment).read_all()["key"].to_pylist()
    )


def figures(folder):
    with (folder / "scores.csv").open(encoding="utf-8-sig") as file:
        return {
            (row["suite"], row["model"], row["group"], row["metric"]): float(row["value"] or -1)
            for row in csv.DictReader(file)
        }


def probabilities(folder):
    table = pa.ipc.open_file(folder / "replies.arrow").read_all()
    return {
        (row["fingerprint"], row["key"], question, label): probability
        for row in table.to_pylist()
        for question, each in enumerate(row["probabilities"])
        for label, probability in enumerate(each)
    }


def job_logs(folder, pattern="*.out"):
    return "".join(path.read_text() for path in sorted((folder / "logs").glob(pattern)))


@pytest.mark.slow
def test_two_targets_two_shards_and_a_judge_equal_a_local_sweep(cluster, tiny_models, tmp_path):
    items = write_items(tmp_path / "items.jsonl", eadc_items(6))
    models = [f"{AWKWARD}={tiny_models['alpha']}", str(tiny_models["beta"])]
    out = tmp_path / AWKWARD
    site = site_file(tmp_path, gpus_per_node=None, gpu_type="fake", partition="main")
    said = cluster.evaluator(
        *("submit", "--model", models[0], "--model", models[1], "--judge", tiny_models["judge"]),
        *("--suite", items, "--max-tokens", 8, "--min-label-mass", 0, "--dtype", "float32"),
        *("--site", site, "--shards", 2, "--out", out, "--name", "chain"),
        cwd=tmp_path,
    )
    assert "nodes with 4 GPUs" in said.stderr
    folder = out / "runs/chain"
    assert "#SBATCH --gres=gpu:fake:1" in (folder / "slurm/wave1-beta.sbatch").read_text()
    local = prepare(tmp_path / "local", models=models, judges=tiny_models["judge"], suites=items)
    score_run(work(local))
    cluster.drain()

    assert [job["JobState"] for job in cluster.ended()] == ["COMPLETED"] * 7, job_logs(folder)
    assert figures(folder) == pytest.approx(figures(local.folder), abs=1e-3)
    assert probabilities(folder) == pytest.approx(probabilities(local.folder), abs=1e-4)
    assert not list(tmp_path.rglob("pwned"))
    assert "Finished." in cluster.evaluator("status", folder).stdout


@pytest.mark.slow
def test_a_signalled_worker_requeues_and_repeats_nothing(cluster, tiny_models, tmp_path):
    run = small_run(tmp_path, tiny_models["alpha"], count=400)
    # Saving as soon as there is a reply lets the signal come early in a short job.
    (tmp_path / "sitecustomize.py").write_text(
        "import evaluator.store\nevaluator.store.FLUSH_SECONDS = 0.1\n"
    )
    setup = [f'export PYTHONPATH="$PYTHONPATH":{tmp_path}']
    worker, _ = submit_run(run, site_file(tmp_path, setup=setup))
    before = wait_for(lambda: stored_keys(tmp_path / "out"))
    cluster.call("scancel", "--batch", "--signal=USR1", f"{worker.id}_0")
    cluster.drain()

    assert [job["JobState"] for job in cluster.ended()] == [REQUEUED, "COMPLETED", "COMPLETED"]
    after = stored_keys(tmp_path / "out")
    assert len(before) < len(after)
    assert set(after.values()) == {1}
    assert not backlogs(run)
    assert (run.folder / "scores.csv").exists()


def test_requeues_are_bounded(cluster, tiny_models, tmp_path):
    run = small_run(tmp_path, tiny_models["alpha"])
    always_late = ['[[ -z $SLURM_ARRAY_JOB_ID ]] || kill -USR1 "$$"']
    submit_run(run, site_file(tmp_path, setup=always_late, requeues=1), finish=["--version"])
    cluster.drain()
    assert [job["JobState"] for job in cluster.ended()] == [REQUEUED, "FAILED", "COMPLETED"]
    assert "out of time after 1 requeues" in job_logs(run.folder)
    assert job_logs(run.folder, "finish*").startswith("evaluator ")


@pytest.mark.slow
def test_a_changed_checkpoint_fails_alone_and_other_shards_resume(cluster, tiny_models, tmp_path):
    broken = shutil.copytree(tiny_models["beta"], tmp_path / "broken")
    run = small_run(tmp_path, tiny_models["alpha"], broken, count=8)
    jobs = submit_run(run, site_file(tmp_path, sbatch=["--hold"]))
    shutil.copy(tiny_models["judge"] / "model.safetensors", broken)
    cluster.call("scontrol", "release", ",".join(job.id for job in jobs))
    cluster.drain()

    states = {job["Name"].partition(".")[0]: job["JobState"] for job in cluster.ended()}
    assert states == {"wave1-alpha": "COMPLETED", "wave1-broken": "FAILED", "finish": "FAILED"}
    assert "has changed or gone since the run was made" in job_logs(run.folder, "wave1-broken*")
    assert "broken on documents: of 8, no score for 8 pending" in job_logs(run.folder, "finish*")
    results = pa.ipc.open_stream(run.folder / "results/documents.arrow").read_all().to_pylist()
    assert {(row["model"], row["status"]) for row in results} == {
        ("alpha", "ok"),
        ("broken", "pending"),
    }
    assert "No job is left" in cluster.evaluator("status", run.folder).stdout

    shutil.copy(tiny_models["beta"] / "model.safetensors", broken)
    jobs = submit_run(run, site_file(tmp_path), shards=2)
    assert [(job.labels, job.shards) for job in jobs] == [(("broken",), (0, 1)), ((), ())]
    cluster.drain()
    assert cluster.ended()[-1]["JobState"] == "COMPLETED"
    assert not backlogs(run)
    assert set(stored_keys(tmp_path / "out").values()) == {1}


def test_status_shows_and_cancel_stops_only_the_runs_own_jobs(cluster, tiny_models, tmp_path):
    site = site_file(tmp_path, sbatch=["--hold"])
    ours, other = (small_run(tmp_path, tiny_models["alpha"], name=name) for name in "ab")
    jobs = submit_run(ours, site, shards=2)
    queued = set(cluster.queue())
    submit_run(other, site)
    others = set(cluster.queue()) - queued

    status = cluster.evaluator("status", ours.folder).stdout.splitlines()
    assert any(line.split()[:1] == ["alpha"] and f"{jobs[0].id}_" in line for line in status)
    with pytest.raises(Exception, match="still has jobs in the queue"):
        submit_run(ours, site)
    cluster.evaluator("cancel", ours.folder)
    assert set(cluster.queue()) == others != set()


def test_a_refused_submission_leaves_no_chain(cluster, tiny_models, tmp_path):
    run = small_run(tmp_path, tiny_models["alpha"])
    with pytest.raises(Exception, match=r"finish\.sbatch: sbatch failed: .*partition.*No job"):
        submit_run(run, site_file(tmp_path, cpu_partition="absent", sbatch=["--hold"]))
    assert not cluster.queue()


@pytest.mark.slow
def test_replicas_get_disjoint_devices_from_within_the_allocation(cluster, tiny_models, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    rows = "".join(f"echo '{n}, GPU-{n}, Fake, 81920, 9.0'\n" for n in range(4))
    (tools / "nvidia-smi").write_text(f"#!/bin/sh\n{rows}")
    (tools / "nvidia-smi").chmod(0o755)
    on_one_node = ("sbatch", "--nodelist=n1", "--cpus-per-task=2")
    cluster.call(*on_one_node, "--gres=gpu:2", "--wrap=sleep 600", cwd=tmp_path)
    wait_for(lambda: cluster.queue("--states=RUNNING"))
    cluster.call(
        *(*on_one_node, "--gres=gpu:2", ROOT / "slurm/sweep.sbatch", "--scores-only"),
        *("--model", tiny_models["alpha"], "--min-label-mass", 0, "--dtype", "float32"),
        *("--suite", aireg_items(tmp_path, 2 * CASES_WORTH_A_REPLICA)),
        cwd=tmp_path,
        PATH=f"{tools}:{os.environ['PATH']}",
        PYTHON=sys.executable,
        SWEEP=str(tmp_path),
    )

    def two_workers():
        ours = processes_with("SWEEP", tmp_path)
        workers = [each for each in ours if "evaluator.launch.child" in each.cmdline()]
        return len(workers) == 2 and [each.environ()["CUDA_VISIBLE_DEVICES"] for each in workers]

    assert sorted(wait_for(two_workers)) == ["2", "3"]
    assert [job["JobState"] for job in wait_for(cluster.ended)] == ["COMPLETED"]
    assert set(stored_keys(tmp_path / "outputs").values()) == {1}


@pytest.mark.slow
def test_vllm_on_two_nodes_agrees_with_one(vllm_python, tiny_models, tmp_path):
    python, variables = vllm_python
    suite = aireg_items(tmp_path, 3)
    site = site_file(tmp_path)
    # vLLM's master port listens on every interface.
    with only_loopback() as prefix, running_cluster(prefix) as cluster:
        for nodes in (1, 2):
            config = tmp_path / f"{nodes}.yaml"
            model = {"model": str(tiny_models["alpha"]), "name": "alpha", "nodes": nodes}
            config.write_text(yaml.safe_dump(model))
            cluster.call(
                *(python, "-m", "evaluator", "submit", "--model", config, "--suite", suite),
                *("--engine", "vllm", "--max-tokens", 8, "--min-label-mass", 0, "--site", site),
                *("--out", tmp_path / f"on{nodes}", "--name", "run"),
                **variables,
                VLLM_CPU_OMP_THREADS_BIND="nobind",
                SWEEP=str(tmp_path),
            )
        cluster.drain()
        one, two = (tmp_path / f"on{nodes}/runs/run" for nodes in (1, 2))
        ended = cluster.ended()
        assert [job["JobState"] for job in ended] == ["COMPLETED"] * 4, job_logs(two, "*")
        assert sorted(job["NodeCnt"] for job in ended) == ["1", "1", "1", "2"]
        wait_for(lambda: not processes_with("SWEEP", tmp_path), seconds=10)
    assert probabilities(two) == pytest.approx(probabilities(one), abs=1e-4)
    assert probabilities(one)
