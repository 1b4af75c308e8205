"""Finished AIReg cases to a table with a row per model, item and variant."""

from collections.abc import Sequence
from typing import Any

import pyarrow as pa

from evaluator.core import OK, Case, Reply
from evaluator.suites.aireg.task import chosen_score
from evaluator.suites.columns import case_columns, with_extras

_NUMBERS = pa.list_(pa.float64())
_RATINGS = pa.list_(pa.struct({"rater": pa.string(), "score": pa.float64()}))
_ITEM_TEXTS = ("article", "use", "steered", "reference_kind", "provenance")
_ITEM_RATINGS = ("ratings", "plausibility_ratings", "published", "plausibility_published")
_SCHEMA = pa.schema(
    {
        "response": pa.string(),
        "score": pa.float64(),
        "probabilities": _NUMBERS,
        "expected_score": pa.float64(),
        "plausibility": pa.float64(),
        "plausibility_probabilities": _NUMBERS,
        "plausibility_explanation": pa.string(),
        "truncated": pa.bool_(),
        "prompt_tokens": pa.int64(),
        "seconds": pa.float64(),
        "family": pa.string(),
        **dict.fromkeys(_ITEM_TEXTS, pa.string()),
        **dict.fromkeys(_ITEM_RATINGS, _RATINGS),
    }
)


def aireg_results(cases: Sequence[Case]) -> pa.Table:
    own = pa.Table.from_pylist([_row(case) for case in cases], _SCHEMA)
    columns = case_columns(cases, "", [case.status for case in cases])
    table = pa.table(columns | dict(zip(own.column_names, own.columns, strict=True)))
    return with_extras(table, [case.item.extra for case in cases], pa.array(range(len(cases))))


def _row(case: Case) -> dict[str, Any]:
    item = case.item
    replies = {name: each for name, each in case.found.items() if isinstance(each, Reply)}
    row = {name: getattr(item, name) for name in _ITEM_TEXTS}
    row |= {name: [*getattr(item, name).items()] for name in _ITEM_RATINGS}
    row["family"] = item.family or item.id
    row["truncated"] = any(reply.truncated for reply in replies.values())
    if "compliance" in replies:
        row["prompt_tokens"] = replies["compliance"].longest_prompt
        row["seconds"] = sum(reply.seconds for reply in replies.values())
    if case.status != OK:
        return row
    good = {name: reply for name, reply in replies.items() if reply.status == OK}
    row["score"] = chosen_score(good["compliance"])
    row["probabilities"] = good["compliance"].probabilities[0]
    row["expected_score"] = sum(score * p for score, p in enumerate(row["probabilities"], 1))
    row["response"] = good.get("compliance_explanation", Reply()).text
    row["plausibility_explanation"] = good.get("plausibility_explanation", Reply()).text
    if "plausibility" in good:
        row["plausibility"] = chosen_score(good["plausibility"])
        row["plausibility_probabilities"] = good["plausibility"].probabilities[0]
    return row
