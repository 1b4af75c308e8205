"""What a killed worker takes with it, what it leaves running, and where its compilers write."""

import json
import sys
import tempfile
from contextlib import suppress

import psutil
import pytest

from evaluator.launch import process
from evaluator.launch.assignment import Assignment
from evaluator.launch.supervisor import Supervisor
from tests.cluster import is_alive, processes_with, wait_for
from tests.harness import environment

TWO_REPLICAS = """
import sys
from evaluator.launch import process, supervisor
from evaluator.launch.assignment import Assignment

process.WORKER_MODULE = "tests.scripted_worker"
replicas = [Assignment(sys.argv[1], ("stalls",), (number, 2), gpus=1) for number in range(2)]
supervisor.Supervisor(["0", "1"]).run(replicas)
"""


def test_a_killed_replica_takes_only_its_own_children_and_a_killed_sweep_takes_all(tmp_path):
    def engines():
        with suppress(psutil.Error):
            found = [each for each in sweep.children(recursive=True) if each.name() == "sleep"]
            return len(found) == 2 and found

    command = [sys.executable, "-c", TWO_REPLICAS, str(tmp_path)]
    with psutil.Popen(command, env=environment(SWEEP=str(tmp_path))) as sweep:
        try:
            first, second = wait_for(engines, seconds=60)
            first.parent().kill()
            wait_for(lambda: not is_alive(first), seconds=60)
            assert is_alive(second) and is_alive(second.parent())
        finally:
            sweep.kill()
    wait_for(lambda: not processes_with("SWEEP", tmp_path), seconds=60)


@pytest.mark.parametrize(
    "variable", ["TRITON_CACHE_DIR", "TORCHINDUCTOR_CACHE_DIR", "VLLM_CACHE_ROOT"]
)
def test_each_compile_cache_is_on_the_node(tmp_path, monkeypatch, variable):
    monkeypatch.setattr(process, "WORKER_MODULE", "tests.scripted_worker")
    monkeypatch.delenv(variable, raising=False)
    assert Supervisor().run([Assignment(str(tmp_path), ("fine",))]) == []
    seen = json.loads((tmp_path / "fine.attempts").read_text())
    assert seen[variable].startswith(tempfile.gettempdir())
