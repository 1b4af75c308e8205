"""What one worker process is told."""

import re
from dataclasses import dataclass, field
from typing import Any

from evaluator.core import digest

_MAX_NAME_CHARACTERS = 80


@dataclass(frozen=True)
class Assignment:
    run: str
    labels: tuple[str, ...]
    shard: tuple[int, int] = (0, 1)
    placement: dict[str, Any] = field(default_factory=dict)  # see `Worker.work`
    environment: dict[str, str] = field(default_factory=dict)
    gpus: int = 0  # how many of the supervisor's devices it takes
    rendezvous: str = ""  # for a model on several nodes: the file that the others watch

    @property
    def name(self) -> str:
        number, count = self.shard
        return self.labels[0] + (f" {number + 1}/{count}" if count > 1 else "")


def safe_name(text: str) -> str:
    """A name for a file or a job. Different texts keep different names."""
    safe = re.sub(r"[^\w.-]+", "-", text, flags=re.ASCII)[:_MAX_NAME_CHARACTERS]
    return safe if safe == text else f"{safe}-{digest(text)[:6]}"
