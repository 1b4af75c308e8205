import numpy as np
import pytest

from evaluator.ratings.pairs import confusions, pairwise
from evaluator.suites.aireg.metrics import aireg_figures
from evaluator.suites.aireg.ratings import results_ratings
from evaluator.suites.aireg.repository import read_repository
from tests.aireg_results import answer, replayed, results

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def scored(rows, **options):
    figures = aireg_figures("suite", results(rows), **options)
    keys = [(f.model, f.variant or f.judge, f.group, f.metric) for f in figures]
    assert len(set(keys)) == len(keys)
    assert all(figure.note for figure in figures if figure.value is None)
    return dict(zip(keys, figures, strict=True))


def answers(model="m", shift=0, **cells):
    """Twenty items of two uses. Without a shift, every fifth score is one too high."""
    return [
        answer(
            model,
            f"i{n}",
            1 + n % 4 + (n % 5 == 0) * (not shift) + shift,
            {"a": 1 + n % 4, "b": 1 + n % 4},
            use=str(n // 10),
        )
        | cells
        for n in range(20)
    ]


def test_a_model_beside_the_published_one_of_its_name(shared):
    repository = read_repository(shared / "data/aireg-bench")
    rows = replayed(repository, "gemma", "o3_mini")
    found = scored(rows, prices={"gemma": 1, "pro": 10, "o3": 20})
    ours, theirs = (found["gemma", variant, "all", "kappa"] for variant in ("", "published"))
    assert (ours.value, theirs.value) == pytest.approx((0.623598, 0.696282), abs=1e-6)
    assert (ours.n, ours.failed) == (120, 0)
    assert found["humans", "", "all", "alpha"].value == pytest.approx(0.651366, abs=1e-6)
    assert found["gemma", "", "all", "calibrated_kappa"].value == pytest.approx(0.82, abs=0.01)
    sizes = {"article=9": 24, "use=8": 15, "steered=violation": 80}
    assert {g: found["gemma", "", g, "plausibility_kappa"].n for g in sizes} == sizes
    assert found["pro", "published", "all", "rank_best"].value == 1
    front = {key[:2]: figure.value for key, figure in found.items() if key[3] == "on_front"}
    assert front == {("gemma", ""): 1, ("pro", "published"): 1, ("o3", "published"): 0}


def test_draws_are_not_more_items():
    once = scored(answers())
    thrice = scored([row for draw in range(3) for row in answers(draw=draw)])
    assert once.keys() == thrice.keys()
    for key, figure in once.items():
        ours, theirs = ([f.value, f.low, f.high, f.n] for f in (figure, thrice[key]))
        assert ours == pytest.approx(theirs, abs=1e-5)


def test_the_order_of_rows_changes_nothing():
    rows = answers() + answers("n", 1)
    forward, backward = scored(rows), scored(rows[::-1])
    assert forward["m", "", "all", "kappa"] == backward["m", "", "all", "kappa"]


def test_failures_are_counted_and_never_scored():
    rows = answers() + answers("dead", score=None)
    rows[0]["score"] = None
    found = scored(rows)
    exact, dead = found["m", "", "all", "exact"], found["dead", "", "all", "kappa"]
    assert (exact.value, exact.n, exact.failed) == (pytest.approx(100 * 16 / 19), 19, 1)
    assert (dead.value, dead.n, dead.failed) == (None, 0, 20)
    assert found["panel", "", "all", "kappa"].failed == 1


def test_unrated_items_get_a_mean_score_only():
    rows = [answer("m", "a", 2, sector="x"), answer("m", "b", 5, sector="y")]
    found = scored(rows, group_by=["sector", "absent"])
    assert {key[2:]: figure.value for key, figure in found.items()} == {
        ("all", "mean_score"): 3.5,
        ("sector=x", "mean_score"): 2,
        ("sector=y", "mean_score"): 5,
    }
    assert scored([]) == {}


def test_a_model_labelled_reference_is_never_called_human():
    rows = answers()
    for row in rows[:8]:
        row["reference_kind"] = "model-labelled"
    found = scored(rows)
    assert found["m", "model-labelled", "all", "kappa"].n == 8
    assert found["m", "", "all", "kappa"].n == found["humans", "", "all", "alpha"].n == 12
    assert found["m", "", "all", "mean_score"].n == 20
    assert not any(key[0] == "humans" for key in scored(rows[:8]))


def test_calibration_the_expected_score_and_the_panel_stand_beside_the_raw_figure():
    rows = answers("kind", 1, seconds=2.0) + answers("panel", seconds=1.0)
    rows += answers("imported")
    for row in rows[:20]:
        row["expected_score"] = row["score"] - 0.75
    found = {key[::3]: f.value for key, f in scored(rows).items() if key[2] == "all"}
    assert found["kind", "bias"] == 1
    assert found["kind", "calibrated_kappa"] == 1
    assert found["kind", "expected_bias"] == 0.25
    assert found["panel (median)", "bias"] == pytest.approx(0.2)
    assert (found["kind", "cost"], found["kind", "on_front"]) == (2, 0)
    assert not {("imported", "cost"), ("imported", "expected_kappa")} & found.keys()


def test_one_item_has_values_but_no_intervals():
    found = scored(answers()[:1])
    assert (found["m", "", "all", "mae"].value, found["m", "", "all", "mae"].low) == (1, None)
    assert found["m", "", "all", "calibrated_kappa"].value is None


def test_matrices_for_a_report():
    ratings = results_ratings(results(answers() + answers("n", 1)))
    matrices = confusions(ratings)
    assert matrices.levels == ("1", "2", "3", "4", "5")
    assert (matrices.counts[1] == 5 * np.eye(5, k=1)).all()
    pairs = pairwise(ratings)
    assert [rater.name for rater in pairs.raters] == ["a", "b", "m", "n"]
    assert (pairs.kappa[0, 1], pairs.shared[0, 3]) == (1, 20)
