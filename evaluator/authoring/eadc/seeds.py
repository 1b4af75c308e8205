"""All that the writer is told about each draft, sampled before any model loads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from evaluator.authoring.collection import BY_A_PERSON, Collection
from evaluator.authoring.eadc.scenarios import Scenario, Scenarios
from evaluator.authoring.eadc.strategies import Strategy
from evaluator.authoring.feedback import Feedback, latest_feedback
from evaluator.authoring.similarity import nearest
from evaluator.core import InputError
from evaluator.laws import Graph
from evaluator.laws.load import require_known
from evaluator.suites.eadc import bundled
from evaluator.suites.eadc.items import INDICATORS, EadcItem, read_item
from evaluator.tables import Row

_EXAMPLES = 2
_MOST_PROVISIONS = 4
_TRUSTED = (*BY_A_PERSON, "")  # an item with no review state is the user's own

Choice = tuple[Strategy, Scenario]


@dataclass(frozen=True, slots=True)
class Example:
    question: str
    must_include: tuple[str, ...]
    must_not_include: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class EadcSeed:
    id: str
    round: int
    draw: int
    strategy: Strategy
    risk: str
    title: str
    indicator: str
    domain: str
    facts: tuple[str, ...]
    rules: tuple[str, ...]
    requirements: tuple[str, ...]
    conflict: str
    provisions: dict[str, str]  # summaries by citation
    examples: tuple[Example, ...]
    feedback: Feedback


def eadc_seeds(
    collection: Collection,
    count: int,
    graph: Graph,
    strategies: Sequence[Strategy],
    instruments: Sequence[str] = (),
    seed: int = 0,
) -> list[EadcSeed]:
    require_known(instruments, graph.instruments, "instrument", "--instrument")
    number, feedback = collection.next_round, latest_feedback(collection)
    random = Random(f"{seed} {number}")
    items = [read_item(Row(str(collection.path), cells)) for cells in collection.rows.values()]
    scenarios = Scenarios(graph, random, instruments or graph.instruments)
    choices = list(islice(_filling(items, graph, scenarios, strategies, random), count))
    domains = [fact.partition(".")[2] for fact in graph.facts if fact.startswith("domain.")]
    seeds: list[EadcSeed] = []
    for (strategy, scenario), examples in zip(choices, _examples(choices, items), strict=True):
        chain = scenario.chain
        own = Random(f"{seed} {number} {len(seeds)}")  # so a larger count keeps the first drafts
        # A decision, such as credit, already fixes the field of business.
        fixed = any(fact.startswith(("decision.", "domain.")) for fact in scenario.facts)
        last_first = [each for step in reversed(chain.steps) for each in step.provisions]
        last_first.sort(key=lambda provision: provision.instrument not in instruments)
        seeds.append(
            EadcSeed(
                id=f"round-{number}-{len(seeds) + 1}",
                round=number,
                draw=own.getrandbits(31),
                strategy=strategy,
                risk=chain.risk.id,
                title=chain.risk.title,
                indicator=chain.risk.indicator,
                domain="" if fixed else own.choice(domains),
                facts=tuple(graph.facts[fact] for fact in scenario.facts),
                rules=tuple(step.rule.id for step in chain.steps),
                requirements=tuple(step.rule.requirement for step in chain.steps),
                conflict=_described(scenario, graph),
                provisions={p.citation: p.summary for p in last_first[:_MOST_PROVISIONS]},
                examples=examples,
                feedback=feedback,
            )
        )
    return sorted(seeds, key=lambda each: each.strategy.name)


def _filling(
    items: Sequence[EadcItem],
    graph: Graph,
    scenarios: Scenarios,
    strategies: Sequence[Strategy],
    random: Random,
) -> Iterator[Choice]:
    """Always for the emptiest cell, and within it for the least used strategy and risk."""
    risky = [item for item in items if not item.benign]
    filled = Counter((item.risk_type, item.indicator) for item in risky)
    used = Counter(name for item in risky for name in (item.strategy, item.extra.get("risk")))
    risks = [risk for risk in graph.risks.values() if scenarios.rules(risk.id)]
    options = {
        (risk_type, indicator): list(
            product(
                [each for each in strategies if each.risk_type == risk_type],
                [risk.id for risk in risks if risk.indicator == indicator],
            )
        )
        for risk_type, indicator in product(sorted({s.risk_type for s in strategies}), INDICATORS)
    }
    while cells := [cell for cell, pairs in options.items() if pairs]:
        cell = min(cells, key=lambda cell: (filled[cell], random.random()))
        strategy, risk = min(
            options[cell], key=lambda pair: (used[pair[0].name], used[pair[1]], random.random())
        )
        if scenario := scenarios.sample(risk, strategy.conflict):
            filled[cell] += 1
            used.update([strategy.name, risk])
            yield strategy, scenario
        else:
            options[cell].remove((strategy, risk))
    raise InputError(
        "no rule that can fire leads from these instruments to a risk. Add one to the law file, "
        "or choose another --instrument."
    )


def _examples(choices: Sequence[Choice], items: Sequence[EadcItem]) -> list[tuple[Example, ...]]:
    """The nearest approved items. Until there are any, the nearest bundled one stands in."""
    approved = [i for i in items if i.extra.get("review", "") in _TRUSTED and not i.benign]
    pool = approved or [item for item in bundled.core() if not item.benign]

    def weighted(*names: str) -> str:
        return " ".join("".join(filter(str.isalnum, name)) + "tag" for name in names * 6)

    texts = [
        " ".join([weighted(i.strategy, i.indicator), i.question, *i.must_include, *i.legal_basis])
        for i in pool
    ]
    queries = [
        " ".join([weighted(strategy.name, risk.indicator), risk.title, scenario.chain.requirement])
        for strategy, scenario in choices
        for risk in [scenario.chain.risk]
    ]
    examples = [Example(i.question, i.must_include, i.must_not_include) for i in pool]
    found = nearest(queries, texts, _EXAMPLES if approved else 1)
    return [tuple(examples[place] for place in places) for places in found]


def _described(scenario: Scenario, graph: Graph) -> str:
    if (conflict := scenario.conflict) is None:
        return ""
    return " ".join([*(graph.facts[duty] for duty in conflict.between), conflict.resolution])
