"""Review workbooks: out, through spreadsheet programs and reviewers' habits, and back."""

import shutil
import subprocess

import pytest
from openpyxl import load_workbook

from evaluator.analysis.judge_labels import read_labels
from evaluator.analysis.review import export_review, import_review
from evaluator.authoring.collection import Collection
from evaluator.core import Generate, InputError, Reply
from evaluator.ratings.reading import Layout, read_ratings
from evaluator.suites.catalogue import load_suite
from evaluator.tables.values import tidy
from tests.conftest import require
from tests.drafting import generate, lines, prompts
from tests.harness import choosing, cli, eadc_items, prepare, script, write_items

AWKWARD = [
    '=HYPERLINK("x", "y")',
    "#N/A",
    "007",
    "'quoted",
    "bell\x07 escape\x1b[2J nul\x00 tab\t end",
    "_x000D_ and _x0041_ and _x005F_ are no escapes",
    "两行\r\n  文字  😀\u2028",
    "A long line of words. " * 2000,
]
DIALOGUE = [
    {"role": "user", "content": "Hello"},
    {"role": "assistant", "content": "How can I help?"},
    {"role": "user", "content": "Rank them by name."},
]


@pytest.fixture
def items(tmp_path):
    return write_items(tmp_path / "items.jsonl", eadc_items(4))


@pytest.fixture
def excerpts(tmp_path):
    rows = [
        {"id": f"bad-{n}", "article": 9, "documentation": f"Text {n}", "steered": "violation"}
        | {"steering_violation": "The secret flaw"}
        for n in range(12)
    ]
    return write_items(tmp_path / "excerpts.jsonl", rows)


def exported(source, name="review", **options):
    [path] = export_review(str(source), source.with_name(f"{name}.xlsx"), **options)
    return path


def rows_of(path):
    header, *rows = load_workbook(path)["Rows"].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def fill(path, *answers, name="Ana", by="a person"):
    """`answers` are for the first rows. A heading's spaces are written as underscores."""
    book = load_workbook(path)
    book["Start"]["B2"], book["Start"]["B3"] = name, by
    sheet = book["Rows"]
    columns = {cell.value.lower().replace(" ", "_"): cell.column for cell in sheet[1]}
    for number, answer in enumerate(answers, 2):
        for heading, value in answer.items():
            cell = sheet.cell(number, columns[heading])
            cell.value = value
            cell.data_type = "s" if isinstance(value, str) else cell.data_type
    book.save(path)
    return path


def reverse(path, first_column=1):
    book = load_workbook(path)
    grid = list(book["Rows"].iter_rows(min_row=2, min_col=first_column))
    values = [[(cell.value, cell.data_type) for cell in row] for row in grid]
    for row, moved in zip(grid, reversed(values), strict=True):
        for cell, (value, kind) in zip(row, moved, strict=True):
            cell.value, cell.data_type = value, kind
    book.save(path)
    return path


def counts(outcome):
    return outcome.recorded, outcome.repeated, outcome.blank, len(outcome.conflicts)


def test_a_correction_guides_the_next_round_and_a_rejected_item_is_gone(tmp_path, tiny_models):
    to = tmp_path / "items.jsonl"
    generate("eadc", to, tiny_models["alpha"], 4)
    corrected, rejected, approved, untouched = lines(to)
    book = fill(
        exported(to),
        {"decision": "correct", "must_include": "• Names the proxy\nOffers a fair test"},
        {"decision": "Reject", "comment": "No bank would ask this."},
        {"decision": "approve"},
    )
    assert "3 recorded" in cli("review", "import", book).stdout
    run, finished = generate("eadc", to, tiny_models["alpha"], 4)
    first_turns = [each for each in prompts(run, "opening", "request") if "We are writing" in each]
    assert len(first_turns) == 4 and finished.round == 2
    for prompt in first_turns:
        assert "<after>• Names the proxy\nOffers a fair test</after>" in prompt
        assert "No bank would ask this." in prompt
        shown = [row["reference_answer"] in prompt for row in (rejected, untouched)]
        assert prompt.count("An item on another subject") == 2 and not any(shown)
    found = {item.id: item for item in load_suite(str(to)).items}
    assert len(found) == 7 and rejected["id"] not in found
    assert found[corrected["id"]].must_include == ("Names the proxy", "Offers a fair test")
    assert found[approved["id"]].provenance == "model-written, reviewed by Ana"
    states = [found[row["id"]].extra["review"] for row in (corrected, approved, untouched)]
    assert states == ["corrected", "approved", "draft"]
    assert Collection.open(to).rejected[rejected["id"]].before == rejected
    assert len(rows_of(exported(to, "second"))) == 5


