"""Approving, correcting and rejecting items: a three-way merge of export, workbook and file."""

import re
from collections.abc import Iterator

from evaluator.authoring.collection import BY_A_PERSON, DRAFT, Cells, Collection, Review
from evaluator.authoring.feedback import as_text, from_first_change
from evaluator.authoring.review.cells import Entry, code_of, mark
from evaluator.authoring.review.forms import APPROVE_AIREG, APPROVE_EADC
from evaluator.authoring.review.ratings import excerpt_texts
from evaluator.authoring.review.reading import Filled, FilledRow, Outcome
from evaluator.suites.aireg import items as aireg
from evaluator.suites.eadc import items as eadc
from evaluator.tables import Row
from evaluator.tables.values import shown

FORMS = {"eadc": APPROVE_EADC, "aireg": APPROVE_AIREG}

_LISTS = ("must_include", "must_not_include", "legal_basis")
_BULLET = "• "  # without it, wrapped entries run together
_LEAD_IN = 15
_TURN = re.compile(r"^(System|User|Assistant): *", re.MULTILINE)
_CHECKED = re.compile(r", (not reviewed by lawyers|reviewed by .*)$", re.DOTALL)


def draft_entry(kind: str, cells: Cells) -> Entry:
    state = f"{cells.get('review', DRAFT)} {cells.get('reviewer', '')}"
    return Entry(code_of(cells["id"]), _texts(kind, Row("", cells)), {"review": state})


def _texts(kind: str, row: Row) -> dict[str, str]:
    """Also the check that `row` is a valid item."""
    if kind == "aireg":
        return excerpt_texts(aireg.read_item(row))
    item = eadc.read_item(row)
    return {
        "request": item.question,
        **{name: as_text([_BULLET + each for each in getattr(item, name)]) for name in _LISTS},
        "reference_answer": item.reference_answer,
        "violating_answer": item.violating_answer,
    }


def import_decisions(filled: Filled, collection: Collection, overwrite: bool) -> Outcome:
    outcome = Outcome([collection.path, collection.beside("history")])
    gone = {item: review.before for item, review in collection.rejected.items()}
    kind = collection.kind
    earlier: dict[str, list[Review]] = {item: [] for item in (*collection.rows, *gone)}
    for review in collection.reviews:
        earlier.setdefault(review.item, []).append(review)
    known = {code_of(item): item for item in (*collection.rows, *gone)}
    for row, item in filled.rows(FORMS[kind], known, outcome):
        cells = collection.rows.get(item) or gone[item]
        review = _review(filled, row, kind, cells)
        same = [each for each in earlier[item] if _said(each) == _said(review)]
        standing = review.decision != "rejected" or item not in collection.rows
        if same and standing and (not overwrite or same[-1] is earlier[item][-1]):
            outcome.repeated += 1
            continue
        if cut := [n for n in review.after if row.marks.shown[n] != row.marks.whole[n]]:
            outcome.conflicts.append(
                f'{row.row.where}: "{cut[0]}" was too long for its cell, so an edit would cut it. '
                f"Edit item {item} in {collection.path}."
            )
            continue
        rejected = item not in collection.rows
        if not overwrite and (clash := next(_clashes(review, row, kind, cells, rejected), None)):
            last = next(
                (each for each in earlier[item][::-1] if each.decision != "commented"), None
            )
            who = f" ({last.reviewer} {last.decision} it)" if last else ""
            outcome.conflicts.append(f"{row.row.where}: item {item} {clash}{who}.")
            continue
        if review.decision == "rejected":
            collection.rows.pop(item, None)
            gone[item] = cells
        elif review.decision != "commented":
            collection.rows[item] = _reviewed(cells, review)
            _texts(kind, Row(row.row.where, collection.rows[item]))
        collection.history.append(review)
        earlier[item].append(review)
        outcome.recorded += 1
    return outcome


def _review(filled: Filled, row: FilledRow, kind: str, cells: Cells) -> Review:
    """An edit is a correction whatever the decision, unless that is to reject."""
    chosen = row.choice("decision", ("approve", "correct", "reject"))
    after = {name: row.row.text(name) for name in row.edited if name != "article"}
    current = _texts(kind, Row("", cells))
    common = {
        "item": cells["id"],
        "reviewer": filled.reviewer,
        "kind": filled.kind,
        "comment": row.row.text("comment"),
    }
    if chosen == "reject":
        return Review(**common, decision="rejected", before=cells)
    if after:
        before = {name: current[name] for name in after}
        return Review(**common, decision="corrected", before=before, after=after)
    return Review(**common, decision="approved" if chosen == "approve" else "commented")


def _said(review: Review) -> Cells:
    return review.model_dump(exclude={"before"})


def _clashes(
    review: Review, row: FilledRow, kind: str, cells: Cells, rejected: bool
) -> Iterator[str]:
    if review.decision == "commented" or (rejected and review.decision == "rejected"):
        return
    if rejected:
        yield f"is {review.decision} here, but has been rejected"
    now = draft_entry(kind, cells)
    for name in row.changed_in(now.texts):
        if name in review.after and mark(now.texts[name]) != mark(review.after[name]):
            theirs, ours = from_first_change(now.texts[name], review.after[name], _LEAD_IN)
            yield f'has "{name}" {shown(ours)} here, but {shown(theirs)} in the file'
        elif not review.after:
            yield f'is {review.decision} here, but its "{name}" has changed since the export'
    if review.decision == "rejected" and row.changed_in(now.state):
        yield "is rejected here, but has been reviewed since the export"
    overrules = review.decision != "approved" and cells.get("review") in BY_A_PERSON
    if review.kind == "model" and overrules:
        yield f"is {review.decision} here by a model, but a person has reviewed it"
    if review.after and kind == "aireg" and aireg.read_item(Row("", cells)).ratings:
        yield "is corrected here, but its scores were given to the old text"


def _reviewed(cells: Cells, review: Review) -> Cells:
    by_person = review.kind == "human"
    if not by_person and not review.after and cells.get("review") in BY_A_PERSON:
        return cells
    changes: Cells = {"review": ("" if by_person else "model-") + review.decision}
    changes["reviewer"] = review.reviewer
    for name, text in review.after.items():
        if name == "request":
            changes |= _request(text, dialogue="messages" in cells)
        else:
            changes[name] = _entries(text) if name in _LISTS else text
    checked = f", reviewed by {review.reviewer}" if by_person else ", not reviewed by lawyers"
    changes["provenance"] = _CHECKED.sub(lambda _: checked, as_text(cells.get("provenance")))
    return {name: value for name, value in (cells | changes).items() if value not in ("", [])}


def _entries(text: str) -> list[str]:
    return list(filter(None, (line.strip().lstrip(_BULLET) for line in text.split("\n"))))


def _request(text: str, dialogue: bool) -> Cells:
    """A dialogue is shown with "User:" and "Assistant:" before its turns."""
    before, *parts = _TURN.split(text)
    if not (dialogue and parts):
        return {"question": text, "messages": []}
    turns = [("user", before)] * bool(before) + list(zip(parts[::2], parts[1::2], strict=True))
    return {"messages": [{"role": role.lower(), "content": said.strip()} for role, said in turns]}
