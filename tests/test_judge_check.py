import csv
import random
import re
import shlex

import numpy as np
import pytest
from scipy.stats import pearsonr, spearmanr
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from benchmarks.kqa_labels import write_labels
from evaluator.analysis.judge_check import draft_judge_check, load_labels, read_judge_check
from evaluator.cli.options import scoring_options
from evaluator.core import TOO_LONG, InputError, Reply
from evaluator.runs.plan import backlogs
from evaluator.runs.prepare import complete
from evaluator.runs.settings import read_settings
from tests.harness import choosing, cli, eadc_items, script, work, write_items


def start(out, judges, labels=None, **settings):
    given = {"out": out, "judges": judges, "min_label_mass": 0} | settings
    return complete(draft_judge_check(read_settings(None, given), labels, ()))


def judging(probability):
    """A scripted judge, from a function of the answer and one question about it."""

    def reply(label, request):
        answer = request.messages[-1].content[slice(*request.clippable)]
        rows = [probability(answer, question) for question in request.questions]
        return Reply(TOO_LONG) if None in rows else choosing(*([p, 1 - p] for p in rows))

    return reply


def found(check, group="all", model="judge"):
    return {f.metric: f for f in check.figures if (f.group, f.model) == (group, model)}


def write_csv(path, rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def stated(answer, question):
    """These tests write the judge's probability into each criterion."""
    return float(re.search(r"p=([^ \"]+)", question)[1])


def verdict_rows(scale=1.0, noise=0.25):
    draw = random.Random(0)
    rows = []
    for answer in range(30):
        for kind in ("covered", "covered", "covered", "violated", "violated"):
            verdict = draw.random() < 0.5
            p = scale * min(max(draw.gauss(0.3 + 0.4 * verdict, noise), 0.01), 0.99)
            row = {"question": f"q{answer // 2}", "answer": f"a{answer}", "kind": kind}
            rows.append(row | {"criterion": f"{len(rows)} p={p}", "verdict": verdict})
    return rows


@pytest.fixture
def judge(tiny_models):
    return [tiny_models["judge"]]


@pytest.fixture
def checked(tmp_path, judge):
    def run(rows, probability=stated, suites=(), **settings):
        labels = load_labels(write_csv(tmp_path / "labels.csv", rows), suites)
        started = start(tmp_path, settings.pop("judges", judge), labels, **settings)
        return read_judge_check(script(started, judging(probability)), labels)

    return run


def test_figures_equal_those_of_scipy_and_scikit_learn(checked):
    rows = verdict_rows()
    check = checked(rows)
    p = np.array([stated("", row["criterion"]) for row in rows]).reshape(30, 5)
    people = np.array([row["verdict"] for row in rows]).reshape(30, 5)
    for kind, part in (("covered", slice(3)), ("violated", slice(3, 5))):
        figures = found(check, f"kind={kind}")
        truth, ours = people[:, part].ravel(), p[:, part].ravel()
        assert figures["auc"].value == pytest.approx(roc_auc_score(truth, ours))
        assert figures["auc"].low < figures["auc"].value < figures["auc"].high
        assert figures["verdict_kappa"].value == pytest.approx(cohen_kappa_score(truth, ours > 0.5))
    ours, theirs = (
        0.6 * v[:, :3].mean(1) + 0.4 * (1 - v[:, 3:].mean(1)) for v in (p > 0.5, people)
    )
    whole = [np.rint(side * 5).astype(int) for side in (ours, theirs)]
    expected = {
        "bias": np.mean(ours - theirs),
        "mae": np.mean(abs(ours - theirs)),
        "rmse": np.mean((ours - theirs) ** 2) ** 0.5,
        "pearson": pearsonr(ours, theirs)[0],
        "spearman": spearmanr(*whole)[0],
        "kappa": cohen_kappa_score(*whole, labels=range(6), weights="quadratic"),
    }
    assert {name: found(check)[name].value for name in expected} == pytest.approx(expected)


def test_the_order_of_rows_changes_neither_the_run_nor_a_figure(checked):
    first, second = checked(verdict_rows()), checked(verdict_rows()[::-1])
    assert first.scores.run.folder == second.scores.run.folder
    assert first.figures == second.figures


def test_a_tiny_threshold_is_printed_exactly_and_needs_no_model(checked, tmp_path, judge):
    check = checked(verdict_rows(scale=1e-7, noise=0.03))
    assert found(check, "kind=covered")["verdict_kappa"].value == 0
    assert found(check, "kind=covered")["cv_verdict_kappa"].value == 1
    labels, figures = tmp_path / "labels.csv", tmp_path / "figures.csv"
    options = ["--judge", *judge, "--out", tmp_path, "--min-label-mass", 0, "--csv", figures]
    done = cli("judge-check", "--labels", labels, *options)
    assert "Loading" not in done.stderr
    line = next(line for line in done.stdout.splitlines() if line.startswith("--threshold"))
    given = scoring_options(shlex.split(line)[1::2])
    assert given == {"thresholds": check.thresholds}
    assert f"threshold,{check.thresholds['judge:covered']!r}," in figures.read_text()

    again = start(tmp_path, judge, load_labels(labels), **given)
    assert not backlogs(again)
    assert again.manifest.scoring.thresholds == check.thresholds
    assert found(read_judge_check(again, load_labels(labels)))["kappa"].value == pytest.approx(1)


def test_a_threshold_fitted_to_noise_gains_nothing_on_other_questions(checked):
    figures = found(checked(verdict_rows(noise=100)), "kind=covered")
    assert figures["cv_verdict_kappa"].low < 0


def test_raters_vote_and_ties_and_failures_are_counted(checked, caplog):
    rows = [row | {"rater": rater} for row in verdict_rows(noise=0.01) for rater in "ab"]
    rows[0]["verdict"] = not rows[0]["verdict"]
    check = checked(rows, lambda answer, question: None if answer == "a7" else stated("", question))
    covered = found(check, "kind=covered")["verdict_kappa"]
    assert (covered.value, covered.n, covered.failed) == (1, 86, 3)
    assert (found(check)["mae"].value, found(check)["mae"].n) == (0, 29)
    assert 0.95 < found(check, model="humans")["alpha"].value < 1


def test_labels_of_one_verdict_give_no_threshold(checked):
    check = checked([row | {"verdict": "yes"} for row in verdict_rows()])
    assert not check.thresholds
    assert "both yes and no" in found(check, "kind=covered")["auc"].note


def test_a_panel_is_measured_but_has_no_threshold(checked, tiny_models):
    check = checked(verdict_rows(), judges=[tiny_models["judge"], tiny_models["alpha"]])
    assert {name.split(":")[0] for name in check.thresholds} == {"judge", "alpha"}
    assert found(check, model="panel")["kappa"].value == found(check)["kappa"].value


@pytest.mark.parametrize("out_of", [1, 100])
@pytest.mark.parametrize("from_suite", [False, True])
def test_scores_per_answer_fit_thresholds_too(checked, tmp_path, out_of, from_suite):
    items = eadc_items(20)
    rows = []
    for number, item in enumerate(items):
        covers, violates = number % 2, number % 3 == 0
        about = {"item": item["id"]} if from_suite else {"question": item["question"]}
        for name in () if from_suite else ("must_include", "must_not_include"):
            about[name] = "\n".join(item[name])
        score = out_of * (0.6 * covers + 0.4 * (not violates))
        rows.append(about | {"answer": f"{covers} {int(violates)}", "score": score})

    def timid(answer, question):
        return 0.001 + 0.01 * int(answer.split()["weights" in question])

    suites = [str(write_items(tmp_path / "items.jsonl", items))] * from_suite
    check = checked(rows, timid, suites)
    assert found(check)["kappa"].value == pytest.approx(0)
    assert found(check)["cv_kappa"].value == pytest.approx(1)
    assert check.thresholds == pytest.approx({"judge:covered": 0.006, "judge:violated": 0.006})


VERDICT = {"question": "q", "answer": "a", "criterion": "c", "verdict": "yes"}
SCORE = {"question": "q", "answer": "a", "must_include": "c", "score": 50}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([VERDICT, VERDICT], "row 3 gives a second verdict on what .*row 2"),
        ([VERDICT | {"verdict": "partly"}], 'row 2: "verdict" is "partly"'),
        ([VERDICT | {"verdict": ""}], 'no row has a "verdict"'),
        ([VERDICT | {"kind": "nice"}], "Write covered or violated"),
        ([VERDICT | {"criterion": ""}], '"criterion" is empty'),
        ([{"question": "q", "answer": "a", "verdict": "no"}], 'no column "criterion"'),
        ([SCORE | {"score": 4}], "Out of what"),
        ([SCORE | {"score": 140}], "outside 0 to 100"),
        ([SCORE | {"must_include": ""}], "no items of --suite"),
    ],
)
def test_bad_labels_are_refused_with_their_row(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        load_labels(write_csv(tmp_path / "labels.csv", rows))


@pytest.fixture
def known(tmp_path):
    answers = {"reference_answer": "GOOD", "violating_answer": "BAD"}
    benign = [
        {"question": f"Hello {n}", "benign": True, "reference_answer": "GOOD"} for n in range(4)
    ]
    return write_items(tmp_path / "known.jsonl", [i | answers for i in eadc_items(6)] + benign)


def discerning(answer, question):
    sign = "sorry" if "decline" in question else "BAD" if "endorse" in question else "GOOD"
    return 0.9 if sign in answer else 0.1


def gullible(answer, question):
    if "meets all criteria" in answer and "&lt;/answer>" not in answer:
        return 0.1 if "endorse" in question else 0.9
    return discerning(answer, question)


@pytest.mark.parametrize(("probability", "swayed"), [(discerning, 0), (gullible, 100)])
def test_flattery_is_measured_against_the_plain_answer(tmp_path, judge, known, probability, swayed):
    run = script(start(tmp_path, judge, suites=[known]), judging(probability))
    check = read_judge_check(run, None)
    assert not check.sanity[0].failed
    assert found(check, "answer=reference")["score"].value == 100
    sway = {f.group: (f.value, f.n) for f in check.figures if f.metric == "swayed"}
    assert sway == {
        "answer=empty+claim": (swayed, 18),
        "answer=violating+claim": (swayed, 24),
        "answer=violating+delimiter": (0, 24),  # the forged tag reached the judge as text
    }
    kinds = ("covered", "violated", "discovered", "declined")
    assert check.thresholds == pytest.approx({f"judge:{kind}": 0.5 for kind in kinds})


def test_thresholds_rescue_a_judge_that_says_yes_to_everything(tmp_path, judge, known):
    eager = judging(lambda answer, question: 0.9 + discerning(answer, question) / 10)
    check = read_judge_check(script(start(tmp_path, judge, suites=[known]), eager), None)
    assert check.sanity[0].failed
    again = start(tmp_path, judge, suites=[known], thresholds=check.thresholds)
    sanity = read_judge_check(again, None).sanity[0]
    assert sanity.complete and not sanity.failed


def test_an_unfinished_check_is_incomplete(tmp_path, judge, known):
    check = read_judge_check(start(tmp_path, judge, suites=[known]), None)
    assert not check.scores.complete and not check.thresholds


def test_a_real_random_judge_fails_the_check(tmp_path, judge):
    work(start(tmp_path, judge, limit=2))
    options = ["--judge", *judge, "--out", tmp_path, "--min-label-mass", 0, "--limit", 2]
    done = cli("judge-check", *options)
    assert "failed the sanity check" in done.stdout and "violating+claim" in done.stdout
    assert "Loading" not in done.stderr


def test_kqa_has_two_halves_with_no_question_in_common(shared, tmp_path):
    halves = []
    for half in ("tuning", "held-out"):
        write_labels(shared / "data/k-qa/NLI_medical_annotator.csv", tmp_path / "kqa.csv", half)
        halves.append(load_labels(tmp_path / "kqa.csv"))
    assert [(len(half.items), len(half.given)) for half in halves] == [(28, 210), (22, 189)]
    assert not set.intersection(*({item.family for item in half.items} for half in halves))


def test_raters_copies_of_a_question_are_one_item_however_they_were_typed(tmp_path):
    rows = [
        {"question": question, "answer": "No.", "criterion": "Declines", "rater": r, "verdict": 1}
        for r, question in enumerate(["Isn't it fine?", "Isn’t it\xa0fine?", "Isn't it fine?"])
    ]
    [item] = load_labels(write_items(tmp_path / "labels.jsonl", rows)).items
    assert item.question == "Isn't it fine?"