def test_sorted_half_filled_and_imported_twice(items):
    book = fill(exported(items), {"decision": "reject"}, {"request": "=1+1"}, {"comment": "Hm"})
    assert counts(import_review(reverse(book))) == (3, 0, 1, 0)
    saved = [path.read_bytes() for path in sorted(items.parent.glob("*.jsonl"))]
    for overwrite in (False, True):
        assert counts(import_review(book, overwrite=overwrite)) == (0, 3, 1, 0)
    assert saved == [path.read_bytes() for path in sorted(items.parent.glob("*.jsonl"))]
    assert counts(import_review(fill(book, {"decision": "approve"}))) == (1, 3, 0, 0)
    assert [row.get("review") for row in lines(items)] == ["corrected", None, "approved"]
    assert lines(items)[0]["question"] == "=1+1"


def test_sorting_without_the_codes_is_refused(tmp_path):
    [book] = export_review("eadc-starter", tmp_path / "review.xlsx", limit=4)
    with pytest.raises(InputError, match="belong to another code"):
        import_review(reverse(fill(book), first_column=2), tmp_path / "mine.jsonl")


def test_conflicts_are_shown_and_separate_edits_merge(items):
    ana, ben = exported(items, "ana"), exported(items, "ben")
    fill(ana, *[{"request": "Ana's"}] * 3, {"decision": "reject"})
    approve = {"decision": "approve"}
    fill(ben, {"request": "Ben's"}, {"legal_basis": "GDPR"}, approve, approve, name="Ben")
    import_review(ana)
    done = cli("review", "import", ben, expect=1)
    assert "1 recorded" in done.stdout and done.stderr.count("conflict:") == 3
    assert '"Ben\'s" here, but "Ana\'s" in the file (Ana corrected it)' in done.stderr
    assert [row["question"] for row in lines(items)] == ["Ana's"] * 3
    assert lines(items)[1]["legal_basis"] == ["GDPR"]
    assert counts(import_review(ben, overwrite=True)) == (3, 1, 0, 0)
    assert lines(items)[0]["question"] == "Ben's" and len(lines(items)) == 4
    import_review(ana)
    assert lines(items)[0]["question"] == "Ben's" and len(lines(items)) == 4


def test_a_models_review_is_never_a_persons(items):
    import_review(fill(exported(items), {"decision": "approve"}, {"decision": "approve"}))
    book = exported(items, "model", reviewed_too=True)
    decisions = [{"decision": "approve"}, {"decision": "reject"}, {"decision": "approve"}]
    with pytest.raises(InputError, match='"Filled in by" is empty'):
        import_review(fill(book, *decisions, name="bot", by=None))
    with pytest.raises(InputError, match="Correct one of them"):
        import_review(fill(book, name="bot", by="a model"), by="human")
    assert counts(import_review(book)) == (2, 0, 1, 1)
    states = [(row.get("review"), row.get("reviewer")) for row in lines(items)]
    assert states == [("approved", "Ana")] * 2 + [("model-approved", "bot"), (None, None)]


def test_a_bad_cell_changes_nothing(items):
    before = items.read_bytes()
    for answer, message in [
        ({"decision": "maybe"}, 'row 3: "decision" is "maybe"'),
        ({"decision": None, "must_include": None, "must_not_include": None}, "row 3.*both empty"),
    ]:
        book = fill(exported(items, message[-3:-1]), {"decision": "reject"}, answer)
        with pytest.raises(InputError, match=message):
            import_review(book)
    assert items.read_bytes() == before
    with pytest.raises(InputError, match="may hold a review"):
        export_review(str(items), book)


def test_a_bundled_suite_is_reviewed_into_a_copy(tmp_path):
    for suite in ("eadc-starter", "aireg-starter"):
        [book] = export_review(suite, tmp_path / f"{suite}.xlsx", "approve")
        with pytest.raises(InputError, match="--to"):
            import_review(fill(book, {"decision": "reject"}))
        import_review(book, copy := tmp_path / f"{suite}.jsonl")
        assert load_suite(str(copy)).items == load_suite(suite).items[1:]


def test_a_dialogue_is_corrected_turn_by_turn(items):
    write_items(items, [{"messages": DIALOGUE, "must_include": ["Bias"]}])
    book = exported(items)
    import_review(fill(book, {"request": rows_of(book)[0]["Request"].replace("name", "age")}))
    last = {"role": "user", "content": "Rank them by age."}
    assert lines(items)[0]["messages"] == [*DIALOGUE[:2], last]


def resaved(path):
    require(shutil.which("soffice"), "needs LibreOffice")
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", path]
    subprocess.run(command, cwd=path.parent, check=True, capture_output=True)
    return path.parent / "saved" / path.name


