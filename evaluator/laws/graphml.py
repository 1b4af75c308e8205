"""The graph as GraphML, for tools such as Gephi, yEd and Neo4j."""

import re
from pathlib import Path

import networkx as nx

from evaluator.files import replacing
from evaluator.laws.graph import Conditions, Graph

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_graphml(graph: Graph, path: Path) -> None:
    network = nx.MultiDiGraph()

    def node(key: str, kind: str, text: str, **details: object) -> None:
        network.add_node(key, kind=kind, text=_NOT_XML.sub(" ", text), **details)

    def conditions(entries: Conditions, target: str, relation: str) -> None:
        # Edges that share a condition's number are alternatives.
        for number, either in enumerate(entries, 1):
            for fact in either:
                network.add_edge(fact, target, relation=relation, condition=number)

    for fact, meaning in graph.facts.items():
        node(fact, "fact", meaning)
    for risk in graph.risks.values():
        node(risk.id, "risk", risk.title, indicator=risk.indicator)
    for law in graph.instruments.values():
        node(law.id, "instrument", law.title)
        conditions(law.applies_when, law.id, "applies_when")
    for provision in graph.provisions.values():
        node(provision.id, "provision", provision.summary, checked=provision.checked)
        network.add_edge(provision.instrument, provision.id, relation="contains")
    for rule in graph.rules.values():
        key = f"rule:{rule.id}"
        node(key, "rule", rule.requirement, stage=rule.stage)
        conditions(rule.when, key, "when")
        network.add_edges_from(((fact, key) for fact in rule.unless), relation="unless")
        network.add_edges_from(((key, p.id) for p in rule.provisions), relation="rests_on")
        network.add_edge(key, rule.then, relation="then")
    for conflict in graph.conflicts.values():
        key = f"conflict:{conflict.id}"
        node(key, "conflict", conflict.resolution)
        network.add_edges_from(((key, duty) for duty in conflict.between), relation="between")
    with replacing(path) as temporary:
        nx.write_graphml(network, temporary)
