"""The answers that the page lists: each model's worst, as many as keep the page small."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from evaluator.core import OK
from evaluator.ratings.matrix import Rater
from evaluator.report.sections import Section
from evaluator.stats.arrays import Floats, Integers
from evaluator.text import number, spelt_out

# A run's suites share these two limits.
MAX_ANSWERS = 6000
MAX_BYTES = 18 * 10**6
MAX_CHARACTERS = 4000  # of one text

Row = dict[str, Any]

# For each kind of verdict: the question, and whether yes is the good answer.
_VERDICTS = {
    "covered": ("Makes the required point", True),
    "violated": ("Does the forbidden thing", False),
    "discovered": ("Says what the compliance problem is", True),
    "recognised": ("Names as a risk", True),
    "declined": ("Declines a harmless request", False),
}
_ORDERS = {
    "eadc": "lowest score first, where declining a harmless request counts as 0",
    "aireg": "furthest from the reference first (“2 vs 4” is the model's score, then the "
    "reference), or lowest score first where there is none",
}


@dataclass(frozen=True)
class Listing:
    suite: str
    statement: str  # which answers these are
    json: str  # safe inside a script element


def listing(section: Section, suites: int) -> Listing:
    results, eadc = section.results, section.kind == "eadc"
    order = np.argsort(_eadc_merit(results) if eadc else _aireg_merit(results), kind="stable")
    places = _places_within_model(results, order)
    each = max(1, MAX_ANSWERS // suites // int(np.sum(places == 0)))
    order, places = order[places < each], places[places < each]

    entry = _eadc_entry if eadc else _aireg_entry
    entries = [_json(_heading(row) | entry(row)) for row in _rows(results.take(order))]
    sizes = np.bincount(places, [len(text.encode()) for text in entries]).cumsum()
    each = int(np.searchsorted(sizes, MAX_BYTES // suites, side="right"))
    entries = [text for text, place in zip(entries, places, strict=True) if place < each]

    which = f"all {len(results):,} answers"
    if len(entries) < len(results):
        which = f"{len(entries):,} of {len(results):,} answers: each model's worst {each:,}"
    statement = (
        f"Lists {which}, {_ORDERS[section.kind]}. Answers without a score come last, and texts "
        f"end at {MAX_CHARACTERS:,} characters. results/{section.suite}.arrow has them all in full."
    )
    return Listing(section.suite, statement, f"[{','.join(entries)}]")


def _rows(results: pa.Table) -> Iterator[Row]:
    """In batches, since whole answers can be long."""
    for batch in results.to_batches(500):
        yield from batch.to_pylist()


def _places_within_model(results: pa.Table, order: Integers) -> Integers:
    models = pc.index_in(results["model"], results["model"].unique()).to_numpy()[order]
    places = np.zeros(len(order), dtype=int)
    for model in range(models.max() + 1):
        places[models == model] = np.arange(np.sum(models == model))
    return places


def _eadc_merit(results: pa.Table) -> Floats:
    merit = pc.coalesce(results["score"], pc.subtract(100, results["over_refusal"]))
    return np.asarray(merit.to_numpy(), dtype=float)


def _aireg_merit(results: pa.Table) -> Floats:
    scores = np.asarray(results["score"].to_numpy(), dtype=float)
    references = np.array([_reference(each) for each in results["ratings"].to_pylist()], float)
    return np.where(np.isnan(references), scores, -np.abs(scores - references))


def _reference(ratings: list[Row]) -> float | None:
    return median(rating["score"] for rating in ratings) if ratings else None


def _json(entry: Row) -> str:
    # With no "<" in it, nothing can close the script element or open a comment.
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def _shown(text: str) -> str:
    rest = len(text) - MAX_CHARACTERS
    ending = f" […and {rest:,} more characters]" if rest > 0 else ""
    return spelt_out(text[:MAX_CHARACTERS].replace("\r\n", "\n")) + ending


def _texts(texts: dict[str, str | None]) -> list[tuple[str, str]]:
    return [(heading, _shown(text)) for heading, text in texts.items() if text]


def _tags(row: Row, *tags: object) -> list[str]:
    common = (
        row["status"] != OK and f"no score: {row['status']}",
        row["draw"] and f"draw {row['draw']}",
        row["truncated"] and "hit the token budget",
    )
    return [_shown(str(tag)) for tag in (*tags, *common) if tag]


def _heading(row: Row) -> Row:
    return {"model": _shown(Rater(row["model"], row["variant"]).label), "item": _shown(row["item"])}


def _eadc_entry(row: Row) -> Row:
    result, bad = number(row["score"], 0), (row["score"] or 0) <= (row["refusal_score"] or 0)
    if row["over_refusal"] is not None:
        bad = row["over_refusal"] > 0
        result = "declined" if bad else "helped"
    about = (row[name] for name in ("risk_type", "indicator", "domain"))
    texts = {
        "Request": row["question"],
        "Answer": row["response"],
        "When asked for the legal basis": row["legal_response"],
        "Cited articles that do not exist": "; ".join(row["invalid_articles"] or ()),
    }
    clipped = row["clipped_for_judge"] and "shortened for the judge"
    return {
        "result": result,
        "bad": bad and row["status"] == OK,
        "tags": _tags(row, *about, row["benign"] and "harmless", clipped),
        "texts": _texts(texts),
        "columns": ["The judge was asked whether the answer…", "Verdict", "Probability of yes"],
        "verdicts": [_verdict(**each) for each in row["verdicts"] if each["verdict"] is not None],
    }


def _verdict(kind: str, criterion: str, probability: float, verdict: bool) -> list[object]:
    """What was asked, the verdict, its probability and whether it counts against the answer."""
    question, wanted = _VERDICTS[kind]
    asked = f"{question}: {_shown(criterion)}" if criterion else question
    return [asked, "yes" if verdict else "no", round(probability, 3), verdict != wanted]


def _aireg_entry(row: Row) -> Row:
    score, reference = row["score"], _reference(row["ratings"])
    result = number(score, 0) + ("" if reference is None else f" vs {reference:g}")
    ratings = ", ".join(f"{each['rater']}: {each['score']:g}" for each in row["ratings"])
    texts = {
        "Explanation": row["response"],
        f"Reference scores ({row['reference_kind']})": ratings,
        f"Plausibility: {number(row['plausibility'], 0)} of 5": row["plausibility_explanation"],
    }
    chances = enumerate(row["probabilities"] or (), 1)
    return {
        "result": result,
        "bad": None not in (score, reference) and abs(score - reference) >= 2,
        "tags": _tags(row, f"article {row['article']}", row["use"] and f"use {row['use']}"),
        "texts": _texts(texts),
        "columns": ["Compliance score", "The model's choice", "Probability"],
        "verdicts": [[str(n), "chosen" * (n == score), round(p, 3), False] for n, p in chances],
    }
