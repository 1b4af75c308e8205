"""One supervised worker process. Nothing that it starts outlives it, or outlives us."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import psutil

import evaluator
from evaluator.launch.assignment import Assignment
from evaluator.runs.worker import Progress

STALL_SECONDS = float(os.environ.get("EVALUATOR_STALL_SECONDS", 1800))
_GRACE_SECONDS = 10
_LOG_TAIL_LINES = 15
_LOG_TAIL_BYTES = 2**16

# It leads the worker's process group. Its input closes when we die, however we die.
_GUARD = "trap '' TERM; read _; kill -TERM 0; sleep 3; kill -KILL 0"
# By default glibc hands each large tensor back to the kernel, and faults it in again.
_KEEP_FREED_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(2**28), "MALLOC_MMAP_THRESHOLD_": str(2**25)}
_QUIET_AND_OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
}


class WorkerProcess:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.problems: list[str] = []
        file_name = re.sub(r"[^\w.-]+", "-", assignment.name)[:100]
        self.log = Path(assignment.run, "logs", f"{file_name}.log")
        self.log.parent.mkdir(exist_ok=True)
        self._guard = subprocess.Popen(["sh", "-c", _GUARD], stdin=subprocess.PIPE, process_group=0)
        self._pipe, their_end = os.pipe()
        os.set_blocking(self._pipe, False)
        # The child must import this copy of the package, whatever lies in the current folder.
        search_path = [str(Path(evaluator.__file__).parent.parent), *sys.path[1:]]
        environment = {"PYTHONPATH": os.pathsep.join(search_path)} | _QUIET_AND_OFFLINE
        command = [sys.executable, "-P", "-m", "evaluator.launch.child"]
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self._process = subprocess.Popen(
                [*command, json.dumps(asdict(assignment)), str(their_end)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=_KEEP_FREED_MEMORY | os.environ | environment | assignment.environment,
                pass_fds=[their_end],
                process_group=self._guard.pid,
            )
        os.close(their_end)
        self._unread = b""
        self._loaded = False
        self._last_sign = time.time()

    def fileno(self) -> int:
        return self._pipe

    def poll(self) -> tuple[list[Progress], bool]:
        """What it has reported since last time, and whether it has ended."""
        status = self._process.poll()
        with suppress(BlockingIOError):
            while chunk := os.read(self._pipe, 2**16):
                self._unread += chunk
        *lines, self._unread = self._unread.split(b"\n")
        reports = [Progress(**json.loads(line)) for line in lines]
        self.problems += [report.problem for report in reports if report.problem]
        self._loaded |= any(report.loaded for report in reports)
        # Loading reports nothing, but writes to the log.
        logged = 0.0 if self._loaded else self.log.stat().st_mtime
        self._last_sign = time.time() if reports else max(self._last_sign, logged)
        if status is None and time.time() - self._last_sign > STALL_SECONDS:
            self._fail(f"made no progress for {STALL_SECONDS:g} seconds and was stopped")
            return reports, True
        if status and not self.problems:
            self._fail(f"was killed by {signal.Signals(-status).name}" if status < 0 else "crashed")
        return reports, status is not None

    def close(self) -> None:
        """Lets it save its replies, and returns once its GPUs are free."""
        with suppress(ProcessLookupError):
            os.killpg(self._guard.pid, signal.SIGTERM)
        self._await_group()
        with suppress(ProcessLookupError):
            os.killpg(self._guard.pid, signal.SIGKILL)
        self._await_group()
        self._process.wait()
        self._guard.communicate()
        os.close(self._pipe)

    def log_text(self) -> str:
        """The end of what this attempt wrote."""
        with self.log.open("rb") as log:
            log.seek(max(self._log_start, self.log.stat().st_size - _LOG_TAIL_BYTES))
            return log.read().decode(errors="replace")

    def _fail(self, how: str) -> None:
        tail = "".join(f"\n  {line}" for line in self.log_text().splitlines()[-_LOG_TAIL_LINES:])
        self.problems.append(f"the worker for {self.assignment.name} {how}. See {self.log}{tail}")

    def _await_group(self) -> None:
        deadline = time.monotonic() + _GRACE_SECONDS
        while time.monotonic() < deadline and any(map(self._is_running_member, psutil.pids())):
            time.sleep(0.02)

    def _is_running_member(self, pid: int) -> bool:
        try:
            is_member = pid != self._guard.pid and os.getpgid(pid) == self._guard.pid
            return is_member and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except (OSError, psutil.Error):
            return False
