"""Scenarios drawn from the graph: work back from a rule to facts, then derive forwards to check."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from evaluator.laws import Chain, Conflict, Graph, Rule, derive

_ATTEMPTS = 12
_DEEPEST = 6
_CONCLUDED = ("finding.", "duty.")  # a scenario states what leads to these, not these


@dataclass(frozen=True, slots=True)
class Scenario:
    facts: tuple[str, ...]
    chain: Chain
    conflict: Conflict | None = None


class Scenarios:
    def __init__(self, graph: Graph, random: Random, instruments: Collection[str]) -> None:
        """The chains end in a rule that rests on one of `instruments`."""
        self._graph, self._random, self._instruments = graph, random, instruments
        self._concluding: dict[str, list[Rule]] = defaultdict(list)
        for rule in graph.rules.values():
            self._concluding[rule.then].append(rule)

    def rules(self, risk: str) -> list[Rule]:
        return [rule for rule in self._concluding[risk] if self._cited(rule)]

    def sample(self, risk: str, with_conflict: bool) -> Scenario | None:
        for _ in range(_ATTEMPTS):
            rule = self._random.choice(self.rules(risk))
            facts: dict[str, None] = {}
            self._satisfy(rule, facts, self._cited(rule))
            conflict = self._add_conflict(facts) if with_conflict else None
            derived = derive(facts, self._graph)
            chain = next((each for each in derived.chains if each.steps[-1].rule is rule), None)
            one_place = sum(fact.startswith("place.") for fact in facts) < 2
            if chain and one_place and (not with_conflict or conflict in derived.conflicts):
                return Scenario(tuple(facts), chain, conflict)
        return None

    def _cited(self, rule: Rule) -> list[str]:
        return [each.instrument for each in rule.provisions if each.instrument in self._instruments]

    def _satisfy(self, rule: Rule, facts: dict[str, None], laws: list[str], depth: int = 0) -> None:
        conditions = rule.when
        if laws:
            scopes = [self._graph.instruments[law].applies_when for law in laws]
            same_place = [scope for scope in scopes if any(fact in facts for fact, *_ in scope)]
            conditions += self._random.choice(same_place or scopes)
        # The place comes first, so that later steps choose laws of the same one.
        for either in sorted(conditions, key=lambda either: not either[0].startswith("place.")):
            if facts.keys().isdisjoint(either):
                self._establish(self._random.choice(either), facts, depth)

    def _establish(self, fact: str, facts: dict[str, None], depth: int) -> None:
        stated = fact in self._graph.facts and not fact.startswith(_CONCLUDED)
        if not stated and self._concluding[fact] and depth < _DEEPEST:
            rule = self._random.choice(self._concluding[fact])
            self._satisfy(rule, facts, [each.instrument for each in rule.provisions], depth + 1)
        elif fact in self._graph.facts:
            facts[fact] = None

    def _add_conflict(self, facts: dict[str, None]) -> Conflict | None:
        """Only a conflict that the scenario already has one side of belongs in it."""
        known = derive(facts, self._graph).facts
        near = [c for c in self._graph.conflicts.values() if not known.isdisjoint(c.between)]
        if not near:
            return None
        conflict = self._random.choice(near)
        for duty in conflict.between:
            if duty not in known:
                self._establish(duty, facts, 0)
        return conflict
