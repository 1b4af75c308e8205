"""What both transformers schedulers share: the queue, and turning logits into results."""

import random
from collections import deque
from collections.abc import Callable, Sequence

import torch

from evaluator.engines.jobs import Completion, Job, Readout

Decode = Callable[[Sequence[int]], str]


class Scheduler:
    def __init__(self, decode: Decode, backlog: int) -> None:
        self._decode = decode
        self._backlog = backlog
        self._waiting: deque[Job] = deque()
        self._urgent = 0

    @property
    def has_room(self) -> bool:
        return len(self._waiting) < self._backlog

    def add(self, job: Job, urgent: bool = False) -> None:
        self._waiting.insert(self._urgent if urgent else len(self._waiting), job)
        self._urgent += urgent

    def _take(self, job: Job) -> None:
        self._urgent -= self._waiting.index(job) < self._urgent
        self._waiting.remove(job)

    def _extend(self, jobs: Sequence[Completion], logits: torch.Tensor) -> list[Completion]:
        """Gives each job its next token, and returns those that ended with it."""
        for job, row, best in zip(jobs, logits, logits.argmax(-1).tolist(), strict=True):
            token = _sample(job, row) if job.temperature else best
            job.tokens.append(token)
            job.stopped = token in job.stop_ids or self._wrote_stop_text(job)
        return [job for job in jobs if job.stopped or len(job.tokens) == job.max_tokens]

    def _wrote_stop_text(self, job: Completion) -> bool:
        # A token is at least a byte, so the text lies within this many tokens.
        reach = len(job.stop_text.encode()) + 1
        return bool(job.stop_text) and job.stop_text in self._decode(job.tokens[-reach:])


def read_out(job: Readout, logits: torch.Tensor) -> None:
    job.logprobs = logits.float().log_softmax(-1)[:, job.token_ids].tolist()


def _sample(job: Completion, logits: torch.Tensor) -> int:
    """The draw depends on the job's seed and position alone, and not on its neighbours."""
    cumulative = (logits.float() / job.temperature).softmax(-1).cumsum(-1)
    point = random.Random(f"{job.seed}:{len(job.tokens)}").random() * cumulative[-1]
    return int(torch.searchsorted(cumulative, point))