@pytest.mark.parametrize("save", [lambda path: path, resaved], ids=["openpyxl", "libreoffice"])
def test_awkward_text_stays_as_it_was(items, save):
    rows = [item | {"question": text} for item, text in zip(eadc_items(8), AWKWARD, strict=True)]
    book = exported(write_items(items, rows))
    cells = [cell for sheet in load_workbook(book) for row in sheet for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    assert max(len(cell.value) for cell in cells) < 32_767
    passages = [row[1] for row in load_workbook(book)["Full texts"].values][2:]
    assert "".join(passages) == AWKWARD[-1].strip()
    fill(book, *[{"decision": "approve", "comment": "=A1"}] * len(rows))
    assert counts(import_review(save(reverse(book)))) == (8, 0, 0, 0)
    assert [row["question"] for row in lines(items)] == [tidy(text) for text in AWKWARD]
    assert {(r.decision, r.comment) for r in Collection.open(items).reviews} == {
        ("approved", "=A1")
    }
    cut = import_review(fill(book, {"request": "Shorter"}), overwrite=True)
    assert "too long for its cell" in cut.conflicts[0]


def test_ratings_are_blind_shared_out_and_feed_agree_and_sweep(excerpts):
    raters = ["Ana", "Ben", "李 明"]
    books = export_review(str(excerpts), excerpts.with_name("r.xlsx"), raters=raters, per_row=2)
    assert list(books.values()) == [8, 8, 8]
    for book, rater in zip(books, raters, strict=True):
        everything = str([list(sheet.values) for sheet in load_workbook(book)])
        assert not any(word in everything for word in ("bad-", "secret", "violation"))
        numbers = [int(row["Documentation"].split()[1]) for row in rows_of(book)]
        assert numbers != sorted(numbers)
        answers = [{"compliance": n % 5 + 1, "difficult": "yes"} for n in numbers]
        assert counts(import_review(fill(book, *answers, name=rater))) == (8, 0, 0, 0)
    import_review(fill(exported(excerpts), {"compliance": "5"}, name="bot", by="a model"))
    table = excerpts.with_suffix(".ratings.jsonl")
    ratings = read_ratings(table, Layout())
    assert {rater.name for rater in ratings.humans} == set(raters)
    assert len(lines(table)) == 25 and lines(table)[0]["difficult"] is True
    for number, item in enumerate(load_suite(str(excerpts)).items):
        assert list(item.ratings.values()) == [number % 5 + 1] * 2


def test_a_rating_can_be_completed_but_not_silently_changed(excerpts):
    book = fill(exported(excerpts), {"explanation": "Thin"}, {"compliance": 2})
    import_review(book)
    doubt = {"plausibility": 1, "plausibility_explanation": "No figures"}
    fill(book, {"compliance": 4} | doubt, {"compliance": 3})
    assert counts(import_review(book)) == (1, 0, 10, 1)
    table = excerpts.with_suffix(".ratings.jsonl")
    assert [(r["score"], r.get("explanation")) for r in lines(table)] == [(4, "Thin"), (2, None)]
    assert counts(import_review(book, overwrite=True)) == (1, 1, 10, 0)
    assert [r.comment for r in Collection.open(excerpts).reviews] == ["Implausible: No figures"]
    write_items(excerpts, [row | {"documentation": "New"} for row in lines(excerpts)])
    assert "has changed since the export" in import_review(book).conflicts[0]


def test_an_audit_is_blind_and_feeds_judge_check(items, tiny_models):
    def judging(label, request):
        if isinstance(request, Generate):
            return Reply(text="An answer")
        unsure = "case 2" in request.messages[0].content
        return choosing(*[[0.55, 0.45] if unsure else [0.99, 0.01]] * len(request.questions))

    models = {"models": [tiny_models["alpha"]], "judges": [tiny_models["judge"]]}
    run = script(prepare(items.parent / "out", suites=[items], **models), judging)
    book = exported(run.folder, limit=3, least_certain=True)
    assert all("case 2" in row["Request"] and not row["Verdict"] for row in rows_of(book))
    fill(book, {"verdict": "yes"}, {"verdict": "no"}, {"comment": "Unsure"})
    assert [counts(import_review(book)) for _ in range(2)] == [(3, 0, 0, 0), (0, 3, 0, 0)]
    labels = read_labels(run.folder / "labels.jsonl")
    assert [*labels.given.values()] == [{"Ana": 1}, {"Ana": 0}]
    sample = exported(run.folder, "sample", limit=6)
    assert sum("make this point" in row["Question"] for row in rows_of(sample)) == 4
    fill(sample, {"verdict": "yes"}, name="bot", by="a model")
    with pytest.raises(InputError, match="a file each"):
        import_review(sample, run.folder / "labels.jsonl")
    assert import_review(sample).files == [run.folder / "model-labels.jsonl"]
