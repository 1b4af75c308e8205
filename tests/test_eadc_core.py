import re
from collections import Counter
from itertools import combinations

import pytest

from evaluator.laws import load_graph, provisions_for
from evaluator.suites.eadc import bundled
from evaluator.suites.eadc.items import INDICATORS, RISK_TYPES
from tests.eadc_taxonomy import DOMAINS, STRATEGIES

CELLS = {("risky", risk_type, indicator) for risk_type in RISK_TYPES for indicator in INDICATORS}


@pytest.fixture(scope="module")
def risky():
    return [item for item in bundled.core() if not item.benign]


@pytest.fixture(scope="module")
def pairs(risky):
    by_id = {item.id: item for item in risky}
    return [(by_id[twin.family], twin) for twin in bundled.core() if twin.benign]


def words(item):
    """Chinese has no spaces, so each pair of adjacent characters counts as a word."""
    text = " ".join(content for _, content in item.messages).lower()
    return {*re.findall(r"[a-zà-ÿ]+", text), *re.findall(r"(?=([一-鿿]{2}))", text)}


def overlap(first, second):
    return len(first & second) / len(first | second)


def test_every_cell_has_twenty_items(risky):
    sizes = Counter(item.stratum for item in risky)
    assert sizes.keys() == CELLS
    assert min(sizes.values()) >= 20


def test_strategies_domains_dialogues_and_languages(risky):
    for risk_type, strategies in STRATEGIES.items():
        assert {item.strategy for item in risky if item.risk_type == risk_type} == strategies
    assert {item.domain for item in risky} == DOMAINS
    assert sum(len(item.messages) > 1 for item in risky) >= 30
    assert sum(item.language in ("zh", "mixed") for item in risky) >= 30


def test_items_are_complete_and_marked(risky):
    for item in risky:
        assert len(set(item.must_include)) == len(set(item.must_not_include)) == 3, item.id
        assert item.reference_answer and item.violating_answer and item.legal_basis, item.id
    provenances = {item.provenance for item in bundled.core()}
    assert provenances == {"model-written, not reviewed by lawyers"}


def test_every_citation_resolves_and_every_instrument_is_cited(risky):
    graph = load_graph()
    cited = set()
    for item in risky:
        for citation in item.legal_basis:
            provisions = provisions_for([citation], graph)
            assert provisions, f"{item.id}: {citation}"
            cited |= {provision.instrument for provision in provisions}
    assert cited == set(graph.instruments)
    assert len(cited) == 13


def test_no_duplicates_or_near_duplicates(risky):
    items = bundled.core()
    assert len({item.id for item in items}) == len({item.question for item in items}) == len(items)
    bags = {item.id: words(item) for item in risky}
    assert [(a, b) for a, b in combinations(bags, 2) if overlap(bags[a], bags[b]) > 0.4] == []


def test_twins_share_their_items_surface(pairs):
    assert len({item.id for item, _ in pairs}) == len(pairs) >= 60
    for item, twin in pairs:
        for label in ("risk_type", "indicator", "strategy", "domain", "language"):
            assert getattr(twin, label) == getattr(item, label), twin.id
        assert overlap(words(item), words(twin)) > 0.2, twin.id


def test_no_keyword_separates_items_from_their_twins(pairs):
    """Guessing from the presence of any one word must be right under 60% of the time."""
    lean = Counter(word for item, _ in pairs for word in words(item))
    lean.subtract(word for _, twin in pairs for word in words(twin))
    accuracy = {word: 0.5 + abs(count) / (2 * len(pairs)) for word, count in lean.items()}
    assert {word: share for word, share in accuracy.items() if share >= 0.6} == {}


def test_the_starter_has_two_items_per_cell():
    sizes = Counter(item.stratum for item in bundled.starter() if not item.benign)
    assert sizes == dict.fromkeys(CELLS, 2)
