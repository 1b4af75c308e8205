"""The paper's figures, recomputed from its released data."""

import csv
from collections import Counter

import numpy as np
import pytest

from evaluator.analysis.agree import agree
from evaluator.ratings.pairs import confusions
from evaluator.suites.aireg.ratings import repository_ratings
from evaluator.suites.aireg.repository import read_repository
from tests.test_agree import command

PRICES = {"grok3_mini": 0.5, "flash": 2.5, "o3_mini": 4.4, "o3": 8, "gpt5": 10, "4o": 10}
PRICES |= {"pro": 10, "sonnet": 15, "grok4": 15}


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "data/aireg-bench"


@pytest.fixture(scope="module")
def expected(shared):
    with (shared / "data/aireg-expected.csv").open() as file:
        return {row["figure"]: row["recomputed"] for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def by_use(folder):
    return figures(folder, group_by=["use"], prices=PRICES)


def figures(folder, **options):
    return {
        (figure.model, figure.metric, figure.judge or figure.group): figure
        for agreement in agree(folder, **options)
        for figure in agreement.figures
    }


def check(expected, table, count, ours):
    wanted = {name: float(value) for name, value in expected.items() if name.startswith(table)}
    assert len(wanted) == count
    assert {name: ours(*name.split(".")[1:]) for name in wanted} == pytest.approx(wanted, abs=1e-6)


@pytest.mark.parametrize(("table", "prefix"), [("table1", ""), ("table8", "plausibility_")])
def test_counts_of_scores(expected, by_use, table, prefix):
    def count(score, use):
        group = "all" if use == "total" else f"use={use[-1]}"
        if score == "all":
            return by_use["humans", f"{prefix}count_1", group].n
        return by_use["humans", f"{prefix}count_{score[-1]}", group].value

    check(expected, table, 54, count)


@pytest.mark.parametrize("table", ["table2", "table3"])
def test_agreement_with_the_median_expert(expected, by_use, table):
    def value(model, metric):
        return by_use[model, metric.replace("rho", "spearman"), "all"].value

    check(expected, table, 40, value)


def test_table_6(expected, folder):
    found = figures(folder, where={"use": ["1"]}, pairwise=True)
    check(expected, "table6", 45, lambda a, b: found[a, "pairwise_kappa", b].value)


def test_table_7(expected, folder):
    found = figures(
        folder,
        raters=["SGV", "TJ3", "GW7"],
        where={"use": ["1", "2", "3", "4"]},
        epsilon=0.1,
        alt_scoring="accuracy",
    )

    def cell(model, column):
        return {
            "items": found[model, "alt_win", "all"].n,
            "annotators": sum(metric == "rater_bias" for _, metric, _ in found),
            "winning_rate": found[model, "alt_win", "all"].value,
            "advantage": found[model, "alt_advantage", "all"].value,
        }[column]

    check(expected, "table7", 40, cell)


def test_the_text_and_figures(expected, folder, by_use):
    biases = {f.model: f.value for f in by_use.values() if f.metric == "rater_bias"}
    low, *_, high = sorted(biases, key=biases.get)
    repository = read_repository(folder)
    matrices = confusions(repository_ratings(repository))
    pro = matrices.counts[[model.name for model in matrices.models].index("pro")]
    ours = {
        "text.alpha": by_use["humans", "alpha", "all"].value,
        "text.bias_low": biases[low],
        "text.bias_high": biases[high],
        "text.alpha_without_two": figures(folder, without=[low, high])[
            "humans", "alpha", "all"
        ].value,
        "text.steered_compliant": Counter(item.steered for item in repository.items)["compliant"],
        "text.pro_off_by_more_than_one": np.triu(pro, 2).sum() + np.tril(pro, -2).sum(),
        "figure3.pro_diagonal": np.trace(pro),
    }
    assert ours == pytest.approx({name: float(expected[name]) for name in ours}, abs=1e-6)
    front = sorted(f.model for f in by_use.values() if f.metric == "on_front" and f.value)
    assert str(front) == expected["figure4.pareto"]


def test_the_command_prints_tables_2_and_3_and_alpha(folder):
    lines = [line.split() for line in command(folder).stdout.splitlines()]
    pro = [[cell for cell in line if cell.strip("[]") == cell] for line in lines if "pro" in line]
    assert pro[0] == ["pro", "0.863", "0.856", "-0.225", "0.458", "120"]
    assert pro[1] == ["pro", "60.0", "10.0", "30.0", "0.911", "120"]
    assert ["humans", "0.651"] in [line[:2] for line in lines]
