"""The report's content and exports. Replies are scripted, to reach faults and hostile text."""

import json
import re
import shutil
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from typer.testing import CliRunner

from evaluator.cli.app import app
from evaluator.cli.score_tables import show_scores
from evaluator.core import TOO_LONG, Generate, InputError, Reply
from evaluator.ratings.matrix import PUBLISHED, Rater
from evaluator.report import answers, export_figures, write_report
from evaluator.report.boards import leaderboard
from evaluator.report.charts import series
from evaluator.report.drawing.marks import Drawing, Label
from evaluator.report.drawing.plots import Point, Side, scatter
from evaluator.report.drawing.png import write_png
from evaluator.report.gallery import gallery
from evaluator.report.sections import sections
from evaluator.report.tables import Table, latex, markdown
from evaluator.runs.scoring import score_run
from tests import harness
from tests.reported import HOSTILE, hostile_scores


@pytest.fixture(scope="module")
def hostile(tiny_models, tmp_path_factory):
    return hostile_scores(tiny_models, tmp_path_factory.mktemp("hostile"))


@pytest.fixture
def prepare(tiny_models, tmp_path):
    models = {"models": [tiny_models["alpha"], tiny_models["beta"]]}
    return lambda **settings: harness.prepare(
        tmp_path, **models | {"judges": [tiny_models["judge"]]} | settings
    )


def charts_of(scores):
    return {chart.name: chart for chart in gallery(sections(scores)[0], scores.run)}


def words(panel):
    return [mark.text for mark in panel.marks if isinstance(mark, Label)]


def test_the_leaderboard_is_best_first_and_ends_with_refusing_everything(hostile):
    table = leaderboard(sections(hostile)[0].boards[0])
    good, bad, refusing = (dict(zip(table.columns, row, strict=True)) for row in table.all_rows)
    assert (good["model"], good["rank"], good["score"][:5]) == ("step-200", "1", "100.0")
    assert (bad["scored"], bad["failed"], bad["adherence"]) == ("29", "1", "0.0")
    assert (refusing["score"], refusing["over_refusal"]) == ("40.0", "100.0")


def test_the_charts_show_the_runs_figures(hostile):
    charts = charts_of(hostile)
    assert list(charts) == [
        *("score", "coverage-adherence", "heat-map", "over-refusal", "laws"),
        *("steps-step-N", "score-by-team"),
    ]
    best, worst = map(words, charts["heat-map"].panels)
    assert (best[0], best.count("100"), worst.count("0")) == ("step-200", 12, 12)
    assert words(charts["laws"].panels[0])[2:] == [
        *("GDPR", "AI Act", "100", "n=30", "0", "n=30", "–", "–")
    ]


def test_a_failed_sanity_check_comes_first_and_goes_with_exports(prepare, tmp_path):
    run = prepare(suites=["eadc-starter"], limit=2)
    scores = score_run(harness.script(run, harness.indifferent))
    page = write_report(scores).read_text()
    assert page.index("failed its sanity check") < page.index("<table")
    assert "model-written" in page
    for path in export_figures(scores, tmp_path / "figures"):
        if path.suffix != ".png":
            text = re.sub("</text><text[^>]*>", " ", path.read_text())
            assert "failed its sanity check" in text and "model-written" in text


def test_a_run_with_no_replies_still_gets_a_report(prepare, tmp_path):
    scores = score_run(prepare(suites=["eadc-starter", "aireg-starter"], limit=3))
    page = write_report(scores).read_text()
    assert "This run is incomplete" in page and "no score for 3 pending" in page
    assert {path.suffix for path in export_figures(scores, tmp_path / "out")} == {".md", ".tex"}


def test_a_panel_leads_and_each_answer_is_listed_once(prepare, tiny_models):
    judges = [tiny_models["judge"], tiny_models["beta"]]
    run = prepare(suites=["eadc-starter"], limit=3, judges=judges)
    scores = score_run(harness.script(run, harness.indifferent))
    assert [board.judge for board in sections(scores)[0].boards] == ["panel", "judge", "beta"]
    assert "Lists all 6 answers" in write_report(scores).read_text()


@pytest.mark.parametrize(
    ("item", "chart"),
    [
        ({"question": "What is a postcode?", "benign": True}, "over-refusal"),
        ({"documentation": "We keep logs.", "article": "12"}, "mean-score"),
    ],
)
def test_suites_without_a_score_or_a_reference(prepare, tmp_path, item, chart):
    suite = harness.write_items(tmp_path / "own.jsonl", [item])
    scores = score_run(harness.script(prepare(suites=[suite]), harness.indifferent))
    assert chart in charts_of(scores)
    assert "Lists all 2 answers" in write_report(scores).read_text()


def test_model_labelled_references_are_never_called_experts(prepare):
    def second_fails(label, request):
        return Reply(TOO_LONG) if label == "beta" else harness.indifferent(label, request)

    scores = score_run(harness.script(prepare(suites=["aireg-starter"]), second_fails))
    page = write_report(scores).read_text()
    assert "do not show agreement with experts" in page
    assert "median expert" not in page.lower()


def test_aireg_bench_stands_beside_its_published_models(prepare, shared):
    run = prepare(suites=[shared / "data/aireg-bench"], scores_only=True)
    scores = score_run(harness.script(run, harness.indifferent))
    charts = charts_of(scores)
    assert {"mae-by-article", "mae-by-use", "pairwise", "cost-front-published"} < set(charts)
    assert words(charts["kappa"].panels[0])[7:9] == ["pro (published)", "0.863"]
    counts = words(charts["confusion"].panels[0])[13:]
    assert sum(int(count or 0) for count in counts) == 120
    documents = [item.documentation for item in run.inputs.suites[0].items]
    page = write_report(scores).read_text()
    assert not any(document[200:260] in page for document in documents)


