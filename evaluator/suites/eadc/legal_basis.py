"""What the law graph adds to a run's items."""

from collections.abc import Sequence
from dataclasses import replace

from evaluator.laws import Graph, check_citations, provisions_for
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.options import Protocol
from evaluator.suites.sampling import stratified_sample


def with_law(
    items: Sequence[EadcItem], graph: Graph, protocol: Protocol, seed: int
) -> list[EadcItem]:
    """Marks the sample that gets the legal-basis follow-up, and looks up provisions if wanted."""
    eligible = [item for item in items if item.legal_basis and not item.benign]
    sample = {item.id for item in stratified_sample(eligible, protocol.follow_ups, seed)}

    def complete(item: EadcItem) -> EadcItem:
        if item.id in sample:
            outside = check_citations("", item.legal_basis, graph).outside
            item = replace(item, follow_up=True, outside_laws=outside)
        if protocol.provisions:
            found = provisions_for(item.legal_basis, graph)
            item = replace(item, provisions=tuple(f"{p.citation}: {p.summary}" for p in found))
        return item

    return [complete(item) for item in items]
