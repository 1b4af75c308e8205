import csv
import random

import pyarrow as pa
import pytest
import typer
from sklearn.metrics import cohen_kappa_score
from typer.testing import CliRunner

from evaluator.analysis.agree import agree
from evaluator.cli import agree as cli
from evaluator.core import InputError
from tests.aireg_results import answer, results

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

SCORES = {"ann": [1, 2, 4, 5, 3, 1], "bob": [2, 2, 5, 5, 3, 1], "bot": [2, 2, 4, 4, 5, 1]}
HEADER = "item,rater,score,kind"
LONG = [
    f"i{item},{rater},{score},{'model' if rater == 'bot' else 'human'}"
    for rater, scores in SCORES.items()
    for item, score in enumerate(scores)
]
WIDE = [f"i{item},{a},{b},{c}" for item, (a, b, c) in enumerate(zip(*SCORES.values(), strict=True))]


@pytest.fixture
def table(tmp_path):
    def write(*lines):
        path = tmp_path / "ratings.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return write


def command(*arguments):
    app = typer.Typer()
    app.command()(cli.agree)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def figures(source, **options):
    found = [figure for agreement in agree(source, **options) for figure in agreement.figures]
    assert all(figure.note for figure in found if figure.value is None)
    return {(f.model, f.metric) + (f.group,) * (f.group != "all"): f for f in found}


def test_a_half_point_median_is_not_truncated(table):
    found = figures(table(HEADER, *LONG))
    assert found["bot", "mae"].value == pytest.approx(4 / 6)
    assert found["bot", "exact"].value == pytest.approx(100 * 2 / 6)


def test_long_shuffled_and_wide_tables_agree(table):
    expected = figures(table(HEADER, *LONG))
    shuffled = figures(table(HEADER, *random.Random(0).sample(LONG, len(LONG))))
    assert shuffled == expected
    assert figures(table("id,Ann,Bob,bot", *WIDE), reference=["Ann", "Bob"]) == expected


def test_any_integer_scale(table):
    a, b = [-3, -1, 0, 3, 3, 2], [-2, -2, 0, 3, 1, 3]
    found = figures(table("a,b", *map("{},{}".format, a, b)), reference=["a"])
    expected = cohen_kappa_score(a, b, labels=range(-3, 4), weights="quadratic")
    assert found["b", "kappa"].value == pytest.approx(expected)


def test_categories_take_the_majority_and_an_unweighted_kappa(table):
    path = table("a,b,m", "yes,Yes,yes", "no,no,maybe", "maybe,,maybe", "no,no,no", "yes,no,yes")
    found = figures(path, reference=["a", "b"], positive="maybe")
    assert found["m", "kappa"].n == 4
    assert found["m", "kappa"].value == pytest.approx(cohen_kappa_score(list("ynmn"), list("ymmn")))
    assert found["m", "f1"].value == pytest.approx(2 / 3)
    assert ("m", "mae") not in found


def test_gaps(table):
    found = figures(table(HEADER, *LONG[1:-1], "i5,bot,,model", "i6,bot,3,model"))
    assert (found["bot", "kappa"].n, found["bot", "kappa"].failed) == (5, 1)
    assert found["humans", "alpha"].n == 5


def test_a_mistyped_id_is_pointed_out(table):
    printed = command(table(HEADER, *LONG[:-1], "i55,bot,1,model")).stderr
    assert 'no reference: 1, such as "i55"' in printed


def test_constant_and_single_raters_give_reasons(table):
    constant = figures(table("a,b,m", "3,3,3", "3,3,3"), reference=["a", "b"])
    assert constant["m", "exact"].value == 100
    assert constant["m", "kappa"].note == constant["humans", "alpha"].note
    assert constant["m", "kappa"].note == "the scores do not vary"
    single = figures(table(HEADER, *LONG[:6]))
    assert single["humans", "alpha"].note == "no item was rated by two raters"


def test_clusters_are_resampled_whole(table):
    copies = [f"{copy}{line},{line[:2]}" for copy in "abc" for line in LONG]
    once = figures(table(HEADER, *LONG))["bot", "kappa"]
    thrice = figures(table(f"{HEADER},cluster", *copies))["bot", "kappa"]
    assert (thrice.low, thrice.high) == pytest.approx((once.low, once.high))


