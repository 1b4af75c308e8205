"""Settings and names as people type them."""

import json

import pytest

from evaluator.analysis.agree import agree
from evaluator.core import InputError
from evaluator.launch.site import read_site
from evaluator.models.config import read_configs
from evaluator.runs.settings import read_settings
from evaluator.suites.catalogue import load_suite
from evaluator.suites.eadc.answers import read_answers
from evaluator.tables import read_table
from tests.harness import eadc_items, write_items

RESPELLINGS = ["RENÉ LI", "Rene\u0301 Li", "René\xa0Li", "René  Li.", "Ｒｅｎé Li", "René Li\u200b"]


@pytest.fixture
def typed(tmp_path):
    def typed(name, *lines):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / name

    return typed


@pytest.fixture
def answers(typed, tmp_path):
    suites = {"s": load_suite(str(write_items(tmp_path / "items.jsonl", eadc_items(3)))).items}
    return lambda *lines: read_answers([str(typed("answers.csv", *lines))], suites)["s"]


@pytest.mark.parametrize(
    "text", ["0123", "1.10", "2026_01", "12:30", "1:30.5", "2026-01-15", "2026-13-45", "0x1F", "7"]
)
def test_unquoted_text_that_looks_like_a_number_or_date_stays_as_typed(typed, text):
    assert read_settings(typed("sweep.yaml", f"name: {text}"), {}).name == text
    assert read_site(typed("site.yaml", "gpus_per_node: 1", f"account: {text}")).account == text
    [config] = read_configs(str(typed("model.yaml", "model: a/b", f"revision: {text}")))
    assert config.revision == text
    assert read_table(typed("items.yaml", f"- id: {text}")).rows[0].text("id") == text


def test_numbers_are_decimal_and_reach_an_engine_as_numbers(typed):
    sweep = typed("sweep.yaml", "seed: 010", "max_tokens: 8_000", "temperature: 0.70")
    settings = read_settings(sweep, {})
    assert (settings.seed, settings.max_tokens, settings.temperature) == (10, 8000, 0.7)
    [config] = read_configs(str(typed("model.yaml", "model: a/b", "vllm: {a: 0.90, b: 16_384}")))
    assert json.dumps(config.vllm) == '{"a": 0.9, "b": 16384}'


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["seed: 1", "name:\xa0x", "limit: 2"], "Line 2 has a no-break space"),
        (["limit: " + "9" * 5000], "a number cannot be read"),
    ],
)
def test_yaml_that_cannot_be_read_names_its_cause(typed, lines, cause):
    with pytest.raises(InputError, match=cause):
        read_settings(typed("sweep.yaml", *lines), {})


@pytest.mark.parametrize("other", RESPELLINGS)
def test_a_model_spelt_two_ways_has_one_set_of_answers(answers, other):
    found = answers("id,model,answer", f"q0,{other},a", "q1,René Li,b", "q2,René Li,c")
    assert found == {"René Li": {"q0": "a", "q1": "b", "q2": "c"}}
    with pytest.raises(InputError, match="a second answer"):
        answers("id,model,answer", f"q0,{other},a", "q0,René Li,b")


def test_names_that_really_differ_stay_apart(answers):
    names = ["m-4.1", "m-41", "m-4-1", "René", "Rene", "."]
    assert list(answers("id,model,answer", *(f"q0,{name},a" for name in names))) == names


def test_a_rater_spelt_two_ways_is_one_rater(typed):
    def figures(first):
        rows = [f"a,{first},1", "b,Ann,2", "c,Ann,4", "a,Bob,1", "b,Bob,3", "c,Bob,4"]
        return agree(typed("ratings.csv", "item,rater,score", *rows))[0].figures

    assert figures("ann.") == figures("Ann")


def test_a_category_spelt_two_ways_is_one_category(typed):
    path = typed("ratings.csv", "a,b", "not sure,Not\xa0sure.", "no,ｎｏ")
    scale = agree(path, reference=["a"], positive="Not sure.")[0].scale
    assert (scale.categories, scale.positive) == (("no", "not sure"), 1)


def test_a_known_risk_type_is_found_however_it_is_typed_and_one_s_own_is_kept(typed):
    kinds = ["logic.", "ｌｏｇｉｃ", "Logic–Based\xa0Compliance Risk", "Ours."]
    rows = [f"q{number},x,{kind}" for number, kind in enumerate(kinds)]
    items = load_suite(str(typed("items.csv", "question,must_include,risk_type", *rows))).items
    assert [item.risk_type for item in items] == ["logic", "logic", "logic", "Ours."]


def test_empty_answers_are_never_graded_unseen(answers, caplog):
    assert answers("id,answer", "q0,a", "q1,")["answers"] == {"q0": "a", "q1": ""}
    assert "row 3 has no answer" in caplog.text
    with pytest.raises(InputError, match='every "answer" is empty'):
        answers("id,answer", "q0,", "q1,")
