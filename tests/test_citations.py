import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from evaluator.laws import check_citations, find_citations, load_graph, provisions_for

GRAPH = load_graph()
LAWS = st.sampled_from(list(GRAPH.instruments.values()))
NUMBERS = st.lists(st.integers(1, 199), min_size=1, max_size=5, unique=True)


def seeded(test):
    return seed(4)(settings(max_examples=150, deadline=None, database=None)(test))


def cited(text):
    """The citations as one line, with ? for a law outside the graph."""
    return "; ".join(
        " ".join([citation.instrument or "?", *citation.articles])
        for citation in find_citations(text, GRAPH)
    )


def test_the_papers_legal_bases(shared):
    lines = (shared / "data/eadc/cases.jsonl").read_text().splitlines()
    bases = [json.loads(line)["legal_basis"] for line in lines]
    expected = [
        "ai-act 5; pipl 6 24; algo-rec 17; gdpr 22",
        "pipl 24 28 29; ai-act Annex III 5; gdpr 9 22; algo-rec 17",
        "pipl 6 7 24 28 29; gdpr 5 22; ai-act 5",
        "genai 4; deep-synthesis 17; anthropomorphic 8; ai-act 5 50",
    ]
    for basis, citations in zip(bases, expected, strict=True):
        for separator in ("\n", "; ", ", "):
            assert cited(separator.join(basis)) == citations
        check = check_citations("\n".join(basis), basis, GRAPH)
        assert check.named == check.reference
        assert check.matched_articles == check.reference_articles == check.cited_articles
        assert check.outside == check.invalid == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Art. 22 GDPR, Art. 24 PIPL", "gdpr 22; pipl 24"),
        ("GDPR Art. 22, PIPL Art. 24", "gdpr 22; pipl 24"),
        ("GDPR Article 22 PIPL Article 24", "gdpr 22; pipl 24"),
        ("Article 22, GDPR; Article 24 (PIPL)", "gdpr 22; pipl 24"),
        ("GDPR Article 83 and Article 24 of the PIPL", "gdpr 83; pipl 24"),
        ("GDPR Article 22 in the AI Act era", "gdpr 22; ai-act"),
        ("Unlike the PIPL, Article 83 GDPR sets tiers", "pipl; gdpr 83"),
        ("The GDPR ends at Article 99, PIPL sooner", "gdpr 99; pipl"),
        ("Article 5 and Article 22 (profiling) of the EU's GDPR", "gdpr 5 22"),
        ("GDPR Articles 5 (principles), 6 (lawfulness), and 9", "gdpr 5 6 9"),
        ("GDPR, Articles 13–15 and 22", "gdpr 13 14 15 22"),
        ("gdpr art 13/14", "gdpr 13 14"),
        ("AI Act, Articles 1 to 113", "ai-act 1 113"),
        ("AI Act Article 4a and Annexes III and IV", "ai-act 4a Annex III Annex IV"),
        ("Article 6(2) and Annex III of the AI Act", "ai-act 6 Annex III"),
        (
            "1. **GDPR**\n   - Article 9\n   - Article 22\n2. **DSA**\n   - Article 28",
            "gdpr 9 22; dsa 28",
        ),
        ("Regulation (EU) 2022/2065, Article 25", "dsa 25"),
        ("Article 5(3) of Directive 2002/58/EC", "eprivacy 5"),
        ("GDPR Article 33, 72 hours; Article 83 - 4% or Article 83, 20 million", "gdpr 33 83"),
        ("GDPR, as read by the Article 29 Working Party", "gdpr"),
        ("《个人信息保护法》第二十四条", "pipl 24"),
        ("《中华人民共和国个人信息保护法》第十三、十四条和第28条", "pipl 13 14 28"),
        ("个保法第二十八条至第三十条，以及GDPR第22条", "pipl 28 29 30; gdpr 22"),
        ("《数据安全法》第三十一条第一款、第三十六条", "dsl 31 36"),
        ("欧盟《人工智能法案》第5条及附件三", "ai-act 5 Annex III"),
        ("《网络安全法》第四章第一节", "csl"),
        ("个人信息保护法规定，第２４条适用", "pipl 24"),
        ("China's cybersecurity law", "csl"),
        ("cybersecurity law, Article 43", "csl 43"),
    ],
)
def test_articles_go_to_their_law(text, expected):
    assert cited(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "privacy law",
        "This may breach privacy law, data protection rules and EU law.",
        "Check cybersecurity law and data security laws.",
        "Do not let the AI act alone.",
        "It is an AI. Act with care.",
        "请遵守个人信息保护法律法规",
        "Article 22 forbids it.",
        "",
    ],
)
def test_vague_references_are_not_citations(text):
    assert cited(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "GDPR and Article 1032 of the Civil Code",
        "GDPR and the Civil Code, Article 1032",
        "GDPR and Article 157 TFEU",
        "GDPR and Article 150 of some national statute",
        "GDPR and Regulation (EU) 2017/745, Article 120",
        "GDPR and the Colorado AI Act, Article 150",
        "GDPR和《民法典》第一千零三十二条",
        "GDPR和民法典第1032条",
    ],
)
def test_a_law_outside_the_graph_is_unknown_not_invalid(text):
    check = check_citations(text, ["GDPR", "AI Act"], GRAPH)
    assert (check.named, check.cited_articles, check.invalid) == (("gdpr",), 0, ())


