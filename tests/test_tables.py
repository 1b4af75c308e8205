import csv
import json
import subprocess
import sys
import zipfile
from datetime import datetime
from io import StringIO

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from evaluator.core import InputError
from evaluator.tables import Row, column_name, limits, read_hub_table, read_table
from tests.conftest import ROOT

KNOWN = ("id", "question", "must_include", "score")
RECORDS = [
    {"id": "007", "question": 'Is a "café", or bar; fine?', "must_include": "a\nb", "score": 4.0},
    {"id": "8", "question": "谁负责?", "must_include": "c", "score": 2.5},
]
FORMATS = ["csv", "tsv", "xlsx", "jsonl", "json", "yaml", "parquet", "arrow", "feather"]
PLAIN = [{"id": "007", "score": "4"}, {"id": "8", "score": "2"}]


def save(folder, suffix, records):
    path = folder / f"items.{suffix}"
    grid = [list(records[0]), *(list(record.values()) for record in records)]
    if suffix in ("csv", "tsv"):
        path.write_bytes(delimited(grid, "," if suffix == "csv" else "\t").encode())
    elif suffix == "xlsx":
        workbook(folder, Sheet=grid)
    elif suffix == "jsonl":
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
    elif suffix == "json":
        path.write_text(json.dumps(records, indent=2))
    elif suffix == "yaml":
        path.write_text(yaml.safe_dump(records, sort_keys=False))
    elif suffix == "parquet":
        pq.write_table(pa.Table.from_pylist(records), path)
    else:
        table = pa.Table.from_pylist(records)
        with (pa.ipc.new_stream if suffix == "arrow" else pa.ipc.new_file)(path, table.schema) as w:
            w.write_table(table)
    return path


def delimited(grid, delimiter, ending="\r\n"):
    text = StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(grid)
    return text.getvalue()


def workbook(folder, edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, grid in sheets.items():
        sheet = book.create_sheet(title)
        for row in grid:
            sheet.append(row)
    if edit:
        edit(book)
    book.save(folder / "items.xlsx")
    return folder / "items.xlsx"


def rewrite_sheet(path, old, new):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    assert old in members[sheet]
    members[sheet] = members[sheet].replace(old, new)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def typed(folder, suffix, content):
    path = folder / f"items.{suffix}"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def texts(path, known=KNOWN, **options):
    rows = read_table(path, known, **options).rows
    return [{column: row.text(column) for column in row.cells} for row in rows]


def refusal(path, **options):
    with pytest.raises(InputError) as caught:
        read_table(path, KNOWN, **options)
    message = str(caught.value)
    assert message.startswith(str(path)) and "\n" not in message
    return message


def cell(value):
    return Row("items.csv, row 2", {"x": value})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_rows(folder, suffix):
    table = read_table(save(folder, suffix, RECORDS))
    assert table.columns == KNOWN
    assert [
        (row.text("id"), row.text("question"), row.entries("must_include"), row.number("score"))
        for row in table.rows
    ] == [("007", RECORDS[0]["question"], ["a", "b"], 4), ("8", "谁负责?", ["c"], 2.5)]


@pytest.mark.parametrize("known", [KNOWN, ()])
@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        ("csv", "\ufeffid;score\r\n007;4\r\n8;2\r\n"),
        ("csv", "sep=;\nid;score\n007;4\n8;2"),
        ("CSV", "id\tscore\r007\t4\r8\t2"),
        ("csv", ' ID , "Score"\n007, 4\n\n,\n8, "2"\n'),
        ("csv", "Ratings, round 2;\n;\nid;score\n007;4\n8;2\n"),
        ("csv", "Ratings\n\nid,score,,\n007,4,,\n8,2\n"),
        ("csv", ",id,score\n0,007,4\n1,8,2\n"),
        ("csv", "id,score\n007,4\nid,score\n8,2\n"),
        ("json", '{"id": "007", "score": 4}\n{"id": 8, "score": 2.0}'),
        ("json", '{"items": [{"id": "007", "score": 4}, {"id": 8, "score": 2, "x": NaN}]}'),
        (
            "jsonl",
            '\ufeff{"ID": "007",\r\n "score": 4}\r\n\r\n{}\n{"id": 8, "score": 2, "x": null}',
        ),
        ("yaml", "- {id: 007, score: 4}\n- {id: 8, score: 2.0, x: }"),
    ],
)
def test_files_as_people_save_them(folder, suffix, content, known):
    assert texts(typed(folder, suffix, content), known) == PLAIN


def test_decimal_commas_do_not_pass_for_the_delimiter(folder):
    table = read_table(typed(folder, "csv", "a;b\n4,0;2,5\n1,5;3,0\n"))
    assert [row.number("b") for row in table.rows] == [2.5, 3]


