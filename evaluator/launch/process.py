"""One worker process: what it reports, how it ended, and a watchdog for when it stalls."""

import json
import os
import re
import signal
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from evaluator.launch.assignment import Assignment, safe_name
from evaluator.launch.group import ProcessGroup
from evaluator.runs.worker import Progress

STALL_SECONDS = float(os.environ.get("EVALUATOR_STALL_SECONDS", 1800))
WORKER_MODULE = "evaluator.launch.child"
_LOG_TAIL_LINES = 15
_LOG_TAIL_BYTES = 2**18
_ERROR = re.compile(r"\w+Error: .{1,500}")
_PORT_TAKEN = re.compile("EADDRINUSE|address already in use", re.IGNORECASE)


class WorkerProcess:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.problems: list[str] = []
        self.latest: dict[str, Progress] = {}  # by label
        self.computed = False  # whether it has stored any new reply
        number, count = assignment.shard
        stem = safe_name(assignment.labels[0]) + (f".{number + 1}of{count}" if count > 1 else "")
        self.log = Path(assignment.run, "logs", f"{stem}.log")
        self.log.parent.mkdir(exist_ok=True)
        self._pipe, their_end = os.pipe()
        os.set_blocking(self._pipe, False)
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self.group = ProcessGroup(
                WORKER_MODULE,
                [json.dumps(asdict(assignment)), str(their_end)],
                assignment.environment,
                stdout=log,
                stderr=log,
                pass_fds=[their_end],
            )
        os.close(their_end)
        self._unread = b""
        self._loaded = False
        self._said_why = False
        self._last_sign = time.monotonic()
        self._log_size = self._log_start

    def fileno(self) -> int:
        return self._pipe

    def poll(self) -> tuple[list[Progress], bool]:
        """What it has reported since last time, and whether it has ended."""
        status = self.group.process.poll()
        reports = self._read_reports()
        # Loading reports nothing, but writes to the log.
        log_size = self._log_size if self._loaded else self.log.stat().st_size
        if reports or log_size != self._log_size:
            self._last_sign, self._log_size = time.monotonic(), log_size
        if status is None and time.monotonic() - self._last_sign > STALL_SECONDS:
            self._fail(f"made no progress for {STALL_SECONDS:g} seconds and was stopped")
            return reports, True
        if status is not None and status < 0:
            self._fail(f"was killed by {signal.Signals(-status).name}")
        elif status and not self._said_why:
            self._fail("crashed")
        return reports, status is not None

    def lost_a_port(self) -> bool:
        """Engines pick a free port before they bind it, so two that start together can clash."""
        return bool(self.problems and not self._loaded and _PORT_TAKEN.search(self._log_text()))

    def close(self) -> None:
        self.group.close()
        os.close(self._pipe)

    def _read_reports(self) -> list[Progress]:
        with suppress(BlockingIOError):
            while chunk := os.read(self._pipe, 2**16):
                self._unread += chunk
        *lines, self._unread = self._unread.split(b"\n")
        reports = [Progress(**json.loads(line)) for line in lines]
        for report in reports:
            self.latest[report.label] = report
            self.problems += [report.problem] if report.problem else []
            self.computed |= report.tokens > 0
            self._said_why = bool(report.problem)
            self._loaded |= report.loaded
        return reports

    def _log_text(self) -> str:
        """The end of what this attempt wrote."""
        with self.log.open("rb") as log:
            log.seek(max(self._log_start, self.log.stat().st_size - _LOG_TAIL_BYTES))
            return log.read().decode(errors="replace")

    def _fail(self, how: str) -> None:
        lines = self._log_text().splitlines()
        # vLLM fails in a process of its own, so the cause stands far above our traceback.
        causes = [found[0] for line in lines[:-_LOG_TAIL_LINES] if (found := _ERROR.search(line))]
        shown = [f"The first error was {cause}" for cause in causes[:1]] + lines[-_LOG_TAIL_LINES:]
        tail = "".join(f"\n  {line}" for line in shown)
        self.problems.append(f"the worker for {self.assignment.name} {how}. See {self.log}{tail}")
