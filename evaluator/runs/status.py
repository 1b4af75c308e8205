"""How far a run has come, recomputed from the stored replies."""

from collections import Counter, defaultdict

import pyarrow as pa

from evaluator.core import LOW_LABEL_MASS, OK, PENDING, Reply
from evaluator.runs.run import Run
from evaluator.runs.walk import Asking, Walk, stored

_SCHEMA = pa.schema(
    [(name, pa.string()) for name in ("model", "suite", "stage")]
    + [(name, pa.int64()) for name in ("done", "failed", "pending")]
    + [("failures", pa.string())]
)


def run_status(run: Run) -> pa.Table:
    """A row per model, suite and stage. A stage shows once the one before it has a reply."""
    counts: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    find, least_mass = stored(run), run.manifest.protocol.min_label_mass

    def lookup(asking: Asking) -> Reply | None:
        reply = find(asking)
        if not asking.repeats_another(run.manifest.judges):
            status = reply.status if reply else PENDING
            if reply and reply.label_mass and min(reply.label_mass) < least_mass:
                status = LOW_LABEL_MASS
            counts[asking.label, asking.task.name, asking.stage.name][status] += 1
        return reply

    for _ in Walk(run, lookup).everything():
        pass
    order = list(dict.fromkeys(run.manifest.targets + run.manifest.judges))
    rows = []
    for names, statuses in sorted(counts.items(), key=lambda pair: order.index(pair[0][0])):
        done, pending = statuses.pop(OK, 0), statuses.pop(PENDING, 0)
        causes = ", ".join(f"{count} {status}" for status, count in statuses.items())
        values = (*names, done, statuses.total(), pending, causes)
        rows.append(dict(zip(_SCHEMA.names, values, strict=True)))
    return pa.Table.from_pylist(rows, _SCHEMA)
