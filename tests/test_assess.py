import csv
import re

import openpyxl
import pytest
from typer.testing import CliRunner

from evaluator.analysis.assess import assessment_items, draft_assessment, read_assessment
from evaluator.cli.app import app
from evaluator.core import Generate, InputError, Reply
from evaluator.runs.prepare import complete
from evaluator.runs.settings import read_settings
from tests.harness import choosing, prepare, script, work

HOSTILE = "=HYPERLINK(1) \x1b[31m [bold]red[/bold] {{ 7 * 7 }}"


@pytest.fixture
def document(tmp_path):
    path = tmp_path / "plan.md"
    path.write_text("# Plan\nWe review every risk each quarter.")
    return path


@pytest.fixture
def start(tmp_path, tiny_models):
    def run(items, model="alpha", **settings):
        given = {"out": tmp_path, "models": [tiny_models[model]], "min_label_mass": 0}
        given |= {"max_tokens": 4} | settings
        return complete(draft_assessment(read_settings(None, given), items, ()))

    return run


@pytest.fixture
def assess(tmp_path, tiny_models):
    def run(*arguments):
        options = ["--model", tiny_models["alpha"], "--out", tmp_path]
        options += ["--min-label-mass", 0, "--max-tokens", 4]
        words = ["assess", *map(str, [*arguments, *options])]
        done = CliRunner().invoke(app, words, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.output

    return run


def opinionated(label, request):
    if isinstance(request, Generate):
        return Reply(text=HOSTILE)
    return choosing([0.1, 0.6, 0.2, 0.1, 0.0])


def test_a_real_model_assesses_each_document_against_each_article(start, assess, document):
    other = document.with_name("logs.txt")
    other.write_text("Nothing is logged.")
    run = work(start(assessment_items([document, other], ["9", "Article 12"])))
    rows = read_assessment(run).table().to_pylist()
    assert {(row["document"], row["article"]) for row in rows} == {
        (str(path), article) for path in (document, other) for article in ("9", "12")
    }
    for row in rows:
        spread = [row[f"p{score}"] for score in range(1, 6)]
        assert sum(spread) == pytest.approx(1) and spread[int(row["score"]) - 1] == max(spread)
    output = assess(document, other, "--article", 9, "--article", 12)
    assert output.count("model-written summary") == 4 and "Loading" not in output
    assert "is unmeasured" in output and "no legal advice" in output


def test_a_supplied_text_and_an_outline_reach_the_prompt(start, document, tmp_path):
    policy, outline = tmp_path / "policy.txt", tmp_path / "outline.txt"
    policy.write_text("Keep records for a decade.")
    outline.write_text("It ranks job applicants.")
    prompts = []

    def reply(label, request):
        prompts.append(request.messages[-1].content)
        return opinionated(label, request)

    run = script(start(assessment_items([document], (), [policy], outline)), reply)
    assert all(path.read_text() in prompts[0] for path in (document, policy, outline))
    [row] = read_assessment(run).table().to_pylist()
    assert (row["article"], row["article_text_used"]) == ("policy", f"the text in {policy}")


def test_an_explanation_stays_text(start, assess, document, tmp_path):
    script(start(assessment_items([document], ["9"])), opinionated)
    shown = HOSTILE.replace("\x1b", "\\x1b")
    output = assess(document, "--article", 9, "--to", tmp_path / "table.xlsx")
    assert shown in output and "Compliance 2 of 5" in output and "2: 60%" in output
    header, row = openpyxl.load_workbook(tmp_path / "table.xlsx").active.rows
    cells = {name.value: cell for name, cell in zip(header, row, strict=True)}
    assert (cells["explanation"].value, cells["explanation"].data_type) == (shown, "s")
    assert cells["score"].value == 2
    assess(document, "--article", 9, "--to", tmp_path / "table.csv")
    with (tmp_path / "table.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["explanation"] == f"'{shown}"


def test_a_long_document_is_refused_with_its_token_count(start, document, tmp_path):
    document.write_text("word " * 20_000)
    with pytest.raises(InputError, match=r"plan.md, article 9: .* and alpha holds 16,384") as error:
        start(assessment_items([document], ["9"]))
    assert int(re.search(r"has ([\d,]+) tokens", str(error.value))[1].replace(",", "")) > 20_000
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "--article is missing"),
        (["--article", "99"], "no bundled summary"),
        (["--article", "9", "--article", "10", "--article-text", "a.txt"], "of its own"),
        (["--article", "9", "--to", "table.pdf"], "csv or .xlsx"),
        (["--article", "9", "--to", "plan.md/table.csv"], "no file can be written there"),
    ],
)
def test_bad_options_are_refused(assess, document, monkeypatch, options, message):
    monkeypatch.chdir(document.parent)
    with pytest.raises(InputError, match=message):
        assess(document, *options)


def test_agreement_comes_from_a_run_of_the_same_model(
    shared, start, assess, document, tmp_path, tiny_models
):
    models, suites = [f"renamed={tiny_models['alpha']}"], [shared / "data/aireg-bench"]
    bench = prepare(tmp_path, models=models, suites=suites, limit=20, scores_only=True)
    experts = {
        item.documentation: sorted(item.ratings.values())[1]
        for item in bench.inputs.suites[0].items
    }

    def expert(label, request):
        score = next(s for text, s in experts.items() if text in request.messages[-1].content)
        return choosing([float(score == each) for each in range(1, 6)])

    script(bench, expert)
    (tmp_path / "runs/damaged").mkdir()
    (tmp_path / "runs/damaged/run.json").write_text("{")
    items = assessment_items([document], ["9"])
    record = read_assessment(script(start(items), opinionated)).records["alpha"]
    assert (record.kappa.value, record.kappa.n, record.mae.value) == (1, 20, 0)
    assert "legal experts at kappa 1.00" in assess(document, "--article", 9)
    assert read_assessment(start(items, "beta")).records == {"beta": None}
    assert read_assessment(start(items, dtype="float16")).records == {"alpha": None}
