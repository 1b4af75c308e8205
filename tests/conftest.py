import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# Tiny models gain nothing from threads, and test processes share few cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def require(present, reason):
    """Skip where a part is absent. CI installs every part, so there a missing one is a failure."""
    if not present:
        (pytest.fail if os.environ.get("EVALUATOR_TEST_ALL") else pytest.skip)(reason)


def pytest_collection_modifyitems(config, items):
    if not (os.environ.get("EVALUATOR_TEST_ALL") or "slow" in config.getoption("markexpr")):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip("slow: runs in CI, and with -m slow"))


@pytest.fixture(scope="session")
def shared():
    """The folder of public reference data, which is not ours to ship."""
    folder = ROOT.parent / "shared"
    require(folder.is_dir(), "needs the reference data in ../shared")
    return folder


@pytest.fixture(scope="session")
def tiny_models(tmp_path_factory):
    """Folders of three different tiny random Qwen3 checkpoints: alpha, beta and judge."""
    from tests.tiny import save_tiny

    folder = tmp_path_factory.mktemp("models")
    names = ("alpha", "beta", "judge")
    return {name: save_tiny(folder / name, seed=seed) for seed, name in enumerate(names)}


@pytest.fixture(scope="session")
def vllm_python():
    """The interpreter of an environment with real vLLM, and the variables to run it with."""
    python = os.environ.get("EVALUATOR_VLLM_PYTHON")
    require(python, "needs EVALUATOR_VLLM_PYTHON, a Python with vLLM (see docs/development.md)")
    return python, {
        "VLLM_HOST_IP": "127.0.0.1",
        "GLOO_SOCKET_IFNAME": "lo",
        "VLLM_CPU_KVCACHE_SPACE": "1",
        "VLLM_CPU_NUM_OF_RESERVED_CPU": "0",
    }
