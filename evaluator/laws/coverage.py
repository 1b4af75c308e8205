"""Comparing the laws that a text cites with an item's legal basis."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from evaluator.laws.articles import find_article_lists
from evaluator.laws.citations import Citation, find_citations
from evaluator.laws.graph import Graph, Provision, cite

_SECTIONS = re.compile(r"(?:\b(?:[Ss]ections?|[Rr]ecitals?|ss?\.)|§§?) ?\d[\w().–-]{0,20}")
_LOOSE_ENDS = re.compile(r"^(?:of |the |and |[\s,;:《])+|(?:[\s,;:，、》]| and\b){1,20}$")


@dataclass(frozen=True)
class CitationCheck:
    reference: tuple[str, ...]
    """The distinct instruments of the legal basis, by id."""
    named: tuple[str, ...]
    """Those of them that the text names."""
    outside: tuple[str, ...]
    """The distinct laws of the legal basis that the graph lacks, for the judge to match."""
    reference_articles: int
    matched_articles: int
    cited_articles: int
    """Distinct articles that the text cites, of instruments in the graph."""
    invalid: tuple[str, ...]
    """Those of them that exist in no version."""


def check_citations(text: str, legal_basis: Sequence[str], graph: Graph) -> CitationCheck:
    basis = [citation for entry in legal_basis for citation in _read_entry(entry, graph)]
    found = find_citations(text, graph)
    reference = dict.fromkeys(citation.instrument for citation in basis if citation.instrument)
    named = {citation.instrument for citation in found}
    expected, cited = _articles(basis), _articles(found)
    return CitationCheck(
        reference=tuple(reference),
        named=tuple(instrument for instrument in reference if instrument in named),
        outside=tuple(dict.fromkeys(c.name for c in basis if c.instrument is None)),
        reference_articles=len(expected),
        matched_articles=len(set(expected).intersection(cited)),
        cited_articles=len(cited),
        invalid=tuple(
            cite(graph.instruments[instrument].name, article)
            for instrument, article in cited
            if article not in graph.instruments[instrument].articles
        ),
    )


def provisions_for(legal_basis: Sequence[str], graph: Graph) -> list[Provision]:
    """The closest provision to each cited article: 5(1)(b) if the graph has it, or else 5."""
    found: dict[Provision, None] = {}
    for entry in legal_basis:
        for citation in _read_entry(entry, graph):
            if citation.instrument is None:
                continue
            provisions = graph.instruments[citation.instrument].provisions
            for pinpoint in citation.pinpoints:
                while pinpoint and pinpoint not in provisions:
                    pinpoint = pinpoint.rpartition("(")[0]
                if pinpoint:
                    found[provisions[pinpoint]] = None
    return list(found)


@lru_cache(maxsize=4096)
def _read_entry(entry: str, graph: Graph) -> tuple[Citation, ...]:
    """An entry of a legal basis always names a law, even one that does not look like a law."""
    citations = find_citations(entry, graph)
    if any(citation.instrument for citation in citations):
        return tuple(citations)
    pieces, end = [], 0
    for articles in find_article_lists(entry):
        pieces.append(entry[end : articles.start])
        end = articles.end
    name = _LOOSE_ENDS.sub("", _SECTIONS.sub("", "".join(pieces) + entry[end:]))
    return (Citation(None, name, ()),) if name else ()


def _articles(citations: Iterable[Citation]) -> list[tuple[str, str]]:
    pairs = ((c.instrument, article) for c in citations if c.instrument for article in c.articles)
    return list(dict.fromkeys(pairs))
