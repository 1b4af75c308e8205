"""Continuous batching with no padding, in which every shared prefix is computed once."""

from typing import Any

import torch

from evaluator.engines.decoding import Decode, Scheduler, read_out
from evaluator.engines.jobs import Completion, Job, Readout, reusable_length
from evaluator.engines.slots import Pass, Slots, Span


class PackedEngine(Scheduler):
    def __init__(self, network: Any, decode: Decode, slots: Slots, step_tokens: int) -> None:
        super().__init__(decode, backlog=slots.max_rows)
        self._network = network
        self._slots = slots
        self._step_tokens = step_tokens
        self._running: dict[int, Completion] = {}  # by row

    @torch.inference_mode()
    def step(self) -> list[Job]:
        self._make_room()
        decoding = dict(sorted(self._running.items()))
        admitted = self._admit()
        logits = self._forward(decoding, [span for _, span in admitted])

        ended: list[Job] = [*self._extend([*decoding.values()], logits[: len(decoding)])]
        offset = len(decoding)
        for job, span in admitted:
            own = logits[offset : offset + len(span.ends)]
            offset += len(span.ends)
            if isinstance(job, Readout):
                read_out(job, own)
                ended.append(job)
            elif job is not None:
                self._running[span.row] = job
                ended += self._extend([job], own)
        self._running = {row: job for row, job in self._running.items() if job not in ended}
        return ended

    def _make_room(self) -> None:
        """Requeues the top row's job when memory is short, or to close a gap below it.

        Attention reads every row up to the top one. The job resumes from its cached tokens.
        """
        while self._running:
            top = max(self._running)
            has_gaps = not self._waiting and top > len(self._running) * 1.25
            if not has_gaps and self._slots.reserve(top + 1, self._longest_running()):
                return
            self.add(self._running.pop(top), urgent=True)

    def _longest_running(self) -> int:
        return max((len(job.prompt) + len(job.tokens) for job in self._running.values()), default=0)

    def _admit(self) -> list[tuple[Job | None, Span]]:
        """Waiting jobs with their spans. A span with no job is an early part of a long prompt."""
        admitted: list[tuple[Job | None, Span]] = []
        free_rows = (row for row in range(self._slots.max_rows) if row not in self._running)
        budget = self._step_tokens
        for row in free_rows:
            if not self._waiting or budget <= 0:
                break
            job = self._waiting[0]
            prompts = job.prompts if isinstance(job, Readout) else [job.prompt + job.tokens]
            reusable = reusable_length(prompts)
            length = reusable + sum(len(prompt) - reusable for prompt in prompts)
            size = max([row, *self._running]) + 1, max(length, self._longest_running())
            # Reshaping could drop a row that an admitted span is about to copy from.
            if not (self._slots.holds(*size) if admitted else self._slots.reserve(*size)):
                break
            source, kept = self._slots.longest_match(prompts[0][:reusable])
            is_partial = reusable - kept > self._step_tokens
            if is_partial:
                prompts = [prompts[0][: kept + self._step_tokens]]
            else:
                self._take(job)
            span = Span.of(prompts, row, source, kept)
            self._slots.assign(row, min(prompts))
            admitted.append((None if is_partial else job, span))
            budget -= len(span.tokens) - kept
            if isinstance(job, Readout) or not job.tokens:
                job.computed += len(span.tokens) - kept
        return admitted

    def _forward(self, decoding: dict[int, Completion], spans: list[Span]) -> torch.Tensor:
        """The logits after each decoding row, then after each prompt of each span."""
        rows = [*decoding]
        tokens = [job.tokens[-1] for job in decoding.values()]
        places = [len(job.prompt) + len(job.tokens) - 1 for job in decoding.values()]
        self._slots.tokens[rows, places] = tokens
        positions, wanted = [*places], [*range(len(rows))]
        for span in spans:
            wanted += [len(tokens) + end - span.kept for end in span.ends]
            tokens += span.tokens[span.kept :]
            positions += span.positions[span.kept :]
        device = self._network.device
        output = self._network(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([positions], device=device),
            logits_to_keep=torch.tensor(wanted),
            use_cache=False,
            slot_pass=Pass(self._slots, rows, places, spans),
        )
        logits: torch.Tensor = output.logits[0]
        return logits
