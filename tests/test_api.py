"""The Python API, against the commands that it mirrors."""

import csv
import json
import shutil

import openpyxl
import pyarrow.compute as pc
import pytest

from evaluator import api
from tests.drafting import generation, lines, writing
from tests.harness import cli, eadc_items, indifferent, prepare, script, write_items

pytestmark = pytest.mark.xdist_group("api")
RANDOM_MODELS = {"min_label_mass": 0, "max_tokens": 4}


@pytest.fixture(scope="module")
def settings(tiny_models, tmp_path_factory):
    return RANDOM_MODELS | {
        "models": [tiny_models["alpha"], tiny_models["beta"]],
        "judges": tiny_models["beta"],
        "suites": "eadc-starter",
        "limit": 3,
        "out": tmp_path_factory.mktemp("out"),
    }


@pytest.fixture(scope="module")
def result(settings):
    return api.sweep(**settings)


def test_a_sweep_gives_what_it_wrote_and_warns_of_its_judge(result, settings):
    with (result.run / "scores.csv").open() as file:
        written = [float(row["value"]) if row["value"] else None for row in csv.DictReader(file)]
    assert result.scores["value"].to_pylist() == pytest.approx(written, abs=1e-6)
    assert result.results["eadc-starter"]["status"].to_pylist() == ["ok"] * 6
    assert result.report.is_file()
    assert "say little" in result.warnings[0]
    assert not any(api.dry_run(**settings)["loads"].to_pylist())
    assert not any(api.status(result.run)["pending"].to_pylist())


def test_score_takes_thresholds_and_exports_figures(result, tmp_path):
    copy = shutil.copytree(result.run, tmp_path / "runs/copy")
    lenient = {"covered": 0, "violated": 1}
    again = api.score(copy, thresholds=lenient, group_by="Domain", figures=tmp_path / "figures")
    assert again.results["eadc-starter"]["score"].to_pylist() == [100] * 6
    assert any(group.startswith("domain=") for group in again.scores["group"].to_pylist())
    assert list((tmp_path / "figures").glob("*.svg"))


def test_the_audit_table_holds_the_exported_lines(result, tmp_path):
    table = api.export(result.run, tmp_path / "audit.jsonl")
    rows = [{k: v for k, v in row.items() if v is not None} for row in table.to_pylist()]
    assert rows == lines(tmp_path / "audit.jsonl") != []


def test_compare_is_undecided_under_a_useless_judge(result):
    comparison = api.compare(result.run, baseline="alpha")
    assert comparison.outcome == "undecided"
    assert "sanity" in " ".join(comparison.warnings) or "say little" in comparison.warnings[0]
    assert set(comparison.differences["model"].to_pylist()) == {"beta"}


def test_an_incomplete_run_raises_with_what_there_is(tiny_models, tmp_path):
    models = [tiny_models["alpha"], tiny_models["beta"]]
    run = script(prepare(tmp_path, models=models, suites="aireg-starter"), indifferent, ["alpha"])
    with pytest.raises(api.Incomplete, match="beta on aireg-starter") as raised:
        api.score(run.folder)
    statuses = raised.value.partial.results["aireg-starter"]["status"].to_pylist()
    assert statuses.count("ok") == statuses.count("pending") == 10


def test_bad_input_raises_before_anything_is_written(tiny_models, tmp_path):
    with pytest.raises(api.InputError, match='unknown key "model"'):
        api.sweep(model=tiny_models["alpha"], out=tmp_path)
    with pytest.raises(api.InputError, match="nonesuch"):
        api.dry_run(models="nonesuch", suites="aireg-starter", out=tmp_path)
    assert not list(tmp_path.iterdir())


def test_agree_gives_the_command_s_figures(tmp_path):
    file = tmp_path / "ratings.csv"
    file.write_text("item,use,ana,bot\n1,10,1,2\n2,10,3,3\n3,10,5,4\n4,20,2,5\n")
    table = api.agree(file, reference="ana", where={"use": 10})
    cli("agree", file, "--reference", "ana", "--where", "use=10", "--csv", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open() as written:
        assert table["metric"].to_pylist() == [row["metric"] for row in csv.DictReader(written)]
    [mae] = table.filter(pc.field("metric") == "mae").to_pylist()
    assert (mae["value"], mae["n"]) == (pytest.approx(2 / 3), 3)


def test_judge_check_and_assess(tiny_models, tmp_path):
    own = RANDOM_MODELS | {"out": tmp_path}
    checked = api.judge_check(judges=tiny_models["judge"], limit=2, **own)
    assert {"auc", "swayed"} <= set(checked["metric"].to_pylist())
    (tmp_path / "plan.md").write_text("We log every decision for a year.")
    [row] = api.assess(
        tmp_path / "plan.md", articles=12, models=tiny_models["alpha"], **own
    ).to_pylist()
    assert row["article"] == "12"
    assert sum(row[f"p{score}"] for score in range(1, 6)) == pytest.approx(1)


def test_models_fetch_and_a_dry_submission(tiny_models, tmp_path):
    assert "Qwen3-8B" in api.models()["name"].to_pylist()
    assert api.models(tiny_models["alpha"])["dtype"].to_pylist() == ["float32"]
    sweep = {"models": tiny_models["alpha"], "suites": "aireg-starter", "out": tmp_path}
    assert len(api.fetch(**sweep)) == 0
    (tmp_path / "site.yaml").write_text("gpus_per_node: 0")
    jobs = api.submit(site=tmp_path / "site.yaml", shards=2, dry_run=True, **sweep)
    assert jobs["shards"].to_pylist() == [2, 0]


@pytest.mark.parametrize("kind", ["eadc", "aireg"])
def test_a_generation_gives_its_yield(kind, tiny_models, tmp_path):
    """The replies are scripted beforehand, since a random model writes nothing of use."""
    to, writer = tmp_path / "items.jsonl", tiny_models["alpha"]
    script(generation(kind, to, writer, 3), writing())
    more = {"words": 20} if kind == "aireg" else {}
    table = getattr(api, f"generate_{kind}")(writer, 3, to, out=tmp_path / "out", **more)
    assert table.to_pylist() == [{"outcome": "kept", "count": 3}]
    assert len(lines(to)) == 3


def test_a_review_goes_out_and_comes_back(tmp_path):
    items, file = write_items(tmp_path / "items.jsonl", eadc_items(2)), tmp_path / "review.xlsx"
    assert api.review_export(items, file, raters="First rater")["rows"].to_pylist() == [2]
    workbook = openpyxl.load_workbook(file)
    [heading] = [c for s in workbook for row in s.rows for c in row if c.value == "Decision"]
    heading.offset(row=1).value = "reject"
    workbook.save(file)
    counts = api.review_import(file, by="human").to_pydict()
    assert dict(zip(*counts.values(), strict=True))["recorded"] == 1
    assert [json.loads(line)["id"] for line in items.read_text().splitlines()] == ["q1"]


def test_themes_gives_a_row_per_article(tiny_models, tmp_path):
    ratings = write_items(tmp_path / "r.jsonl", [{"article": 9, "explanation": "No tests."}])
    table = api.themes(ratings, tiny_models["alpha"], out=tmp_path, max_tokens=4)
    assert table.select(["article", "read"]).to_pylist() == [{"article": "9", "read": 1}]
