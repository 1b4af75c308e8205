"""Blind ratings of excerpts, into the table that `agree` reads and the items' own labels."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from evaluator.authoring.collection import Collection, Expert, Review
from evaluator.authoring.review.answers import Answers
from evaluator.authoring.review.cells import Entry, code_of
from evaluator.authoring.review.forms import RATE, SCORES
from evaluator.authoring.review.reading import Filled, Outcome
from evaluator.suites.aireg.items import AiregItem

_IMPLAUSIBLE = 2


def excerpt_texts(item: AiregItem) -> dict[str, str]:
    return {
        "article": f"Article {item.article}\n\n{item.article_text}",
        "system": item.system,
        "documentation": item.documentation,
    }


def excerpt_entry(item: AiregItem) -> Entry:
    return Entry(code_of(item.id), excerpt_texts(item))


def import_ratings(
    filled: Filled,
    items: Sequence[AiregItem],
    to: Path,
    collection: Collection | None,
    overwrite: bool,
) -> Outcome:
    """A person's scores also become labels of the items in `collection`. A model's never do."""
    answers = Answers(to, ["item"], "kind", filled, overwrite)
    outcome = answers.outcome
    labelled = collection if filled.kind == "human" else None
    column = _expert_column(labelled, filled.reviewer, items) if labelled else ""
    any_label = False
    for row, item in filled.rows(RATE, {code_of(item.id): item for item in items}, outcome):
        if (changed := row.changed_in(excerpt_texts(item))) and not overwrite:
            outcome.conflicts.append(
                f'{row.row.where}: the "{changed[0]}" of {item.id} has changed since the export.'
            )
            continue
        score, plausibility = (row.choice(name, SCORES) for name in ("compliance", "plausibility"))
        about = {"item": item.id, "article": item.article, "cluster": item.family or item.id}
        rating = answers.add(
            row.row.where,
            about | ({"use": item.use} if item.use else {}),
            {
                "score": score and int(score),
                "explanation": row.row.text("explanation"),
                "difficult": row.row.flag("difficult"),
                "plausibility": plausibility and int(plausibility),
                "plausibility_explanation": row.row.text("plausibility_explanation"),
            },
        )
        if labelled and rating and "score" in rating:
            labelled.rows[item.id][column] = rating["score"]
            any_label = True
            doubt = rating.get("plausibility_explanation")
            if doubt and rating.get("plausibility", 5) <= _IMPLAUSIBLE:
                _comment(labelled, filled, item, f"Implausible: {doubt}")
    answers.save()
    if labelled and any_label:
        labelled.save()
        outcome.files.append(labelled.path)
    return outcome


def _expert_column(collection: Collection, rater: str, items: Sequence[AiregItem]) -> str:
    columns = {each.rater: each.column for each in collection.history if isinstance(each, Expert)}
    if rater not in columns:
        taken = {*columns.values(), *(name for item in items for name in item.ratings)}
        columns[rater] = next(name for n in count(1) if (name := f"expert_{n}") not in taken)
        collection.history.append(Expert(rater=rater, column=columns[rater]))
    return columns[rater]


def _comment(collection: Collection, filled: Filled, item: AiregItem, text: str) -> None:
    review = Review(
        item=item.id, reviewer=filled.reviewer, kind=filled.kind, decision="commented", comment=text
    )
    if review not in collection.history:
        collection.history.append(review)