def test_filters_and_groups(table):
    lines = (f"{line},{'xy'[n // 3]},text" for n, line in enumerate(WIDE))
    path = table("item,ann,bob,bot,Part,Notes", *lines)
    options = {"reference": ["ann", "bob"], "without": ["Notes"]}
    grouped = figures(path, group_by=["Part"], **options)
    assert grouped["bot", "bias", "part=x"].value == 0
    filtered = figures(path, raters=["ann"], where={"part": ["x"]}, **options)
    assert filtered["bot", "bias"].value == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("line", "options", "message"),
    [
        ("i0,ann,1,human", {}, 'row 20: "ann" already rated item "i0" in row 2'),
        ("i9,ann,6,human", {"scale": (1, 5)}, "row 20: .* outside the scale of 1 to 5"),
        ("i9,ann,99,human", {}, "row 20: .* far from the other scores"),
        ("i9,ann,four,human", {}, "row 20: .* not a number"),
        ("i9,ann,N/A,human", {}, "row 20: .* Leave a gap empty"),
        ("i9,ann,1,model", {}, 'row 20: "ann" is a model here, but a human in row 2'),
        ("i9,cat,1,llm", {}, "row 20: .* Write human or model"),
        (",ann,1,human", {}, 'row 20: "item" is empty'),
        ("", {"raters": ["anne"]}, 'Did you mean "ann"'),
        ("", {"without": ["ann", "bob"]}, "no human rater"),
        ("", {"where": {"item": ["i77"]}}, 'no item has "item=i77"'),
        ("", {"group_by": ["topic"]}, 'no column "topic"'),
        ("", {"epsilon": float("nan")}, "--epsilon"),
        ("", {"positive": "9"}, "from 1 to 5"),
    ],
)
def test_bad_input_names_its_cause(table, line, options, message):
    with pytest.raises(InputError, match=message):
        agree(table(HEADER, *LONG, line), **options)


def test_bad_wide_tables(table, tmp_path):
    with pytest.raises(InputError, match="--reference"):
        agree(table("item,ann,bob,bot", *WIDE))
    with pytest.raises(InputError, match='row 8: item "i0" is also in row 2'):
        agree(table("item,ann,bob,bot", *WIDE, WIDE[0]), reference=["ann"])
    with pytest.raises(InputError, match="neither a scored run"):
        agree(tmp_path)


def run_of(folder, table):
    (folder / "results").mkdir()
    with pa.ipc.new_stream(str(folder / "results/suite.arrow"), table.schema) as stream:
        stream.write_table(table)
    return folder


def test_a_run_of_aireg(tmp_path, table):
    rows = [
        answer("bot", f"i{item}", bot, {"ann": ann, "bob": bob})
        for item, (ann, bob, bot) in enumerate(zip(*SCORES.values(), strict=True))
    ]
    ours, expected = figures(run_of(tmp_path, results(rows))), figures(table(HEADER, *LONG))
    assert {key: f.value for key, f in ours.items()} == {k: f.value for k, f in expected.items()}


def test_the_judges_of_a_run(tmp_path):
    rows = [
        {"model": model, "item": f"i{n}", "variant": "", "draw": 0}
        | {"judge": judge, "score": 20.0 * n + kindness}
        for judge, kindness in (("strict", 0), ("kind", 10))
        for model in "ab"
        for n in range(5)
    ]
    rows[-1]["score"] = None
    found = figures(run_of(tmp_path, pa.Table.from_pylist(rows)))
    bias = found["kind", "bias"]
    assert (bias.judge, bias.value, bias.n, bias.failed) == ("strict", 10, 9, 1)
    assert 0.9 < found["judges", "alpha"].value < 1
    assert "strict" in command(tmp_path, "--pairwise").stdout


def test_the_command_writes_scores_csv_and_keeps_names_as_text(table, tmp_path):
    path, out = table("item,ann,bob,=[red]bot", *WIDE), tmp_path / "out.csv"
    printed = command(path, "--reference", "ann", "bob", "--pairwise", "--csv", out).stdout
    assert "=[red]bot" in printed
    header, first, *_ = csv.reader(out.read_text().splitlines())
    assert ",".join(header) == "suite,model,variant,judge,group,metric,value,low,high,n,failed"
    assert first[:6] == ["ratings", "'=[red]bot", "", "", "all", "kappa"]
    with pytest.raises(InputError, match="overwrite"):
        command(path, "--reference", "ann", "--csv", path)
