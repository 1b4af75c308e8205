"""Our array code against SciPy, scikit-learn and the krippendorff package."""

import warnings

import krippendorff
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats
from sklearn import metrics

from evaluator.stats import alt_test, bootstrap, calibration, raters
from evaluator.stats.agreement import category_agreement, confusion, scale_agreement
from evaluator.stats.arrays import majority, median, quantile
from evaluator.stats.correlation import spearman_intervals
from evaluator.stats.kappa import kappa, kappa_differences, kappa_intervals, pairwise_kappa
from evaluator.stats.means import mean_intervals, paired_differences
from evaluator.stats.pareto import on_front
from evaluator.stats.significance import holm

NAN = np.nan
LEVELS = [1, 2, 3, 4, 5]
few = settings(max_examples=40, deadline=None)
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def ratings(rows):
    shape = st.tuples(st.just(rows), st.integers(1, 25))
    return arrays(float, shape, elements=st.sampled_from([*LEVELS, NAN]), fill=st.nothing())


def same(expected):
    return pytest.approx(expected, abs=1e-6, nan_ok=True)


def quietly(function, *arguments, **options):
    with warnings.catch_warnings(action="ignore"):
        return function(*arguments, **options)


def complete(*rows):
    table = np.array(rows)
    return table[:, ~np.isnan(table).any(axis=0)]


@few
@given(ratings(3))
def test_agreement_on_a_scale(table):
    found = scale_agreement(table[:2], table[2], np.arange(table.shape[1]), positive=4)
    for series in range(2):
        ours = {name: estimate.value[series] for name, estimate in found.items()}
        x, y = complete(table[series], table[2])
        if not len(x):
            assert np.isnan(list(ours.values())).all()
            continue
        assert ours == same(
            {
                "kappa": quietly(
                    metrics.cohen_kappa_score, x, y, labels=LEVELS, weights="quadratic"
                ),
                "spearman": quietly(stats.spearmanr, x, y).statistic,
                "pearson": quietly(stats.pearsonr, x, y).statistic if len(x) > 1 else NAN,
                "bias": np.mean(x - y),
                "mae": metrics.mean_absolute_error(y, x),
                "rmse": metrics.root_mean_squared_error(y, x),
                "exact": 100 * np.mean(x == y),
                "over": 100 * np.mean(x > y),
                "under": 100 * np.mean(x < y),
                "f1": metrics.f1_score(y >= 4, x >= 4, zero_division=NAN),
            }
        )
        counts = confusion(table[:2], table[2], np.array(LEVELS))[series]
        assert (counts == metrics.confusion_matrix(y, x, labels=LEVELS)).all()


@few
@given(ratings(2))
def test_agreement_on_categories(table):
    found = category_agreement(table[:1], table[1], np.arange(table.shape[1]))
    x, y = complete(*table)
    expected = quietly(metrics.cohen_kappa_score, x, y) if len(x) else NAN
    assert found["kappa"].value[0] == same(expected)
    assert pairwise_kappa(table, nominal=True)[1, 0] == same(expected)
    assert found["f1"].value[0] == same(metrics.f1_score(y, x, average="macro") if len(x) else NAN)


def test_a_half_point_reference_counts_as_a_level_between_two():
    x, y = np.array([1, 2, 4, 5, 3.0]), np.array([1.5, 2.5, 4, 4.5, 2])
    doubled = metrics.cohen_kappa_score(2 * x, 2 * y, labels=range(2, 11), weights="quadratic")
    assert kappa(x, y) == same(doubled)


@few
@given(ratings(4), st.sampled_from(["nominal", "ordinal", "interval"]))
def test_alpha(table, level):
    pairable = table[:, np.sum(~np.isnan(table), axis=0) > 1]
    if len(np.unique(pairable[~np.isnan(pairable)])) < 2:
        expected = NAN
    else:
        expected = krippendorff.alpha(table, level_of_measurement=level)
    assert raters.alpha(table, level) == same(expected)
    assert raters.alpha_interval(table, np.arange(table.shape[1]), level).value[0] == same(expected)


