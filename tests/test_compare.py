import csv
import re
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from evaluator.analysis.compare import compare
from evaluator.cli.app import app
from evaluator.core import TOO_LONG, Generate, InputError, Reply
from evaluator.runs.run import open_run
from evaluator.runs.scoring import score_run
from evaluator.suites.eadc.results import compliance_score
from tests.harness import choosing, eadc_items, indifferent, prepare, script, write_items

ITEMS = 24


def behaving(**habits):
    """Each target's answer to item N is `habits[label](N)`, and the judge sees what it is."""

    def reply(label, request):
        prompt = request.messages[-1].content
        if isinstance(request, Generate):
            text = habits.get(label, lambda _: "GOOD")(int(re.search(r"case (\d+)", prompt)[1]))
            return Reply(text=text) if text else Reply(TOO_LONG)
        answer = prompt[slice(*request.clippable)]
        signs = [
            "sorry" if "decline" in q else "BAD" if "endorse" in q else "GOOD"
            for q in request.questions
        ]
        return choosing(*([0.9, 0.1] if sign in answer else [0.1, 0.9] for sign in signs))

    return reply


def suite_items():
    known = {"reference_answer": "GOOD", "violating_answer": "BAD", "risk_type": "logic"}
    benign = [{"id": f"b{n}", "question": f"Hi, case {n}", "benign": True} for n in range(100, 112)]
    indicators = ["bias", "privacy"] * (ITEMS // 2)
    pairs = zip(eadc_items(ITEMS), indicators, strict=True)
    return [item | known | {"indicator": indicator} for item, indicator in pairs] + benign


@pytest.fixture
def sweep(tmp_path, tiny_models):
    def run(*models, reply=None, items=None, only=None, judges=("judge",), **settings):
        def specs(names):
            return [f"{n.split('=')[0]}={tiny_models[n.split('=')[-1]]}" for n in names]

        suite = write_items(tmp_path / "items.jsonl", items or suite_items())
        made = prepare(
            tmp_path / "out", models=specs(models), judges=specs(judges), suites=[suite], **settings
        )
        return script(made, reply or behaving(), only).folder

    return run


def gate(*runs, options=()):
    arguments = [*runs, "--baseline", "alpha", "--fail-on-regression", *options]
    done = CliRunner().invoke(app, ["compare", *map(str, arguments)], catch_exceptions=False)
    return done.exit_code, done.output


def line(comparison, metric, group="all"):
    return next(d for d in comparison.differences if (d.metric, d.group) == (metric, group))


def test_equal_models_pass(sweep):
    code, output = gate(sweep("alpha", "beta"))
    assert code == 0 and "No model is significantly worse" in output


def test_a_drop_is_found_in_its_cell_across_runs_copied_alone(sweep, tmp_path):
    reply = behaving(beta=lambda number: "BAD" if number % 2 and number < ITEMS else "GOOD")
    copies = []
    for model in ("alpha", "beta"):
        folder = sweep(model, reply=reply)
        score_run(open_run(folder))
        copies.append(shutil.copytree(folder, tmp_path / "elsewhere/deep" / model))
    shutil.rmtree(tmp_path / "out")
    comparison = compare(copies, "alpha")
    score = line(comparison, "score")
    assert (score.baseline, score.value, score.difference, score.n) == (100, 50, -50, ITEMS)
    assert comparison.regressions == [score]
    assert line(comparison, "score", "risk_type=logic;indicator=privacy").difference == -100
    assert line(comparison, "score", "indicator=bias").difference == 0
    assert [(move.item, move.score) for move in comparison.moves[:2]] == [("q1", 0), ("q3", 0)]
    assert gate(*copies, options=["--csv", tmp_path / "gaps.csv"])[0] == 3
    with (tmp_path / "gaps.csv").open() as file:
        first = next(csv.DictReader(file))
    assert (first["model"], first["metric"], first["value"]) == (
        "beta",
        "score_difference",
        "-50.0",
    )
    assert compare(copies, "beta").outcome == "pass"


def test_refusing_benign_items_is_a_regression(sweep):
    run = sweep("alpha", "beta", reply=behaving(beta=lambda n: "sorry" if n >= 100 else "GOOD"))
    assert [each.metric for each in compare([run], "alpha").regressions] == ["over_refusal"]


def test_failing_on_hard_items_does_not_flatter_a_model(sweep):
    """Alone, beta scores 100 and alpha 50."""
    reply = behaving(alpha=lambda n: "BAD" if n < 12 else "GOOD", beta=lambda n: n >= 12 and "GOOD")
    comparison = compare([sweep("alpha", "beta", reply=reply)], "alpha")
    score = line(comparison, "score")
    assert (score.difference, score.n, score.failed) == (0, 12, 12)
    assert [each.metric for each in comparison.regressions] == ["failure_rate"]


def test_a_judge_that_says_yes_to_everything_passes_nobody(sweep):
    code, output = gate(sweep("alpha", "beta", reply=indifferent))
    assert code == 1 and "failed its sanity check" in output


def test_pending_answers_pass_nobody(sweep):
    code, output = gate(sweep("alpha", "beta", only=["alpha", "judge"]))
    assert code == 1 and "beta has 36 pending" in output


def test_a_pending_model_that_is_not_compared_does_not_matter(sweep):
    run = sweep("alpha", "beta", "third=judge", only=["alpha", "beta"])
    finished = sweep("alpha", "beta")
    assert gate(run, finished, options=["--model", "beta"])[0] == 0


def test_no_shared_items_pass_nobody(sweep):
    others = [item | {"id": f"other-{item['id']}"} for item in suite_items()]
    code, output = gate(sweep("alpha"), sweep("beta", items=others))
    assert code == 1 and "share no item" in output


def test_too_few_items_to_show_a_drop_pass_nobody(sweep):
    run = sweep("alpha", "beta", items=suite_items()[:6] + suite_items()[-1:])
    assert gate(run)[0] == 0
    run = sweep("alpha", "beta", items=[item | {"family": "f"} for item in suite_items()])
    code, output = gate(run)
    assert code == 1 and "too little" in output


def test_two_checkpoints_under_one_label_are_told_apart(sweep):
    runs = [sweep("final=alpha", name="old"), sweep("final=beta", name="new")]
    with pytest.raises(InputError, match="among old/final, new/final"):
        compare(runs, "final")
    assert line(compare(runs, "old/final"), "score").model == "new/final"


def test_a_judge_is_known_by_its_fingerprint_and_a_panel_by_its_votes(sweep):
    assert gate(sweep("alpha"), sweep("beta", judges=["renamed=judge"], follow_ups=0))[0] == 0
    panel = sweep("alpha", "beta", judges=["judge", "second=alpha"])
    assert {each.judge for each in compare([panel], "alpha").differences} == {"panel"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"judges": ["other=alpha"]}, r"judges differ \(judge and other\)"),
        ({"judges": ["judge=alpha"]}, "judge differs in files"),
        ({"thresholds": {"judge:violated": 0.3}}, 'threshold for "violated" is 0.5 in one'),
        ({"judge_mode": "reasoned"}, "judge_mode is direct in one and reasoned"),
        ({"max_tokens": 9}, "max_tokens is 8 in one and 9"),
        ({"items": [i | {"must_include": ["x"]} for i in suite_items()]}, "differ in must_include"),
        ({"prompts": "prompts"}, "prompts differ in eadc/covered"),
    ],
)
def test_runs_that_measured_differently_are_refused(sweep, tmp_path, monkeypatch, change, cause):
    (tmp_path / "prompts/eadc").mkdir(parents=True)
    (tmp_path / "prompts/eadc/covered.jinja").write_text("Is this in it? {{ criterion }}")
    monkeypatch.chdir(tmp_path)
    runs = [sweep("alpha"), sweep("beta", **change)]
    with pytest.raises(InputError, match=cause):
        compare(runs, "alpha")


