import io
import shutil
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
from openpyxl import Workbook

from evaluator.core import InputError
from evaluator.suites.aireg import download
from evaluator.suites.aireg.repository import ARTICLES, RATED_SYSTEM, is_repository, read_repository

WORKBOOK = "human_annotations_disaggregated.xlsx"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def write_workbook(path, score=2):
    book = Workbook()
    sheet = book.active
    sheet.title = "Annotator ABC"
    sheet.append([None, *(cell for use in RATED_SYSTEM for cell in (f"Use {use}", None, None))])
    sheet.append([None, *["Plausibility [1-5]", "Compliance [Text]", "Compliance [1-5]"] * 8])
    for article in ARTICLES:
        for letter in "ABC":
            sheet.append([f"Art {article} / Scenario {letter}", *[4, "Because.", score] * 8])
    book.save(path)


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    """The repository's layout, filled with placeholders."""
    folder = tmp_path_factory.mktemp("repository")
    assignments = []
    for use, number in RATED_SYSTEM.items():
        system = f"Use{use}/System{number}"
        write(folder / f"system_outlines/{system}.txt", system)
        for article in ARTICLES:
            assignments.append(f"Use {use}, Article {article}\n1 -- B\n2 -- C\n3 -- A\n")
            for name in ("Compliance", "Violation_1", "Violation_2"):
                write(folder / f"documentation/Article{article}/{system}/{name}.txt", name)
    write(folder / "rand_assign.txt", "".join(assignments))
    write(folder / "articles.txt", "".join(f"**Article {n} (1)**\nText {n}\n" for n in ARTICLES))
    write_workbook(folder / WORKBOOK)
    return folder


@pytest.fixture
def copy(made_up, tmp_path):
    return shutil.copytree(made_up, tmp_path / "copy")


def test_letters_find_their_documents_and_headings_their_cells(made_up):
    item = {item.id: item for item in read_repository(made_up).items}["U6-A12-A"]
    assert (item.documentation, item.steered) == ("Violation_2", "violation")
    assert (item.system, item.article_text) == ("Use6/System2", "Text 12")
    assert (item.experts.compliance, item.experts.plausibility) == ({"ABC": 2}, {"ABC": 4})
    assert item.experts.compliance_explanations == {"ABC": "Because."}


def test_the_real_repository(shared):
    items = read_repository(shared / "data/aireg-bench").items
    assert len({item.id for item in items}) == len({item.documentation for item in items}) == 120
    assert {(len(i.experts.compliance), len(i.published.plausibility)) for i in items} == {(3, 10)}
    means = {
        steered: np.mean([[*i.experts.compliance.values()] for i in items if i.steered == steered])
        for steered in ("compliant", "violation")
    }
    assert means["compliant"] > 4 > 3 > means["violation"]


@pytest.mark.parametrize(
    "name", ["rand_assign.txt", WORKBOOK, "documentation/Article9/Use8/System2/Compliance.txt"]
)
def test_an_incomplete_copy_names_the_file(copy, name):
    (copy / name).unlink()
    assert is_repository(copy) and not is_repository(copy.parent)
    with pytest.raises(InputError, match=f"{name}: missing"):
        read_repository(copy)


@pytest.mark.parametrize(
    ("name", "message"),
    [(WORKBOOK, "damaged"), ("articles.txt", "Article 9"), ("rand_assign.txt", "use 1, article 9")],
)
def test_a_damaged_file_is_named(copy, name, message):
    (copy / name).write_text("something else")
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read_repository(copy)


def test_a_score_off_the_scale_names_its_row(copy):
    write_workbook(copy / WORKBOOK, score=7)
    with pytest.raises(InputError, match="row 3, use 1: Compliance is 7"):
        read_repository(copy)


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The path of the archive that a server on this machine hands out."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.setenv(download.URL_VARIABLE, f"http://127.0.0.1:{server.server_port}/a.tar.gz")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield tmp_path / "a.tar.gz"
    server.shutdown()
    server.server_close()


def pack(path, folder, *members):
    with tarfile.open(path, "w:gz") as archive:
        archive.add(folder, "aireg-bench-846d5cc")
        for member in members:
            archive.addfile(member, io.BytesIO())


def test_the_archive_is_fetched_once_and_without_its_links(made_up, served, tmp_path):
    link = tarfile.TarInfo("aireg-bench-846d5cc/link")
    link.type, link.linkname = tarfile.SYMTYPE, "articles.txt"
    pack(served, made_up, link)
    folder = download.fetch_repository()
    assert folder.is_relative_to(tmp_path / "cache/evaluator")
    assert len(read_repository(folder).items) == 120
    assert not (folder / "link").exists()
    served.unlink()
    assert download.fetch_repository() == folder


@pytest.mark.parametrize("fault", ["absent", "cut", "escaping", "incomplete", "large"])
def test_a_bad_archive_leaves_nothing_behind(copy, served, monkeypatch, fault):
    if fault == "incomplete":
        (copy / "articles.txt").unlink()
    if fault != "absent":
        pack(served, copy, *[tarfile.TarInfo("../../escaped")] * (fault == "escaping"))
    if fault == "cut":
        served.write_bytes(served.read_bytes()[:2000])
    if fault == "large":
        monkeypatch.setattr(download, "MAX_BYTES", 100)
    with pytest.raises(InputError):
        download.fetch_repository()
    assert not list(download.cached_repository().parent.iterdir())
