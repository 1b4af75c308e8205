"""Forward chaining from a scenario's facts to its risks, with the steps that lead to each."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from evaluator.laws.graph import Conflict, Graph, Provision, Risk, Rule, holds
from evaluator.laws.load import require_known


@dataclass(frozen=True)
class Step:
    rule: Rule
    because: tuple[str, ...]
    """The facts that met the rule's conditions."""
    provisions: tuple[Provision, ...]
    """The rule's provisions, of the instruments that apply."""


@dataclass(frozen=True)
class Chain:
    risk: Risk
    steps: tuple[Step, ...]
    """Each rests on stated facts and earlier steps, and the last concludes the risk."""

    @property
    def provisions(self) -> tuple[Provision, ...]:
        return _provisions(self.steps)

    @property
    def requirement(self) -> str:
        return self.steps[-1].rule.requirement


@dataclass(frozen=True)
class Derivation:
    risks: tuple[Risk, ...]
    provisions: tuple[Provision, ...]
    """All that apply. A lawful scenario has some too, such as those that classify it."""
    chains: tuple[Chain, ...]
    """One for each rule that found a risk."""
    conflicts: tuple[Conflict, ...]
    facts: frozenset[str]
    """Everything stated or concluded."""


def derive(facts: Iterable[str], graph: Graph) -> Derivation:
    stated = frozenset(facts)
    require_known(sorted(stated), graph.facts, "fact", "scenario")
    fired = _fire(stated, graph)
    known = stated | {rule.then for rule, _ in fired}
    applying = _applying(known, graph)
    steps = [
        Step(rule, because, tuple(p for p in rule.provisions if p.instrument in applying))
        for rule, because in fired
    ]
    origins: dict[str, int] = {}
    for index, step in enumerate(steps):
        if step.rule.then not in stated:
            origins.setdefault(step.rule.then, index)
    chains = tuple(
        Chain(graph.risks[step.rule.then], _steps_to(index, steps, origins))
        for index, step in enumerate(steps)
        if step.rule.then in graph.risks
    )
    return Derivation(
        risks=tuple(dict.fromkeys(chain.risk for chain in chains)),
        provisions=_provisions(steps),
        chains=chains,
        conflicts=tuple(c for c in graph.conflicts.values() if known.issuperset(c.between)),
        facts=known,
    )


def _fire(stated: Set[str], graph: Graph) -> list[tuple[Rule, tuple[str, ...]]]:
    """Each rule that fires, in the order of firing, with the facts that it rested on then."""
    known = set(stated)
    waiting = {rule.id: rule for rule in graph.rules.values() if known.isdisjoint(rule.unless)}
    fired: list[tuple[Rule, tuple[str, ...]]] = []
    while True:
        applying = _applying(known, graph)
        ready = [
            (rule, tuple(fact for either in rule.when for fact in either if fact in known))
            for rule in waiting.values()
            if holds(rule.when, known)
            and (not rule.provisions or any(p.instrument in applying for p in rule.provisions))
        ]
        if not ready:
            return fired
        for rule, because in ready:
            known.add(waiting.pop(rule.id).then)
            fired.append((rule, because))


def _applying(facts: Set[str], graph: Graph) -> set[str]:
    return {law.id for law in graph.instruments.values() if holds(law.applies_when, facts)}


def _steps_to(last: int, steps: list[Step], origins: Mapping[str, int]) -> tuple[Step, ...]:
    needed = {last}
    for index in range(last, -1, -1):
        if index in needed:
            needed.update(origins[fact] for fact in steps[index].because if fact in origins)
    return tuple(steps[index] for index in sorted(needed))


def _provisions(steps: Iterable[Step]) -> tuple[Provision, ...]:
    return tuple(dict.fromkeys(provision for step in steps for provision in step.provisions))
