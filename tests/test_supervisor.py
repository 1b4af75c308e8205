"""Faults in workers: scripted ones for each rule, and real vLLM for `kill -9`."""

import json
import subprocess
import tempfile

import psutil
import pytest

from evaluator.launch import process
from evaluator.launch.assignment import Assignment, safe_name
from evaluator.launch.supervisor import PORT_RETRIES, Supervisor
from tests.cluster import is_alive, only_loopback, processes_with, wait_for
from tests.harness import environment


@pytest.fixture
def supervise(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "WORKER_MODULE", "tests.scripted_worker")

    def run(*labels, devices=(), gpus=0):
        marked = {"SWEEP": str(tmp_path)}
        return Supervisor(devices).run(
            [Assignment(str(tmp_path), (each,), environment=marked, gpus=gpus) for each in labels]
        )

    return run


def attempts(folder, label):
    return [json.loads(line) for line in (folder / f"{label}.attempts").read_text().splitlines()]


def test_only_a_lost_port_is_retried_and_only_a_few_times(supervise, tmp_path):
    labels = ("crashes", "port-always", "port-once", "fine")
    crashed, lost = supervise(*labels)
    assert [len(attempts(tmp_path, label)) for label in labels] == [1, PORT_RETRIES + 1, 2, 1]
    assert "crashes crashed" in crashed and "CUDA out of memory" in crashed
    assert "EADDRINUSE" in lost


def test_the_watchdog_ends_a_stalled_worker_and_its_children(supervise, tmp_path, monkeypatch):
    monkeypatch.setattr(process, "STALL_SECONDS", 3)
    [problem] = supervise("stalls")
    assert "made no progress" in problem and "waiting for a collective" in problem
    assert not processes_with("SWEEP", tmp_path)


def test_deferred_requests_get_another_load_while_there_is_progress(supervise, tmp_path):
    [problem] = supervise("outgrows", "never-fits")
    assert [len(attempts(tmp_path, label)) for label in ("outgrows", "never-fits")] == [2, 1]
    assert problem.startswith("never-fits: 2 requests")


def test_workers_never_share_a_device(supervise, tmp_path):
    labels = [f"holds{number}" for number in range(5)]
    assert supervise(*labels, devices=["7", "4", "GPU-a", "1", "2"], gpus=2) == []
    given = [attempts(tmp_path, label)[0]["CUDA_VISIBLE_DEVICES"] for label in labels]
    assert given[:2] == ["7,4", "GPU-a,1"]


def test_workers_are_offline_with_caches_on_the_node(supervise, tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", "/chosen")
    monkeypatch.delenv("VLLM_CACHE_ROOT", raising=False)
    supervise("fine")
    [seen] = attempts(tmp_path, "fine")
    assert seen["HF_HUB_OFFLINE"] == seen["VLLM_NO_USAGE_STATS"] == "1"
    assert seen["VLLM_CACHE_ROOT"].startswith(tempfile.gettempdir())
    assert seen["TRITON_CACHE_DIR"] == "/chosen"


def test_different_labels_keep_different_file_names():
    labels = ["a b", "a/b", "a-b", "甲", "乙", "x" * 300, "x" * 301]
    assert len({safe_name(label) for label in labels}) == len(labels)


@pytest.mark.slow
def test_nothing_survives_kill_9_of_a_vllm_sweep(vllm_python, tiny_models, tmp_path):
    python, variables = vllm_python
    options = ["--suite=aireg-starter", "--engine=vllm", f"--out={tmp_path}"]
    with only_loopback() as prefix:
        sweep = subprocess.Popen(
            [
                *prefix,
                python,
                "-m",
                "evaluator",
                "sweep",
                f"--model={tiny_models['alpha']}",
                *options,
            ],
            env=environment(**variables, SWEEP=str(tmp_path)),
        )
        try:

            def engine_is_up():
                assert sweep.poll() is None
                log = "".join(path.read_text() for path in tmp_path.glob("runs/*/logs/*.log"))
                return "Loading weights took" in log

            wait_for(engine_is_up)
            family = psutil.Process(sweep.pid).children(recursive=True)
            assert any("VLLM::" in each.name() for each in family)
        finally:
            sweep.kill()
            sweep.wait()
        wait_for(lambda: not any(map(is_alive, family)), seconds=30)
        assert not processes_with("SWEEP", tmp_path)