def test_resamples_give_what_repeating_their_items_gives(monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 40)
    table = np.random.default_rng(0).integers(1, 6, (3, 30)).astype(float)
    clusters = np.arange(30) // 2
    weights = bootstrap.resampled(lambda weights: weights, 15, 0).astype(int)
    resamples = [np.repeat(table, column[clusters], axis=1) for column in weights.T]
    for found, statistic in (
        (
            kappa_intervals(table[:1], table[1], clusters),
            lambda rows: metrics.cohen_kappa_score(*rows[:2], labels=LEVELS, weights="quadratic"),
        ),
        (
            spearman_intervals(table[:1], table[1], clusters),
            lambda rows: stats.spearmanr(*rows[:2]).statistic,
        ),
        (
            raters.alpha_interval(table, clusters),
            lambda rows: krippendorff.alpha(rows, level_of_measurement="ordinal"),
        ),
        (mean_intervals(table[:1], clusters), lambda rows: rows[0].mean()),
    ):
        ends = np.quantile([statistic(rows) for rows in resamples], [0.025, 0.975])
        stretch = stats.t.ppf(0.975, 14) / stats.norm.ppf(0.975) * np.sqrt(15 / 14)
        expected = found.value + stretch * (ends - found.value)
        assert [*found.low, *found.high] == same(expected)


@few
@given(ratings(4))
def test_medians_and_quantiles(table):
    assert median(table) == same(quietly(np.nanmedian, table, axis=0))
    assert quantile(np.sort(table), 0.3) == same(quietly(np.nanquantile, table, 0.3, axis=1))


def test_a_tied_vote_has_no_majority():
    assert majority(np.array([[0, 0, NAN], [1, 1, NAN], [1, NAN, NAN]])) == same([1, NAN, NAN])


@settings(few, max_examples=25)
@given(st.lists(st.integers(-4, 4), min_size=2, max_size=29), st.sampled_from([0, 0.2]))
def test_signed_ranks(leads, epsilon):
    values = np.array(leads) - epsilon
    # SciPy takes seconds over the 2^13 permutations of its largest exact test.
    if values.any() and len(values) not in range(9, 14):
        expected = stats.wilcoxon(values, alternative="less").pvalue
        assert alt_test.signed_rank_p(tuple(values)) == same(expected)


@pytest.mark.parametrize("items", [20, 80])
def test_the_alt_test_by_its_definition(items):
    random = np.random.default_rng(items)
    table = np.clip(random.integers(1, 6, items) + random.integers(-1, 2, (7, items)), 1, 5) * 1.0
    models, humans = table[:3], table[3:]
    found = alt_test.alt_test(models[:, None], humans, np.arange(items), 0.2, "rmse")
    for place, model in enumerate(models):
        p, wins = [], []
        for index, human in enumerate(humans):
            rest = np.delete(humans, index, 0)
            ours, theirs = (-np.sqrt(np.mean((who - rest) ** 2, 0)) for who in (model, human))
            lead = 1.0 * (theirs >= ours) - (ours >= theirs)
            if items < 30:
                p.append(stats.wilcoxon(lead - 0.2, alternative="less").pvalue)
            else:
                p.append(stats.ttest_1samp(lead, 0.2, alternative="less").pvalue)
            wins.append(np.mean(ours >= theirs))
        assert found.p[place] == same(p)
        rejected = stats.false_discovery_control(p, method="by") <= 0.05
        assert found.winning_rate[place] == same(rejected.mean())
        assert found.advantage.value[place] == same(np.mean(wins))


