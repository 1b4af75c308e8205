"""The knowledge graph: instruments and provisions, and the rules that lead from facts to risks."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from evaluator.laws.names import NameTrie
from evaluator.laws.schema import Indicator, LifeCycleStage, Version

Conditions = tuple[tuple[str, ...], ...]
"""Every entry must hold, and an entry holds when any of its facts does."""


def holds(conditions: Conditions, facts: Set[str]) -> bool:
    return not any(facts.isdisjoint(either) for either in conditions)


@dataclass(frozen=True)
class Provision:
    instrument: str
    article: str
    """Such as "22", "5(1)(b)" or "Annex III"."""
    citation: str
    summary: str
    checked: bool

    @property
    def id(self) -> str:
        return f"{self.instrument} {self.article}"


@dataclass(frozen=True)
class Instrument:
    id: str
    name: str
    title: str
    title_zh: str
    address: str
    note: str
    aliases: tuple[str, ...]
    versions: tuple[Version, ...]
    articles: frozenset[str]
    """The articles and annexes that exist in any version."""
    applies_when: Conditions
    provisions: Mapping[str, Provision]


def cite(name: str, article: str) -> str:
    return f"{name}, {article}" if article.startswith("Annex") else f"{name}, Article {article}"


def whole_article(pinpoint: str) -> str:
    return pinpoint.partition("(")[0]


@dataclass(frozen=True)
class Risk:
    id: str
    indicator: Indicator
    title: str


@dataclass(frozen=True)
class Rule:
    id: str
    when: Conditions
    unless: tuple[str, ...]
    then: str
    """The id of a fact or of a risk."""
    provisions: tuple[Provision, ...]
    stage: LifeCycleStage
    requirement: str


@dataclass(frozen=True)
class Conflict:
    id: str
    between: tuple[str, str]
    resolution: str


# Compared by identity, which makes a graph a cheap cache key.
@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    instruments: Mapping[str, Instrument]
    provisions: Mapping[str, Provision]
    facts: Mapping[str, str]
    """What each fact means, by its id."""
    risks: Mapping[str, Risk]
    rules: Mapping[str, Rule]
    conflicts: Mapping[str, Conflict]
    names: NameTrie
