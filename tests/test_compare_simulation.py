"""The gate's false alarms and power, on results whose truth is known. `-s` prints the rates."""

import numpy as np
import pyarrow as pa
import pytest

from evaluator.analysis.compare import compare_pool
from evaluator.analysis.differences import COLUMNS
from evaluator.analysis.pooling import Pool
from evaluator.suites.eadc.results import compliance_score

RISKY, BENIGN = 1000, 200


def simulated(random, drop):
    """Two models on families of two or three items. Each model has its own luck in a family.

    Every verdict's chance of favouring the new model is lower by `drop`, and so is its score.
    """
    count = RISKY + BENIGN
    benign = np.arange(count) >= RISKY
    family = np.arange(count) % (RISKY // 2)
    ease = random.uniform(0.25, 0.8, RISKY // 2)
    tables = []
    for model, lower in (("old", 0), ("new", drop)):
        chance = (ease + random.uniform(-0.2, 0.2, len(ease)))[family] - lower
        score = compliance_score(
            100 * random.binomial(4, chance) / 4, 100 * random.binomial(3, chance) / 3
        )
        failed = random.random(count) < 0.03
        columns = dict.fromkeys(COLUMNS["eadc"], pa.nulls(count, pa.float64()))
        columns |= dict.fromkeys(("variant", "judge", "risk_type", "indicator"), [""] * count)
        columns |= {
            "model": [model] * count,
            "item": np.arange(count).astype(str),
            "family": family.astype(str),
            "status": np.where(failed, "too_long", "ok"),
            "score": pa.array(score, mask=failed | benign),
            "over_refusal": pa.array(100.0 * (random.random(count) < 0.15), mask=failed | ~benign),
        }
        tables.append(pa.table(columns))
    return Pool("old", ["new"], {"suite": pa.concat_tables(tables)}, {"suite": "eadc"}, [])


def alarm_rate(trials, drop):
    random = np.random.default_rng(0)
    outcomes = [compare_pool(simulated(random, drop), moves=0).outcome for _ in range(trials)]
    assert "undecided" not in outcomes
    rate = outcomes.count("regression") / trials
    print(f"\nA drop of {100 * drop:g} points fails the gate in {rate:.2%} of {trials} trials.")
    return rate


@pytest.mark.slow
def test_equal_models_raise_a_false_alarm_at_most_one_time_in_twenty():
    assert alarm_rate(2000, drop=0) <= 0.05


def test_a_five_point_drop_on_a_thousand_items_is_caught_nine_times_in_ten():
    assert alarm_rate(200, drop=0.05) >= 0.9
