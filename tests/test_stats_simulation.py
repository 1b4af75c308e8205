"""Intervals and tests on simulated data, whose truth is known. `pytest -s` prints the rates."""

import numpy as np
import pytest

from evaluator.stats.kappa import kappa, kappa_differences, kappa_intervals, rank_kappas
from evaluator.stats.means import mean_intervals, paired_differences, rank_means

TRIALS = 4000


@pytest.fixture
def random():
    return np.random.default_rng(0)


def rate(name, happened):
    print(f"\n{name}: {100 * np.mean(happened):.1f}%")
    return 100 * np.mean(happened)


def families(random, count):
    return np.repeat(np.arange(count), random.integers(1, 6, count))


def rubric_scores(random, ease):
    """0 to 100, in steps of 25."""
    return 25.0 * random.binomial(4, ease)


def experts(random, trials, clusters):
    typical = random.integers(1, 6, (trials, clusters.max() + 1))[:, clusters]
    return np.clip(typical + random.integers(-1, 2, typical.shape), 1, 5) * 1.0


def assessor(random, reference, clusters, noise=0.7):
    shared = random.normal(0.3, noise, (len(reference), clusters.max() + 1))[:, clusters]
    return np.clip(reference + np.rint(shared + random.normal(0, noise, reference.shape)), 1, 5)


@pytest.mark.parametrize("count", [20, 30, 200])
def test_intervals_cover_the_truth(random, count):
    clusters = families(random, count)
    ease = random.beta(3, 1, (TRIALS, count))[:, clusters]
    happens = random.random(ease.shape) < random.beta(1, 2, (TRIALS, count))[:, clusters]
    reference, many = experts(random, TRIALS, clusters), np.arange(400_000)
    population = experts(random, 1, many)
    cases = {
        "skewed score": (mean_intervals(rubric_scores(random, ease), clusters), 75),
        "rate": (mean_intervals(100.0 * happens, clusters, bounds=(0, 100)), 100 / 3),
        "difference": (
            paired_differences(
                rubric_scores(random, 0.9 * ease), rubric_scores(random, ease), clusters
            ),
            -7.5,
        ),
        "kappa": (
            kappa_intervals(assessor(random, reference, clusters), reference, clusters),
            kappa(assessor(random, population, many), population),
        ),
    }
    for name, (found, truth) in cases.items():
        covered = (found.low <= truth) & (truth <= found.high)
        assert 93 <= rate(f"{name}, {count} families, covered", covered) <= 97


def test_equal_models_rarely_differ_and_a_five_point_drop_is_caught(random):
    clusters = np.arange(1000) // 2
    ease = random.beta(1, 1, (TRIALS, 500))[:, clusters]
    baseline = rubric_scores(random, ease)
    equal = paired_differences(rubric_scores(random, ease), baseline, clusters)
    worse = paired_differences(rubric_scores(random, 0.9 * ease), baseline, clusters)
    assert worse.value.mean() == pytest.approx(-5, abs=0.1)
    # A test at the 5% level sits at 5%, give or take two standard errors of the simulation.
    assert rate("two-sided alarm", equal.p_two_sided <= 0.05) <= 5.7
    assert rate("called worse", (equal.p_two_sided <= 0.05) & (equal.value < 0)) <= 5
    assert rate("caught, as the least of four tests", 4 * worse.p_lower <= 0.05) >= 90


def test_equal_kappas_rarely_differ(random):
    clusters = np.arange(120) // 3
    reference = experts(random, TRIALS, clusters)
    first, second = (assessor(random, reference, clusters) for _ in range(2))
    found = kappa_differences(first, second, reference, clusters)
    assert rate("kappa alarm", found.p_two_sided <= 0.05) <= 5


def test_equal_models_share_every_rank(random):
    clusters = np.arange(100) // 2
    split = []
    for ease in random.beta(1, 1, (1000, 50))[:, clusters]:
        ranks = rank_means(rubric_scores(random, np.tile(ease, (8, 1))), clusters)
        split.append(ranks.beats.any())
    assert rate("any of eight equal models told apart", split) <= 5


def test_24_models_can_all_be_told_apart(random):
    values = np.arange(25.0)[:, None] + random.normal(0, 2, (25, 1000))
    values[24] = np.nan
    ranks = rank_means(values, np.arange(1000))
    assert ranks.best[:24].tolist() == ranks.worst[:24].tolist() == list(range(24, 0, -1))
    assert np.isnan(ranks.best[24])


def test_kappas_are_ranked_with_ties(random):
    items = np.arange(300)
    reference = experts(random, 1, items)
    good, bad = (assessor(random, reference, items, noise)[0] for noise in (0.4, 2))
    ranks = rank_kappas(np.stack([bad, good, good]), reference[0], items)
    assert (ranks.best.tolist(), ranks.worst.tolist()) == ([3, 1, 1], [3, 2, 2])
