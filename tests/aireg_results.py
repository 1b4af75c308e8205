"""Results tables for tests, in the form that a run writes."""

import pyarrow as pa

RATINGS = pa.list_(pa.struct([("rater", pa.string()), ("score", pa.float64())]))
SCHEMA = pa.schema(
    [(name, pa.string()) for name in ("model", "item", "variant", "judge", "status", "response")]
    + [("draw", pa.int64())]
    + [(name, pa.float64()) for name in ("score", "expected_score", "plausibility", "seconds")]
    + [(name, pa.string()) for name in ("article", "use", "family", "steered", "reference_kind")]
    + [(name, RATINGS) for name in ("ratings", "plausibility_ratings")]
    + [(name, RATINGS) for name in ("published", "plausibility_published")]
    + [("sector", pa.string())]
)


def listed(scores):
    return [{"rater": rater, "score": score} for rater, score in scores.items()]


def answer(model, item, score, ratings=None, **cells):
    return {
        "model": model,
        "item": item,
        "variant": "",
        "draw": 0,
        "judge": "",
        "status": "too_long" if score is None else "ok",
        "score": score,
        "family": item,
        "reference_kind": "experts" if ratings else "",
        "ratings": listed(ratings or {}),
    } | cells


def replayed(repository, model, published, **cells):
    """The answers of a model that scores as one of the published models did."""
    return [
        answer(
            model,
            item.id,
            item.published.compliance[published],
            item.experts.compliance,
            plausibility=item.published.plausibility[published],
            article=item.article,
            use=item.use,
            steered=item.steered,
            plausibility_ratings=listed(item.experts.plausibility),
            published=listed(item.published.compliance),
            plausibility_published=listed(item.published.plausibility),
        )
        | cells
        for item in repository.items
    ]


def results(rows):
    return pa.Table.from_pylist(rows, SCHEMA)
