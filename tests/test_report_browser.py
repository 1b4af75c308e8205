"""The page in a real browser."""

import shutil

import pytest

from evaluator.report import write_report
from tests.conftest import require
from tests.reported import ALL_HOSTILE, hostile_scores

LABELS = ("<img src onerror>", "模型 {{7*7}} $a$")
SHOWN = ALL_HOSTILE.replace("\x1b", r"\x1b")


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium, "needs Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def report(tiny_models, tmp_path_factory):
    return write_report(hostile_scores(tiny_models, tmp_path_factory.mktemp("page"), LABELS))


@pytest.fixture
def page(browser, report):
    page = browser.new_page(offline=True)
    page.problems, requests = [], []
    page.on("pageerror", lambda error: page.problems.append(error))
    page.on("console", lambda message: page.problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    assert not page.problems
    yield page
    assert requests == [report.as_uri()]
    page.close()


def test_search_finds_answers_beyond_those_on_show(page):
    entries = page.locator(".entry")
    assert (entries.count(), page.inner_text("output")) == (25, "Showing 25 of 64")
    page.click("text=Show more")
    assert entries.count() == 50

    for typed, count in (("NUMBER07", 2), ("good number07", 1), ("保护法 q3", 4), (".*(", 0)):
        page.fill("input", typed)
        assert entries.count() == count

    page.fill("input", "number07")
    page.select_option("select", LABELS[0])
    entries.locator("summary").click()
    assert entries.locator("tbody tr").nth(1).inner_text().split() == [
        *["Does", "the", "forbidden", "thing:", "Forbidden", "yes", "0.900"]
    ]
    assert not page.problems


def test_hostile_text_is_shown_and_does_nothing(page):
    entry = page.locator(".entry").first
    entry.locator("summary").click()
    assert entry.locator(".text").nth(1).inner_text() == f"poor {SHOWN}"
    assert f"Needed {SHOWN}" in entry.locator("table").inner_text()
    assert set(LABELS) < set(page.locator(".board th").all_inner_texts())
    drawn = page.locator("svg text").all_text_contents()
    assert {*LABELS, "</script><script>window.ran = 1</script>", "=个人信息保护法"} < set(drawn)
    assert page.locator("img, [onclick], [onload], [onerror]").count() == 0
    assert page.locator("script").count() == 2  # the answers, and our own
    assert page.evaluate("window.ran") is None
    assert not page.problems


def test_the_policy_stops_any_other_script(page):
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'),"
        " {textContent: 'window.ran = 1'}))"
    )
    assert page.evaluate("window.ran") is None


def test_a_narrow_page_does_not_scroll_sideways(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.locator(".entry summary").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
