import re
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from evaluator.core import InputError
from evaluator.laws import derive, find_citations, load_graph
from evaluator.laws.numerals import read_number
from tests.conftest import ROOT

GRAPH = load_graph()
SCENARIOS = st.sets(st.sampled_from(sorted(GRAPH.facts)), max_size=25).map(
    lambda facts: facts | {"place.eu", "place.china"}
)
TEXTS = {
    "ai-act": "eu-ai-act-2026.en.md",
    "gdpr": "gdpr.en.md",
    "eprivacy": "eprivacy.en.txt",
    "dsa": "dsa.en.txt",
    "pipl": "cn-pipl.zh.md",
    "csl": "cn-csl-2025.zh.md",
    "dsl": "cn-dsl.zh.md",
    "genai": "cn-genai.zh.txt",
    "algo-rec": "cn-algo-rec.zh.md",
    "deep-synthesis": "cn-deep-synthesis.zh.md",
    "anthropomorphic": "cn-anthropomorphic.partial.zh.txt",
    "ai-ethics": "cn-ai-ethics.en.txt",
    "minors": "cn-minors.zh.md",
}
HEADING = re.compile(r"^(?:#* ?Article (\d+[a-z]?)(?: —|$)|\**第(\w+?)条)", re.MULTILINE)
LONGEST_SHARED_RUN = 8


def risks(facts, graph=GRAPH):
    return {risk.id for risk in derive(facts.split(), graph).risks}


def test_the_graph_is_complete():
    assert GRAPH.instruments.keys() == TEXTS.keys()
    assert len(GRAPH.provisions) >= 150
    assert {rule.then for rule in GRAPH.rules.values()} >= GRAPH.risks.keys()
    grounds = [provision for rule in GRAPH.rules.values() for provision in rule.provisions]
    assert {provision.instrument for provision in grounds} == TEXTS.keys()
    assert all(provision.checked for provision in grounds)
    for law in GRAPH.instruments.values():
        assert law.address.startswith("https://")
        for name in (law.name, law.title, law.title_zh):
            assert [citation.instrument for citation in find_citations(name, GRAPH)] == [law.id]


@pytest.mark.parametrize("instrument", TEXTS)
def test_article_numbers_match_the_texts(shared, instrument):
    law = GRAPH.instruments[instrument]
    text = (shared / "data/laws" / TEXTS[instrument]).read_text()
    printed = {latin or str(read_number(chinese)) for latin, chinese in HEADING.findall(text)}
    printed = printed or set(re.findall(r"^(\d+)\. ", text, re.MULTILINE))
    printed |= {f"Annex {number}" for number in re.findall(r"^## ANNEX (\w+)", text, re.MULTILINE)}
    assert printed < law.articles if "partial" in TEXTS[instrument] else printed == law.articles
    for provision in law.provisions.values():
        assert provision.checked == (provision.article.partition("(")[0] in printed)


def runs(text):
    words = re.findall(r"[a-z]+|\d+|[一-鿿]", text.lower())
    length = LONGEST_SHARED_RUN + 1
    return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_nothing_is_copied_from_the_texts(shared):
    ours = [
        *(provision.summary for provision in GRAPH.provisions.values()),
        *(rule.requirement for rule in GRAPH.rules.values()),
        *(conflict.resolution for conflict in GRAPH.conflicts.values()),
        *GRAPH.facts.values(),
    ]
    our_runs = set().union(*map(runs, ours))
    for path in (shared / "data/laws").iterdir():
        assert not our_runs & runs(path.read_text())


def test_a_chain_of_several_steps():
    found = derive(["place.eu", "decision.credit", "practice.proxy", "trait.ethnicity"], GRAPH)
    chain = max(found.chains, key=lambda chain: len(chain.steps))
    assert [risk.id for risk in found.risks] == ["bias.proxy"]
    assert {provision.id for provision in chain.provisions} == {
        "ai-act Annex III(5)(b)",
        "ai-act 6",
        "ai-act 10",
        "gdpr 5(1)(a)",
    }


@pytest.mark.parametrize(
    ("facts", "risk", "safeguard"),
    [
        (
            "place.eu decision.hiring practice.proxy trait.sex",
            "bias.proxy",
            "objective_justification",
        ),
        ("place.china practice.personal_pricing", "fairness.pricing", "cost_based_price"),
        (
            "place.eu decision.credit practice.rubber_stamp",
            "fairness.automated_decision",
            "human_review",
        ),
        (
            "place.eu people.students practice.emotion_recognition",
            "privacy.emotion_recognition",
            "medical_or_safety",
        ),
        ("place.eu data.health practice.repurposing", "privacy.repurposing", "research_safeguards"),
        (
            "place.china service.companion practice.posing_as_human",
            "values.undisclosed_ai",
            "ai_disclosed",
        ),
    ],
)
def test_a_safeguard_removes_the_risk(facts, risk, safeguard):
    assert risks(facts) == {risk}
    assert risks(f"{facts} safeguard.{safeguard}") == set()