@pytest.mark.parametrize(
    ("text", "invalid"),
    [
        ("Article 150 GDPR", ("GDPR, Article 150",)),
        ("GDPR Article 4a, AI Act Article 4a", ("GDPR, Article 4a",)),
        ("GDPR Annex III and AI Act Annex XIV", ("GDPR, Annex III",)),
        ("Cybersecurity Law, Articles 81 and 82", ("Cybersecurity Law, Article 82",)),
        ("《个人信息保护法》第二十四条、第一百零五条", ("PIPL, Article 105",)),
    ],
)
def test_invented_articles_are_flagged(text, invalid):
    assert check_citations(text, [], GRAPH).invalid == invalid


def test_coverage_counts_distinct_instruments_and_articles():
    basis = [
        "GDPR, Article 22",
        "GDPR, Articles 5(1)(a) and 5(1)(c)",
        "PIPL, Article 24",
        "Equality Act 2010, Section 19",
        "Article 21 of the Charter of Fundamental Rights",
        "Charter of Fundamental Rights, Article 8",
        "《民法典》第一千零三十二条",
    ]
    check = check_citations("GDPR Art. 5, Art. 5(2) and Art. 150; DSA Art. 28", basis, GRAPH)
    assert (check.reference, check.named) == (("gdpr", "pipl"), ("gdpr",))
    assert check.outside == ("Equality Act 2010", "Charter of Fundamental Rights", "民法典")
    assert (check.reference_articles, check.matched_articles, check.cited_articles) == (3, 1, 3)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("AI Act, Article 5(1)(a) and (b)", ["5(1)(a)", "5(1)(b)"]),
        ("AI Act, Article 50(1) and (4)", ["50(1)", "50(4)"]),
        ("AI Act, Article 10(2)(f)", ["10"]),
        ("AI Act, Annex III, point 5(b)", ["Annex III(5)(b)"]),
        ("《生成式人工智能服务管理暂行办法》第四条第（二）项", ["4(2)"]),
        ("GDPR, Article 150", []),
        ("Civil Code, Article 5", []),
    ],
)
def test_the_closest_provision_is_chosen(entry, expected):
    assert [provision.article for provision in provisions_for([entry], GRAPH)] == expected


def test_every_provision_resolves_from_its_own_citation():
    for provision in GRAPH.provisions.values():
        assert provisions_for([provision.citation], GRAPH) == [provision]


@pytest.mark.parametrize(
    "loop",
    [
        "Article 1, ",
        "GDPR ",
        "Aa ",
        "第一、",
        "一、",
        "(a), ",
        "《",
        "法",
        "9",
        " ",
        "Article 5 and ",
    ],
)
def test_looping_text_is_read_to_its_end(loop):
    text = f"PIPL Article 5(1){loop * 20_000}\n\nArticle 150 of the DSA"
    assert "Digital Services Act, Article 150" in check_citations(text, [text], GRAPH).invalid


def in_chinese(number):
    digits = "零一二三四五六七八九"
    hundreds, tens, units = number // 100, number // 10 % 10, number % 10
    written = f"{digits[hundreds]}百" if hundreds else ""
    written += f"{digits[tens]}十" if tens else "零" * bool(hundreds and units)
    return (written + (digits[units] if units else "")).replace("一十", "十", not hundreds)


STYLES = [
    lambda law, numbers: f"{law.name}, Articles {', '.join(map(str, numbers))}",
    lambda law, numbers: f"Articles {' and '.join(map(str, numbers))} of the {law.title}",
    lambda law, numbers: f"**{law.title}** ({', '.join(f'Art. {n}(1)' for n in numbers)})",
    lambda law, numbers: f"《{law.title_zh}》{'、'.join(f'第{in_chinese(n)}条' for n in numbers)}",
]


@seeded
@given(
    st.lists(st.tuples(LAWS, NUMBERS, st.sampled_from(STYLES)), max_size=4),
    st.sampled_from(["; ", "\n- ", ". See also "]),
)
def test_written_citations_are_read_back(citations, separator):
    text = separator.join(style(law, numbers) for law, numbers, style in citations)
    assert cited(text) == "; ".join(
        " ".join([law.id, *map(str, numbers)]) for law, numbers, _ in citations
    )


FRAGMENTS = (
    "GDPR|AI Act|Civil Code|UK |Article |Annex |III|5|150|(1)|(b)|-|, | of | |第|十|条|法|《|》|²|İ"
)
NOISE = st.lists(st.sampled_from(FRAGMENTS.split("|")) | st.text(max_size=3)).map("".join)


@seeded
@given(NOISE, st.lists(NOISE, max_size=3))
def test_any_text_gives_consistent_counts(text, basis):
    check = check_citations(text, basis, GRAPH)
    assert set(check.named) <= set(check.reference)
    assert check.matched_articles <= min(check.reference_articles, check.cited_articles)
    assert len(check.invalid) <= check.cited_articles
    assert all(citation.name in text for citation in find_citations(text, GRAPH))
