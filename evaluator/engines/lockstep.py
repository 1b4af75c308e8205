"""Batching for any architecture, through the model's own cache, which is copied and never rewound.

No row is padded on the left or masked, so recurrent state and windows stay exact. The rows of a
batch start from one copy of their shared prefix and advance a token at a time; a row with a
longer prompt is fed that prompt while its neighbours already write.
"""

import copy
import inspect
from collections.abc import Iterator
from typing import Any

import torch
from transformers import Cache

from evaluator.engines.decoding import Decode, Scheduler, read_out
from evaluator.engines.jobs import Completion, Job, Readout, reusable_length, shared_length

_BATCH_ROWS = 32
_BATCH_PROMPT_TOKENS = 32_768
_MAX_LENGTH_GAP = 256
_PREFILL_TOKENS = 2048


class LockstepEngine(Scheduler):
    def __init__(self, network: Any, decode: Decode) -> None:
        super().__init__(decode, backlog=2 * _BATCH_ROWS)
        self._network = network
        # transformers renamed this keyword, and older releases ignore the new name silently.
        accepted = inspect.signature(network.forward).parameters
        self._keyword = next(
            n for n in ("cache", "past_key_values", "cache_params") if n in accepted
        )
        self._snapshots: list[tuple[list[int], Any]] = []  # each a prefix of the next
        self._batch: Iterator[list[Job]] = iter(())

    @torch.inference_mode()
    def step(self) -> list[Job]:
        if (ended := next(self._batch, None)) is not None:
            return ended
        job = self._waiting[0]
        if isinstance(job, Readout):
            self._take(job)
            self._read(job)
            return [job]
        self._batch = self._write(self._take_batch(job))
        return next(self._batch)

    def _take_batch(self, first: Completion) -> list[Completion]:
        size = min(_BATCH_ROWS, max(1, _BATCH_PROMPT_TOKENS // len(first.prompt)))
        batch = [
            job
            for job in self._waiting
            if isinstance(job, Completion)
            and abs(len(job.prompt) - len(first.prompt)) <= _MAX_LENGTH_GAP
        ][:size]
        for job in batch:
            self._take(job)
        return batch

    def _read(self, job: Readout) -> None:
        shared, cache = self._start(job, job.prompts)
        endings = [prompt[shared:] for prompt in job.prompts]
        width = max(map(len, endings))
        # Padding on the right comes after every token that is read, so it changes none of them.
        padded = [ending + ending[-1:] * (width - len(ending)) for ending in endings]
        read_from = min(map(len, endings)) - 1
        logits, _ = self._forward(padded, cache, keep=width - read_from)
        job.computed += width * len(endings)
        last = [len(ending) - 1 - width for ending in endings]
        read_out(job, logits[range(len(endings)), last])

    def _write(self, jobs: list[Completion]) -> Iterator[list[Job]]:
        fed, cache = self._start(jobs[0], [job.prompt for job in jobs])
        for job in jobs:
            job.computed += len(job.prompt) - fed
        while jobs:
            shortest = min(len(job.prompt) + len(job.tokens) for job in jobs)
            until = min(shortest, fed + max(1, _PREFILL_TOKENS // len(jobs)))
            tokens = [(job.prompt + job.tokens)[fed:until] for job in jobs]
            logits, cache = self._forward(tokens, cache)
            fed = until
            writing = [row for row, job in enumerate(jobs) if len(job.prompt) <= fed]
            ended = self._extend([jobs[row] for row in writing], logits[writing, -1])
            staying = [row for row, job in enumerate(jobs) if job not in ended]
            if ended and staying:
                cache.reorder_cache(torch.tensor(staying))
            jobs = [jobs[row] for row in staying]
            yield [*ended]

    def _start(self, job: Job, prompts: list[list[int]]) -> tuple[int, Any]:
        """The length of what the prompts share, and a cache that holds it once for each."""
        prefix = prompts[0][: reusable_length(prompts)]
        while self._snapshots and self._snapshots[-1][0] != prefix[: len(self._snapshots[-1][0])]:
            self._snapshots.pop()
        # Also stop where the next job branches off, as the cache cannot go back there.
        upcoming = [
            each.prompts[0] if isinstance(each, Readout) else each.prompt for each in self._waiting
        ]
        branches = {shared_length([prefix, prompt]) for prompt in upcoming[:1] + upcoming[-1:]}
        done, cache = self._snapshots[-1] if self._snapshots else ([], None)
        for stop in sorted(each for each in branches | {len(prefix)} if each > len(done)):
            cache = copy.deepcopy(cache)
            for start in range(len(done), stop, _PREFILL_TOKENS):
                _, cache = self._forward(
                    [prefix[start : min(start + _PREFILL_TOKENS, stop)]], cache
                )
            job.computed += stop - len(done)
            done = prefix[:stop]
            self._snapshots.append((done, cache))
        cache = copy.deepcopy(cache)
        if cache is not None:
            cache.reorder_cache(torch.zeros(len(prompts), dtype=torch.long))
        return len(prefix), cache

    def _forward(
        self, rows: list[list[int]], cache: Any, keep: int = 1
    ) -> tuple[torch.Tensor, Any]:
        ids = torch.tensor(rows, device=self._network.device)
        output = self._network(
            input_ids=ids, use_cache=True, logits_to_keep=keep, **{self._keyword: cache}
        )
        return output.logits, next(each for each in output.values() if isinstance(each, Cache))