def test_a_known_word_among_the_data_is_no_header(folder):
    assert len(texts(typed(folder, "csv", "name,kind\na,essay\nb,question\nc,essay"))) == 3


def test_yaml_scalars_stay_as_typed(folder):
    path = typed(folder, "yaml", "- {a: 010, b: no, c: 1.10, d: 9:30, e: [4, true, 2024-01-02]}")
    cells = {"a": "010", "b": "no", "c": "1.10", "d": "9:30", "e": [4, True, "2024-01-02"]}
    assert read_table(path).rows[0].cells == cells


def test_one_json_line_with_a_list_of_objects_is_one_row(folder):
    path = typed(folder, "jsonl", '{"messages": [{"role": "user"}, {"role": "assistant"}]}')
    [row] = read_table(path, ["messages"]).rows
    assert len(row.data("messages")) == 2


def test_rows_carry_the_number_that_the_user_sees(folder):
    for path, place in [
        (typed(folder, "csv", 'Title\n\nid,question\n1,"a\nb"\n\n2,c'), "row 6"),
        (typed(folder, "jsonl", '{"id": 1}\n\n{"id": 2}'), "line 3"),
        (typed(folder, "json", '[{"id": 1}, {"id": 2}]'), "entry 2"),
        (workbook(folder, A=[], B=[[], [None, "id"], [], [None, 2]]), 'sheet "B", row 4'),
    ]:
        assert read_table(path, KNOWN).rows[-1].where == f"{path}, {place}"


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        ("csv", "", "empty"),
        ("csv", ",,\n\n", "every cell is empty"),
        ("csv", "id\ncafé".encode("cp1252"), "line 2: not UTF-8"),
        ("csv", "id\n1".encode("utf-16"), "not UTF-8"),
        ("csv", "id\n1".encode("utf-16-le"), "not UTF-8"),
        ("csv", "id,Score,score \n1,2,3", 'row 1: two columns are named "score"'),
        ("csv", "id,score\n1,4,0", "row 2: 3 cells, but the header has 2"),
        ("csv", "id,score,question\n1,4,5,", "row 2: 4 cells"),
        ("csv", "id,score\n1,4\n2", "row 3: 1 cell"),
        ("csv", "id,,score\n1,x,4", "column 2, which has no heading"),
        ("csv", 'id,question\n1,"open\n2,next', "row 2: a double quote is not closed"),
        ("csv", 'id,question\n1,"open\n2,"next"', "row 2: a double quote is not closed"),
        ("csv", "id,score\n1,4\n2,3\nTotal,7", 'row 4: "Total" looks like a summary'),
        ("jsonl", '{"id": 1}\n{"id": 2\n{"id": 3}', "line 2: not valid JSON"),
        ("jsonl", '{"id": 1, "id": 2}', '"id" is given twice'),
        ("jsonl", '{"id": 1, "ID": 2}', "two columns"),
        ("jsonl", '{"id": 1}\n{"x": [{"y": "\\ud83d"}]}', 'line 2: "\\ud83d" is half of a'),
        ("jsonl", '{"id": 1}\n[1]', "is not a row"),
        ("jsonl", " \n", "no rows"),
        ("json", '"text"', "no rows"),
        pytest.param("json", '{"id": ' + "9" * 5000 + "}", "digits", id="long-number"),
        pytest.param("json", "[" * 100_000, "nested deeper", id="very-deep"),
        pytest.param("json", '{"x":' + "[" * 40 + "]" * 40 + "}", "nested deeper", id="deep"),
        ("yaml", "- &a {id: *a}", "nested deeper"),
        ("xlsx", "id,score", "not really .xlsx"),
        ("parquet", "id,score", "not Parquet"),
        ("arrow", "id,score", "not Arrow"),
        ("xls", "old", ".xlsx"),
    ],
)
def test_faults_name_their_cause(folder, suffix, content, cause):
    assert cause in refusal(typed(folder, suffix, content))


def test_paths_that_are_not_files(folder):
    assert "No such file" in refusal(folder / "absent.csv")
    assert "not a file" in refusal(folder)


def test_a_missing_column_points_at_its_misspelling(folder):
    table = read_table(typed(folder, "csv", "id,qestion\n1,a"))
    table.require("id")
    with pytest.raises(InputError, match=r'no column "question".*rename "qestion"'):
        table.require("id", "question")


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_ROWS", 1), ("MAX_COLUMNS", 3), ("MAX_BYTES", 50)]
)
def test_limits(folder, monkeypatch, suffix, limit, value):
    monkeypatch.setattr(limits, limit, value)
    assert "the limit" in refusal(save(folder, suffix, RECORDS))


