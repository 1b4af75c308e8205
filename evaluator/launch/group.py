"""A process whose descendants end with it, and with us, however we end."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

import evaluator

_GRACE_SECONDS = 10
# It leads the process group. Its input closes when we die, however we die.
_GUARD = "trap '' TERM; read _; kill -TERM 0; sleep 3; kill -KILL 0"
# By default glibc hands each large tensor back to the kernel, and faults it in again.
CPU_TUNING = {"MALLOC_TRIM_THRESHOLD_": str(2**28), "MALLOC_MMAP_THRESHOLD_": str(2**25)}
# OpenMP's threads spin for milliseconds as they wait, which is ruinous on a busy machine.
CPU_TUNING["GOMP_SPINCOUNT"] = "5000"
# oneDNN and torch each keep a kernel for 1,024 shapes, which comes to 700 MB, and few recur.
CPU_TUNING |= {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": "128", "LRU_CACHE_CAPACITY": "128"}
_QUIET_AND_OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
}
_COMPILE_CACHES = {
    "TRITON_CACHE_DIR": "triton",
    "TORCHINDUCTOR_CACHE_DIR": "inductor",
    "VLLM_CACHE_ROOT": "vllm",
    "FLASHINFER_WORKSPACE_BASE": "flashinfer",
}


class ProcessGroup:
    """Runs `python -m MODULE ARGUMENTS`. `streams` go to `Popen`."""

    def __init__(
        self, module: str, arguments: Sequence[str], environment: Mapping[str, str], **streams: Any
    ) -> None:
        self._guard = subprocess.Popen(["sh", "-c", _GUARD], stdin=subprocess.PIPE, process_group=0)
        # The child must import this copy of the package, whatever lies in the current folder.
        search_path = os.pathsep.join([str(Path(evaluator.__file__).parent.parent), *sys.path[1:]])
        # Kernels are compiled with `ninja`, which lies beside Python, on the PATH or not.
        programs = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
        ours = {"PYTHONPATH": search_path, "PATH": programs, **_QUIET_AND_OFFLINE, **environment}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.DEVNULL,
            env=CPU_TUNING | node_local_caches() | os.environ | ours,
            process_group=self._guard.pid,
            **streams,
        )

    def terminate(self) -> None:
        self._signal(signal.SIGTERM)

    def close(self) -> None:
        """Gives it time to save, and returns once its GPUs are free."""
        for number in (signal.SIGTERM, signal.SIGKILL):
            self._signal(number)
            deadline = time.monotonic() + _GRACE_SECONDS
            while time.monotonic() < deadline and any(map(self._is_running, psutil.pids())):
                time.sleep(0.02)
        self.process.wait()
        self._guard.communicate()

    def _signal(self, number: signal.Signals) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._guard.pid, number)

    def _is_running(self, pid: int) -> bool:
        try:
            is_member = pid != self._guard.pid and os.getpgid(pid) == self._guard.pid
            return is_member and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except (OSError, psutil.Error):
            return False


def node_local_caches() -> dict[str, str]:
    """Compilers lock files under the home folder, which fails on shared storage."""
    folder = Path(tempfile.gettempdir(), f"evaluator-caches-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():  # what it holds gets executed
        folder = Path(tempfile.mkdtemp(prefix=folder.name))
    return {variable: str(folder / name) for variable, name in _COMPILE_CACHES.items()}