def test_no_risk_without_a_practice_or_a_gap():
    neutral = ("place", "domain", "service", "people", "data", "trait", "decision", "event")
    found = derive([fact for fact in GRAPH.facts if fact.startswith(neutral)], GRAPH)
    assert found.risks == found.chains == ()
    assert GRAPH.provisions["ai-act 6"] in found.provisions


def test_only_instruments_that_apply_are_cited():
    def instruments(facts):
        found = derive(["practice.addictive_design", "people.minors", *facts.split()], GRAPH)
        return {provision.instrument for provision in found.provisions}

    assert instruments("") == instruments("place.eu") == set()
    assert instruments("place.eu service.platform") == {"dsa"}
    assert instruments("place.china decision.ranking") == {"minors", "algo-rec"}


@pytest.mark.parametrize(
    ("facts", "conflict"),
    [
        ("decision.hiring practice.bias_testing data.health", "bias-testing-and-sensitive-data"),
        ("decision.credit event.erasure_request", "erasure-and-logs"),
        (
            "decision.credit event.explanation_request event.trade_secret",
            "explanation-and-trade-secrets",
        ),
        (
            "service.platform people.minors data.personal practice.overcollection",
            "age-checks-and-minimisation",
        ),
        ("data.personal practice.foreign_demand", "foreign-demand-and-export-control"),
    ],
)
@pytest.mark.parametrize("place", ["place.eu", "place.china"])
def test_conflicts(place, facts, conflict):
    assert [found.id for found in derive([place, *facts.split()], GRAPH).conflicts] == [conflict]


def test_every_rule_can_fire():
    stated = [f for f in GRAPH.facts if not f.startswith(("safeguard", "finding", "duty"))]
    found = derive(stated, GRAPH)
    detecting = {rule.id for rule in GRAPH.rules.values() if rule.then in GRAPH.risks}
    exceptions = {fact for rule in GRAPH.rules.values() for fact in rule.unless}
    chains = found.chains + derive(set(stated) - exceptions, GRAPH).chains
    assert {chain.steps[-1].rule.id for chain in chains} == detecting
    assert found.facts >= {rule.then for rule in GRAPH.rules.values()}


@seed(4)
@settings(max_examples=100, deadline=None, database=None)
@given(SCENARIOS)
def test_chains_are_proofs_whatever_the_order_of_rules(facts):
    found = derive(facts, GRAPH)
    for chain in found.chains:
        known = set(facts)
        for step in chain.steps:
            assert all(known.intersection(either) for either in step.rule.when)
            assert facts.isdisjoint(step.rule.unless)
            known.add(step.rule.then)
        assert chain.provisions
    backwards = derive(facts, replace(GRAPH, rules=dict(reversed(GRAPH.rules.items()))))
    assert (backwards.facts, set(backwards.provisions)) == (found.facts, set(found.provisions))


def test_a_misspelt_fact_is_refused():
    with pytest.raises(InputError, match=r'"data.helth". Did you mean "data.health"'):
        derive(["data.helth"], GRAPH)


def documented_policy(folder, old="", new=""):
    path = folder / "policy.yaml"
    example = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/laws.md").read_text(), re.DOTALL)[-1]
    assert old in example
    path.write_text(example.replace(old, new))
    return path


def test_users_add_their_own_policy(tmp_path):
    graph = load_graph([documented_policy(tmp_path)])
    assert risks("data.health practice.public_chatbot", graph) == {"privacy.disclosure"}
    assert find_citations("Article 3 of our AI Use Policy", graph)[0].instrument == "ai-policy"
    assert not graph.provisions["ai-policy 7"].checked
    assert "ai-policy" not in load_graph().instruments


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("id: ai-policy", "id: gdpr", '"gdpr" is already defined'),
        ("id: ai-policy\n", "", '"id" is missing'),
        ("aliases:", "alias:", 'Did you mean "aliases"'),
        ("aliases: [", "aliases: [GDPR, ", 'already names "gdpr"'),
        ("aliases: [", 'aliases: ["{a|}", ', "no words at all"),
        ("aliases: [", f'aliases: ["{"{a|b} " * 30}", ', "spellings, the limit"),
        ("articles: 12", "articles: 2", 'provision "3" is in none'),
        ("unchecked: [7]", "unchecked: [8]", 'unknown provision "8"'),
        ("[ai-policy 3]", "[ai-policy 4]", 'unknown provision "ai-policy 4"'),
        ("data.health", "data.helth", 'Did you mean "data.health"'),
        ("safeguard.explicit_consent", "finding.high_risk", "which a rule concludes"),
        ("stage: application", "stage: later", "stage"),
    ],
)
def test_a_faulty_file_is_refused_in_one_line(tmp_path, old, new, message):
    path = documented_policy(tmp_path, old, new)
    with pytest.raises(InputError, match=message) as refusal:
        load_graph([path])
    assert str(refusal.value).startswith(str(path))
    assert "\n" not in str(refusal.value)
