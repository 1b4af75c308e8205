"""evaluator: rendering, tokenising, the engine and streaming to Arrow."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.workloads import CHOICE_ROWS, LENGTH, Runner, Work
from evaluator.core import Generate, Request
from evaluator.engines.jobs import shared_length
from evaluator.engines.loading import load_weights, responder_for
from evaluator.store import SegmentWriter


def load(work: Work, notes: dict[str, str]) -> dict[str, Runner]:
    weights: Any = load_weights([work.chat], LENGTH)

    def answer(row: str, requests: Sequence[Request], distinct: int) -> list[Any]:
        if work.engine == "vllm":
            weights.llm.reset_prefix_cache()
        records = {}
        with SegmentWriter(Path(work.scratch), "benchmark") as writer:
            for record in responder_for(work.chat, weights, LENGTH).answer(requests):
                writer.add(record)
                records[record.key] = record
        traces = [record.trace for record in records.values()]
        replies = [records[request.key].reply for request in requests]
        if isinstance(requests[0], Generate):
            notes[row] = f"wrote {sum(trace.output_tokens for trace in traces):,} tokens"
            return [reply.text for reply in replies]
        computed = sum(trace.computed_tokens for trace in traces)
        total = sum(trace.prompt_tokens for trace in traces)
        notes[row] = f"computed {computed:,} of {total:,} tokens; {distinct:,} are distinct"
        return [each for reply in replies for each in reply.probabilities]

    runners: dict[str, Runner] = {"answers": partial(answer, "answers", work.questions(), 0)}
    for row in CHOICE_ROWS:
        requests = work.choices(row)
        prompts = sorted(work.chat.tokenizer.encode(work.rendered(requests)))
        pairs = zip([[], *prompts], prompts, strict=False)
        distinct = sum(len(prompt) - shared_length([before, prompt]) for before, prompt in pairs)
        runners[row] = partial(answer, row, requests, distinct)
    return runners