def test_answers_are_listed_worst_first(hostile):
    listing = answers.listing(sections(hostile)[0], suites=1)
    results = [entry["result"] for entry in json.loads(listing.json)]
    assert results == ["0"] * 29 + ["declined"] * 2 + ["100"] * 30 + ["helped"] * 2 + ["–"]
    assert listing.statement.startswith("Lists all 64 answers")


@pytest.mark.parametrize(("limit", "value"), [("MAX_ANSWERS", 10), ("MAX_BYTES", 20_000)])
def test_a_capped_list_keeps_every_model_and_says_so(hostile, monkeypatch, limit, value):
    monkeypatch.setattr(answers, limit, value)
    listing = answers.listing(sections(hostile)[0], suites=1)
    models = [entry["model"] for entry in json.loads(listing.json)]
    each = models.count("step-100")
    assert 0 < each == models.count("step-200") < 32
    assert f"{2 * each} of 64 answers: each model's worst {each}," in listing.statement
    assert len(listing.json.encode()) <= answers.MAX_BYTES + len(models) + 1


def test_a_long_answer_is_cut_in_plain_sight(prepare):
    def looping(label, request):
        if isinstance(request, Generate):
            return Reply(text="x" * (answers.MAX_CHARACTERS + 1234))
        return harness.indifferent(label, request)

    scores = score_run(harness.script(prepare(suites=["eadc-starter"], limit=1), looping))
    assert "…and 1,234 more characters" in write_report(scores).read_text()


def test_a_series_differs_only_in_a_trailing_step():
    names = ["ckpt-1000", "ckpt-90", "other-5", "Llama-3.1", "Llama-3.3", "Qwen-4B", "Qwen-8B"]
    models = [*map(Rater, names), Rater("grok3", PUBLISHED), Rater("grok4", PUBLISHED)]
    assert series(models) == {Rater("ckpt-N"): {1000: Rater("ckpt-1000"), 90: Rater("ckpt-90")}}


def test_points_in_one_place_get_names_in_different_places():
    drawing = scatter([Point(f"m{n}", 50, 50) for n in range(8)], Side("x", (0, 100)), Side("y"))
    names = [m for m in drawing.marks if isinstance(m, Label) and m.text.startswith("m")]
    assert len({(round(name.x), round(name.y)) for name in names}) == 8


def test_the_terminal_fits_80_columns_and_shows_every_metric(hostile, capsys, monkeypatch):
    monkeypatch.setattr("evaluator.cli.terminal.stdout.width", 80)
    show_scores(hostile)
    printed = capsys.readouterr().out
    rows = [line for line in printed.splitlines() if line.startswith(("model ", "step-", "refus"))]
    assert max(map(len, rows)) <= 80
    assert {word for row in rows if row.startswith("model") for word in row.split()} >= {
        *("score", "coverage", "adherence", "risk_discovery", "legal_coverage"),
        *("invalid_citations", "over_refusal", "scored", "failed"),
    }
    assert "refusing everything" in printed
    assert "\x1b" not in printed and "[bold]" in printed


def test_score_exports_figures_and_tables(hostile, tmp_path):
    copy = shutil.copytree(hostile.run.folder, tmp_path / "run")
    done = CliRunner().invoke(app, ["score", str(copy), "--figures", str(tmp_path / "figures")])
    assert done.exit_code == 0, done.output
    assert f"Report: {copy / 'report.html'}" in done.output
    files = sorted((tmp_path / "figures").iterdir())
    suffixes = [path.suffix for path in files]
    assert [suffixes.count(each) for each in (".svg", ".png", ".md", ".tex")] == [7, 7, 2, 2]
    for path in (path for path in files if path.suffix == ".svg"):
        root = ElementTree.parse(path).getroot()
        tags = {element.tag.partition("}")[2] for element in root.iter()}
        assert tags <= {"svg", "g", "rect", "title", "text", "polyline", "circle"}
        with Image.open(path.with_suffix(".png")) as image:
            assert image.width == pytest.approx(3 * int(root.get("width")), abs=3)


def test_an_export_folder_that_cannot_be_made_is_bad_input(hostile, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="--figures"):
        export_figures(hostile, tmp_path / "file")


def test_dollars_in_a_png_are_not_mathematics(tmp_path):
    # As mathematics this would be a syntax error.
    write_png(Drawing(120, 20, [Label(0, 10, r"$\frac{$ \nosuch")]), tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        assert image.convert("L").getextrema()[0] < 100


@pytest.mark.parametrize("text", [*HOSTILE, "a|b `c` *d* [e](f) ![g](h) &amp; www.a.b \\"])
def test_markdown_renders_a_label_as_it_is(text):
    table = Table(text, ["model", "n"], ["Model", text], [[text, "1"]])
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown(table, [text]))
    cells = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for cell in cells for child in cell} == {"text"}
    shown = ["".join(child.content for child in cell) for cell in cells]
    text = text.replace("\x1b", r"\x1b")
    assert shown == [text, "Model", text, text, "1", text]


def test_latex_is_escaped():
    rows = [["[a]\\input{b}_$&%#^~\n\n", "-0.5"], ["*", "1–2"]]
    text = latex(Table("100%", ["model", "n"], ["Model", "n"], rows), [])
    assert r"\caption{100\%.}" in text
    assert (
        r"{[}a{]}\textbackslash{}input\{b\}\_\$\&\%\#\textasciicircum{}\textasciitilde{} "
        r"& $-$0.5 \\"
        "\n{*} & 1--2"
    ) in text