@few
@given(st.lists(st.tuples(st.integers(0, 10), st.integers(0, 1)), min_size=2, max_size=20))
def test_auc_and_the_best_threshold(rows):
    tenths, labels = np.array(rows, float).T
    probabilities = tenths / 10
    area = quietly(metrics.roc_auc_score, labels, probabilities)
    assert calibration.auc(probabilities, labels) == same(area)
    cuts = np.unique(probabilities)[1:]
    if len(cuts) and not np.isnan(area):
        best = kappa(1.0 * (probabilities >= cuts[:, None]), labels).max()
        threshold = calibration.best_threshold(probabilities, labels)
        assert metrics.cohen_kappa_score(probabilities >= threshold, labels) == same(best)


def test_a_threshold_is_measured_on_groups_that_it_never_saw():
    probabilities, labels = np.array([0.1, 0.2, 0.8, 0.9]), np.array([0, 1, 0, 1.0])
    found = calibration.cross_validated_threshold(probabilities, labels, np.array([0, 0, 1, 1]))
    assert found.verdicts.tolist() == [0, 0, 1, 1]
    assert found.kappa == 0
    alone = calibration.cross_validated_threshold(probabilities, labels, np.zeros(4, int))
    assert np.isnan(alone.kappa)


def test_calibration_never_sees_the_fold_that_it_scores():
    reference = np.tile([1, 2, 3, 4.0], 3)
    scores, folds = reference[None] + 1, np.arange(12) // 4
    assert calibration.calibrated(scores, reference, folds, (1, 5))[0] == same(reference)
    spoilt = np.where(folds == 0, 5, reference)
    assert calibration.calibrated(scores, spoilt, folds, (1, 5))[0, :4] == same(reference[:4])


def test_paired_differences_are_a_paired_t_test_on_shared_items():
    values, baseline = np.random.default_rng(1).normal(size=(2, 60))
    values[:5] = baseline[-5:] = NAN
    found = paired_differences(values[None], baseline, np.arange(60))
    x, y = complete(values, baseline)
    assert (found.shared[0], found.value[0]) == (50, same(np.mean(x - y)))
    sides = {"two-sided": found.p_two_sided, "less": found.p_lower, "greater": found.p_higher}
    for side, p in sides.items():
        assert p[0] == same(stats.ttest_rel(x, y, alternative=side).pvalue)


def test_kappa_differences_use_shared_items():
    table = np.random.default_rng(2).integers(1, 6, (3, 40)).astype(float)
    table[0, :4] = table[1, 4:8] = table[2, 8:10] = NAN
    found = kappa_differences(table[:1], table[1], table[2], np.arange(40))
    x, baseline, reference = complete(*table)
    assert found.shared[0] == 30
    assert found.value[0] == same(kappa(x, reference) - kappa(baseline, reference))


def test_a_few_identical_differences_prove_nothing():
    found = paired_differences(np.array([[0, 0, 0], [40, 40, 40.0]]), np.full(3, 40), np.arange(3))
    assert found.p_lower.tolist() == [1 / 8, 1]


def test_holm():
    assert holm([0.01, 0.04, NAN, 0.03, 0.9]) == same([0.04, 0.09, NAN, 0.09, 0.9])


def test_undefined_means():
    values = np.array([[1, 3, NAN], [NAN, NAN, NAN], [1, 2, 6]])
    found = mean_intervals(values, np.array([7, 7, 9]))
    assert found.value == same([2, NAN, 3])
    assert np.isnan(found.low).tolist() == [True, True, False]
    assert np.isnan(mean_intervals(np.zeros((2, 0)), np.zeros(0, int)).value).all()


def test_a_rate_of_zero_has_an_upper_limit():
    found = mean_intervals(np.zeros((1, 20)), np.arange(20), bounds=(0, 100))
    assert found.high[0] == pytest.approx(100 * stats.binomtest(0, 20).proportion_ci().high)


def test_the_front_keeps_ties_and_drops_gaps():
    front = on_front(np.array([1, 1, 2, 3, 3, NAN]), np.array([0.5, 0.5, 0.5, 0.9, NAN, 1]))
    assert front.tolist() == [True, True, False, True, False, False]
