"""The audit trail: every prompt as the model saw it, with what came back."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa

from evaluator.core import OK, Choose, Reply, Trace
from evaluator.files import replacing
from evaluator.runs.run import Run
from evaluator.runs.walk import Asking, Walk

_LINES_PER_BATCH = 10_000
_SCHEMA = pa.schema(
    dict.fromkeys(("model", "stage", "item", "suite", "target", "variant"), pa.string())
    | {"draw": pa.int64()}
    | dict.fromkeys(("status", "prompt", "text", "thought"), pa.string())
    | {"truncated": pa.bool_(), "labels": pa.list_(pa.string())}
    | {"probabilities": pa.list_(pa.float64()), "label_mass": pa.float64()}
)


def audit_lines(run: Run) -> Iterator[dict[str, object]]:
    replies = run.replies()
    answered: list[tuple[Asking, Reply]] = []

    def lookup(asking: Asking) -> Reply | None:
        reply = replies.get(asking.fingerprint, asking.request.key)
        if reply and not asking.repeats_another(run.manifest.judges):
            answered.append((asking, reply))
        return reply

    for _ in Walk(run, lookup).everything():
        for asking, reply in answered:
            yield from _lines(asking, reply, replies.trace(asking.fingerprint, asking.request.key))
        answered.clear()


def audit_table(run: Run) -> pa.Table:
    lines = audit_lines(run)
    chunks = iter(lambda: list(islice(lines, _LINES_PER_BATCH)), [])
    return pa.Table.from_batches((pa.RecordBatch.from_pylist(c, _SCHEMA) for c in chunks), _SCHEMA)


def export_requests(run: Run, path: Path) -> int:
    """Writes JSON Lines, and gives their number."""
    count = 0
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8") as file:
        for line in audit_lines(run):
            file.write(json.dumps(line, ensure_ascii=False) + "\n")
            count += 1
    return count


def _lines(asking: Asking, reply: Reply, trace: Trace) -> Iterator[dict[str, object]]:
    case, request = asking.case, asking.request
    for index, ending in enumerate(trace.prompt_endings):
        line: dict[str, object] = {
            "model": asking.label,
            "stage": asking.stage.name,
            "item": case.item_id,
            "suite": asking.task.name,
            "target": case.model,
            "variant": case.variant,
            "draw": case.draw,
            "status": reply.status,
            "prompt": trace.prompt + ending,
        }
        if not isinstance(request, Choose):
            line |= {"text": reply.text, "thought": trace.thought, "truncated": reply.truncated}
        elif reply.status == OK:
            line["labels"] = request.labels
            line["probabilities"] = reply.probabilities[index]
            line["label_mass"] = reply.label_mass[index]
        yield line
