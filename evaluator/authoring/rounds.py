"""The end of a round: the gates that span drafts, and adding what passed to the collection."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from evaluator.authoring.aireg.task import drafted_item
from evaluator.authoring.collection import DRAFT, Collection, Round, item_cells
from evaluator.authoring.eadc.gates import cited_item
from evaluator.authoring.similarity import near_duplicates
from evaluator.core import OK, Case
from evaluator.laws import Graph
from evaluator.suites.eadc.items import read_item
from evaluator.tables import Row


def add_round(
    collection: Collection, cases: Sequence[Case], graph: Graph, run: str, identity: str
) -> Round:
    eadc = collection.kind == "eadc"
    outcomes: list[Any] = [
        case.status
        if case.status != OK
        else cited_item(case, graph)
        if eadc
        else drafted_item(case)
        for case in cases
    ]
    dropped = Counter(outcome for outcome in outcomes if isinstance(outcome, str))
    # In the order of their ids, so that a place in the file says nothing about the steering.
    items = sorted((each for each in outcomes if not isinstance(each, str)), key=lambda i: i.id)
    rejected = collection.rejected
    earlier = [Row("", cells) for cells in collection.rows.values()]
    earlier += [Row("", review.before) for review in rejected.values()]
    if eadc:
        new, old = [item.question for item in items], [read_item(row).question for row in earlier]
        old += {example.question for case in cases for example in case.item.examples}
    else:
        new, old = [i.documentation for i in items], [r.text("documentation") for r in earlier]
    number, writer = cases[0].item.round, cases[0].model
    for item, repeats in zip(items, near_duplicates(new, old), strict=True):
        if repeats or item.id in collection.rows or item.id in rejected:
            dropped["a near-duplicate"] += 1
        else:
            record = {"writer": writer, "round": number, "review": DRAFT}
            collection.rows[item.id] = item_cells(item) | record
    finished = Round(
        round=number,
        run=run,
        identity=identity,
        writer=writer,
        drafted=len(cases),
        dropped=dict(dropped.most_common()),
    )
    collection.history.append(finished)
    return finished