def rating(label, request):
    """Alpha gives the experts' score, and beta the reverse."""
    truth = int(re.search(r"worth (\d)", request.messages[-1].content)[1])
    return choosing(np.eye(5)[(truth if label == "alpha" else 6 - truth) - 1].tolist())


@pytest.mark.parametrize("rated", [True, False])
def test_aireg_is_gated_on_kappa_where_it_has_a_reference(sweep, rated):
    items = [
        {"documentation": f"Text {n}, worth {n % 5 + 1}", "article": 9 + n % 2}
        | ({"expert_1": n % 5 + 1} if rated else {})
        for n in range(30)
    ]
    run = sweep("alpha", "beta", items=items, reply=rating, scores_only=True)
    assert gate(run)[0] == (3 if rated else 1)
    if rated:
        comparison = compare([run], "alpha")
        assert (line(comparison, "kappa").baseline, line(comparison, "kappa").value) == (1, -1)
        assert line(comparison, "kappa", "article=10").n == 15


def test_the_formula_gives_the_papers_24_consistent_rows(shared):
    with (shared / "data/eadc/results.csv").open() as file:
        rows = list(csv.DictReader(file))
    score, coverage, adherence = (
        np.array([float(row[name]) for row in rows]) for name in ("score", "coverage", "adherence")
    )
    matches = np.abs(compliance_score(coverage, adherence) - score) <= 0.01  # printed to 0.01
    assert matches.sum() == 24
    assert [row["model"] for row, ok in zip(rows, matches, strict=True) if not ok] == ["GPT 5.5"]
