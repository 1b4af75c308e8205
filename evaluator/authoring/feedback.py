"""What reviewers did with earlier drafts, cut to a size that fits in every prompt."""

from dataclasses import dataclass

from evaluator.authoring.collection import Collection

MOST_CORRECTIONS = 4
MOST_COMMENTS = 12
_LONGEST_TEXT = 600
_LEAD_IN = 150


@dataclass(frozen=True, slots=True)
class Correction:
    field: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Feedback:
    corrections: tuple[Correction, ...] = ()
    comments: tuple[str, ...] = ()


def latest_feedback(collection: Collection) -> Feedback:
    """People's reviews come before models', and newer ones before older ones."""
    reviews = sorted(collection.reviews, key=lambda review: review.kind == "human")[::-1]
    rejected = collection.rejected
    corrections = [
        _correction(name, as_text(review.before.get(name)), as_text(after))
        for review in reviews
        if review.item not in rejected
        for name, after in review.after.items()
        if after != review.before.get(name)
    ]
    comments = dict.fromkeys(
        f"({review.decision}) {_clipped(review.comment)}" for review in reviews if review.comment
    )
    return Feedback(tuple(corrections[:MOST_CORRECTIONS]), tuple(comments)[:MOST_COMMENTS])


def as_text(value: object) -> str:
    """A field as a reader sees it: a list has one entry per line."""
    return "\n".join(map(str, value)) if isinstance(value, list | tuple) else str(value or "")


def _correction(name: str, before: str, after: str) -> Correction:
    """A long text is shown from just before its first change."""
    long = max(len(before), len(after)) > _LONGEST_TEXT
    shown = from_first_change(before, after, _LEAD_IN) if long else (before, after)
    return Correction(name, *map(_clipped, shown))


def from_first_change(one: str, other: str, lead_in: int) -> tuple[str, str]:
    changes = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    start = max(next(changes, min(len(one), len(other))) - lead_in, 0)
    gap = "…" * bool(start)
    return gap + one[start:], gap + other[start:]


def _clipped(text: str) -> str:
    return text[:_LONGEST_TEXT] + "…" * (len(text) > _LONGEST_TEXT)
