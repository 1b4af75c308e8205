"""The knowledge graph of laws, and a citation checker that needs no model."""

from evaluator.laws.citations import Citation, find_citations
from evaluator.laws.coverage import CitationCheck, check_citations, provisions_for
from evaluator.laws.derivation import Chain, Derivation, Step, derive
from evaluator.laws.graph import Conflict, Graph, Instrument, Provision, Risk, Rule
from evaluator.laws.load import load_graph

__all__ = [
    "Chain",
    "Citation",
    "CitationCheck",
    "Conflict",
    "Derivation",
    "Graph",
    "Instrument",
    "Provision",
    "Risk",
    "Rule",
    "Step",
    "check_citations",
    "derive",
    "find_citations",
    "load_graph",
    "provisions_for",
]
