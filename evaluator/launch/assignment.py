"""What one worker process is told, and what it tells back."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Assignment:
    run: str
    labels: tuple[str, ...]
    shard: tuple[int, int] = (0, 1)
    placement: dict[str, Any] = field(default_factory=dict)  # see `Worker.work`
    environment: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        number, count = self.shard
        return self.labels[0] + (f" {number + 1}/{count}" if count > 1 else "")