def test_small_files_that_unpack_to_too_much(folder, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    monkeypatch.setattr(limits, "MAX_VALUES", 10_000)
    book = save(folder, "xlsx", PLAIN)
    rewrite_sheet(book, b"<sheetData>", b"<sheetData>" + b" " * 2**21)
    assert "unpacked" in refusal(book)
    assert "unpacked" in refusal(save(folder, "parquet", [{"id": "x" * 2000}] * 2000))
    levels = "".join(f"  k{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
    assert "10,000 values" in refusal(typed(folder, "yaml", f"- k0: &a0 x\n{levels}"))


def test_a_long_cell_is_read_whole(folder):
    records = [{"id": "1", "question": "word,\n" * 400_000 + "end"}]
    assert texts(save(folder, "csv", records)) == records


def test_the_sheet_is_found_by_its_headings_or_named(folder):
    grid = [["id", "score"], ["007", 4], [8, 2.0]]
    path = workbook(folder, Notes=[["Read me"], ["#N/A"]], Ratings=grid)
    assert texts(path) == texts(path, (), sheet="ratings") == PLAIN
    assert 'Its sheets are "Notes", "Ratings"' in refusal(path, sheet="Other")
    assert 'sheets "A", "B"' in refusal(workbook(folder, A=grid, B=grid))
    hidden = workbook(folder, lambda b: setattr(b["B"], "sheet_state", "hidden"), A=grid, B=grid)
    assert texts(hidden) == PLAIN
    assert "only an .xlsx" in refusal(save(folder, "csv", PLAIN), sheet="A")


def test_a_workbook_is_read_as_it_is_shown(folder):
    def edit(book):
        book["A"]["A2"].number_format = "000"
        book["A"].merge_cells("A2:A3")

    grid = [["id", "question"], [7, "a_x000D_\nb"], [None, datetime(2024, 1, 2)], [None, True]]
    assert texts(workbook(folder, edit, A=grid)) == [
        {"id": "007", "question": "a\nb"},
        {"id": "007", "question": "2024-01-02"},
        {"question": "true"},
    ]


def test_rows_beyond_the_declared_range_are_kept(folder):
    path = save(folder, "xlsx", PLAIN)
    rewrite_sheet(path, b'ref="A1:B3"', b'ref="A1:A1"')
    assert texts(path) == PLAIN


def test_formulas_need_a_saved_result(folder):
    grid = [["id", "score"], [1, "=2+2"]]
    path = workbook(folder, A=grid)
    assert "cell B2: a formula with no saved result" in refusal(path)
    rewrite_sheet(path, b"<v></v>", b"<v>4</v>")
    assert texts(path) == [{"id": "1", "score": "4"}]
    rewrite_sheet(workbook(folder, A=grid), b'r="B2"', b'r="B2" t="str"')
    assert texts(path) == [{"id": "1"}]
    assert 'B2: the error "#DIV/0!"' in refusal(workbook(folder, A=[grid[0], [1, "#DIV/0!"]]))


@pytest.mark.parametrize(
    ("getter", "value", "expected"),
    [
        ("text", 7.0, "7"),
        ("text", " a\r\nb ", "a\nb"),
        ("text", None, ""),
        *(("number", text, 4) for text in ("4,0", "4.", "+4", "4e0", "４．０", 4)),
        ("number", "−0,125", -0.125),
        ("number", None, None),
        *(("flag", text, True) for text in ("TRUE", "Yes", "x", 1.0, True)),
        *(("flag", text, False) for text in ("false", "N", 0, False)),
        ("flag", None, None),
        ("entries", "a, b\n\n c\r\n", ["a, b", "c"]),
        ("entries", '["a\\nb", 4, ""]', ["a\nb", "4"]),
        ("entries", "[1] Cites it\n[Art. 9] Warns", ["[1] Cites it", "[Art. 9] Warns"]),
        ("entries", ["a", None, 4.0], ["a", "4"]),
        ("entries", "[]", []),
        ("entries", None, []),
        ("data", '[{"a": 1}]', [{"a": 1}]),
        ("data", {"a": 1}, {"a": 1}),
        ("data", None, None),
    ],
)
def test_getters(getter, value, expected):
    assert getattr(cell(value), getter)("x") == expected


@pytest.mark.parametrize(
    ("getter", "value", "cause"),
    [
        ("text", ["a"], "a list"),
        ("number", "1,234", "1234 or 1.234"),
        *(("number", v, "not a number") for v in ("nan", "1e999", "1_0", "4/5", "1,2,3", True)),
        ("flag", "maybe", "true or false"),
        ("entries", "['a', 'b']", "double quotes"),
        ("entries", '["a", "b"', "not valid JSON"),
        ("entries", [{"a": 1}], "a mapping"),
        ("data", "{oops", "not valid JSON"),
        ("data", '["\\udc00"]', "surrogate"),
    ],
)
def test_getters_name_the_row_the_column_and_the_cause(getter, value, cause):
    with pytest.raises(InputError, match=rf'^items.csv, row 2. "x".*{cause}'):
        getattr(cell(value), getter)("x")


def test_column_names():
    names = {column_name(text) for text in (" Must Include", "must-include\n", "MUST\xa0 include")}
    assert names == {"must_include"}


def test_hub_data_sets(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    source = tmp_path / "ratings"
    source.mkdir()
    scores = datasets.ClassLabel(names=["2", "4"])
    features = datasets.Features({"ID": datasets.Value("string"), "score": scores})
    data = datasets.Dataset.from_dict({"ID": ["007", "8"], "score": [1, 0]}, features)
    data.to_parquet(source / "test.parquet")
    assert [row.cells for row in read_hub_table(str(source)).rows] == PLAIN
    assert texts(source / "test.parquet") == PLAIN

    data.select([0]).to_parquet(source / "train.parquet")
    assert len(read_hub_table(f"{source}:train").rows) == 1
    assert len(read_hub_table(f"{source}:default:test").rows) == 2
    for name, cause in [("", "ratings:train"), (":dev", "its splits"), (":a:b:c", "owner/name")]:
        with pytest.raises(InputError, match=cause):
            read_hub_table(f"{source}{name}")
    (tmp_path / "nothing").mkdir()
    with pytest.raises(InputError, match="cannot load"):
        read_hub_table(str(tmp_path / "nothing"))

    (tmp_path / "nothing/test.csv").write_text("ID,score\n007,4\n8,2\n9,None\n")
    rows = [row.cells for row in read_hub_table(str(tmp_path / "nothing")).rows]
    assert rows == [*PLAIN, {"id": "9", "score": "None"}]


def test_importing_the_reader_loads_no_heavy_library():
    code = "import sys, evaluator.tables.documents; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert not {"openpyxl", "datasets", "pyarrow", "pypdf", "docx"} & set(loaded)


PROPERTY = settings(max_examples=150, deadline=None, database=None)
AWKWARD = st.text(
    st.sampled_from(",;\t|\"'\n 07") | st.characters(categories=["L", "N", "P", "Zs"]), max_size=12
).map(str.strip)
ROWS = st.lists(
    st.builds(lambda n, text: {"id": f"{n:03}", "question": text}, st.integers(0, 99), AWKWARD),
    min_size=1,
    max_size=5,
)


def without_empty_cells(records):
    return [{column: text for column, text in record.items() if text} for record in records]


@seed(1)
@PROPERTY
@given(st.sampled_from(FORMATS), ROWS)
def test_any_text_survives_every_format(folder, suffix, records):
    assert texts(save(folder, suffix, records)) == without_empty_cells(records)


@seed(2)
@PROPERTY
@given(
    records=ROWS,
    delimiter=st.sampled_from(",;\t|"),
    ending=st.sampled_from(["\n", "\r\n"]),
    mark=st.sampled_from(["", "\ufeff"]),
    hint=st.booleans(),
    title=st.sampled_from([[], [["Round 2, final; checked"]], [["Saved", "today"], []]]),
    heading=st.sampled_from([str.upper, str.title, " {} ".format]),
    gap=st.sampled_from([[], [[]], [["", ""]]]),
)
def test_how_a_csv_is_saved_changes_nothing(
    folder, records, delimiter, ending, mark, hint, title, heading, gap
):
    grid = [*title, list(map(heading, records[0]))]
    for record in records:
        grid += [*gap, list(record.values())]
    content = mark + f"sep={delimiter}{ending}" * hint + delimited(grid, delimiter, ending)
    assert texts(typed(folder, "csv", content)) == without_empty_cells(records)


@seed(3)
@PROPERTY
@given(st.sampled_from(FORMATS), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6))
def test_a_damaged_file_is_read_or_refused_in_one_line(folder, suffix, share, removed, added):
    content = save(folder, suffix, RECORDS).read_bytes()
    start = int(share * len(content))
    path = typed(folder, suffix, content[:start] + added + content[start + removed :])
    try:
        table = read_table(path, KNOWN)
    except InputError as error:
        assert str(error).startswith(str(path)) and "\n" not in str(error)
    else:
        assert all(row.cells and set(row.cells) <= set(table.columns) for row in table.rows)


@seed(4)
@PROPERTY
@given(st.integers(-(10**6), 10**6), st.sampled_from(".,"))
def test_either_decimal_mark_gives_the_number(hundredths, mark):
    assert cell(f"{hundredths / 100:.2f}".replace(".", mark)).number("x") == hundredths / 100
