"""What an engine is asked to do, in token ids. The engine fills in the results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from evaluator.models.model import Model


@dataclass(eq=False, kw_only=True)
class Completion:
    """Continue a prompt."""

    prompt: list[int]
    max_tokens: int
    stop_ids: frozenset[int] = frozenset()
    stop_text: str = ""
    temperature: float = 0.0
    seed: int = 0

    tokens: list[int] = field(default_factory=list)  # with whatever stopped it
    stopped: bool = False  # False if it ran out of tokens
    computed: int = 0  # prompt tokens that no cache held


@dataclass(eq=False, kw_only=True)
class Readout:
    """Read the log probabilities of some tokens after each of several prompts."""

    prompts: list[list[int]]
    token_ids: list[int]

    logprobs: list[list[float]] = field(default_factory=list)
    computed: int = 0


Job = Completion | Readout


class Engine(Protocol):
    @property
    def has_room(self) -> bool:
        """Whether one more job would help to keep the device busy."""

    def add(self, job: Job, urgent: bool = False) -> None:
        """An urgent job follows on from one that just ended, whose prefix is still cached."""

    def step(self) -> Sequence[Job]:
        """Does a little work, and gives the jobs that it finished."""


class Weights(Protocol):
    """A loaded model."""

    devices: int

    def engine(self, adapter: Model | None) -> Engine: ...


def shared_length(sequences: Sequence[Sequence[object]]) -> int:
    """The length of the longest common prefix."""
    first, last = min(sequences), max(sequences)  # type: ignore[type-var]
    low, high = 0, min(len(first), len(last))
    while low < high:  # comparing slices runs in C
        middle = (low + high + 1) // 2
        low, high = (middle, high) if first[low:middle] == last[low:middle] else (low, middle - 1)
    return low


def reusable_length(prompts: Sequence[Sequence[int]]) -> int:
    """How much of what they share can come from a cache: each needs one token to yield logits."""
    return min(shared_length(prompts), min(map(len, prompts)) - 1)
