"""The manual's commands run, with tiny models under the names that it uses, and its links hold."""

import re
import shlex
import shutil

import openpyxl
import pytest
from typer.testing import CliRunner

from evaluator.cli.app import app
from evaluator.launch import progress
from evaluator.runs.scoring import score_run
from evaluator.suites.eadc.bundled import core
from tests.drafting import generate
from tests.harness import ROOT, eadc_items, prepare, work, write_items
from tests.test_documents import pdf, run, word

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NAMED_MODELS = {"Qwen3-8B": "alpha", "gemma-4-31B-it": "beta", "Qwen3-32B-judge": "judge"}
QUICK = ["--limit", "2", "--max-tokens", "4", "--min-label-mass", "0"]
ADDED = {
    "sweep": QUICK,
    "submit": [*QUICK, "--dry-run"],
    "fetch": QUICK,
    "judge-check": ["--limit", "2", "--min-label-mass", "0"],
    "assess": QUICK[2:],
    "generate": ["--count", "2", "--max-tokens", "2"],
}
LEFT_TO_OTHER_TESTS = ("cancel",)  # which have a cluster


def commands(page):
    lines = re.findall(r"^evaluator (.*)$", page.read_text(), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def write_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in [rows[0].keys(), *(row.values() for row in rows)]:
        book.active.append(["\n".join(c) if isinstance(c, list) else c for c in row])
    book.save(path)


@pytest.fixture(scope="module")
def workspace(tiny_models, tmp_path_factory):
    """The files and runs that the manual speaks of."""
    folder = tmp_path_factory.mktemp("manual")
    for name in ("step-1000", "checkpoint-1"):
        shutil.copytree(tiny_models["alpha"], folder / "ckpt" / name)
    shutil.copytree(tiny_models["beta"], folder / "ckpt/step-2000")
    for name in ("notes.md", "outline.md", "article-14.txt", "uses.txt"):
        (folder / name).write_text("The system keeps a log of each decision.")
    pdf(folder, "We test the system for bias.").rename(folder / "risk-plan.pdf")
    for name in ("logging.docx", "our-policy.docx"):
        word(folder, f"<w:p>{run('Every decision is logged.')}</w:p>").rename(folder / name)
    (folder / "site.yaml").write_text("gpus_per_node: 0")
    (folder / "our-sweep.yaml").write_text("suites: [eadc-starter]")
    write_workbook(folder / "our-items.xlsx", eadc_items(2))
    write_workbook(folder / "answers.xlsx", [{"item": i.id, "answer": "No."} for i in core()])
    labels = [{"question": "Why?", "answer": a, "criterion": "Says no"} for a in ("No.", "Yes.")]
    write_workbook(folder / "verdicts.xlsx", [r | {"verdict": r["answer"][:-1]} for r in labels])
    scored = [f"{item.id},No.,{score}" for score, item in enumerate(core()[:3])]
    (folder / "scores.csv").write_text("\n".join(["item,answer,score", *scored]))
    (folder / "ratings.csv").write_text("item,rater,score\n1,a,1\n1,b,2\n2,a,4\n2,b,5")
    write_workbook(
        folder / "ratings.xlsx", [{"item": n, "ann": n, "bob": 3, "cy": n} for n in (1, 2, 4)]
    )
    write_items(folder / "ours.jsonl", eadc_items(2))
    generate("aireg", folder / "excerpts.jsonl", tiny_models["alpha"], 3)

    alpha, beta = tiny_models["alpha"], tiny_models["beta"]
    for name, models, suites in [
        ("NAME", [f"Qwen3-8B={alpha}", f"Qwen3-32B={beta}"], ["eadc-core", "aireg-starter"]),
        ("tuning", [alpha], ["eadc-core"]),
        ("nightly", [f"old={alpha}", f"new={beta}"], ["eadc-core"]),
        ("monday", [f"final={alpha}"], ["eadc-core"]),
        ("tuesday", [f"final={beta}"], ["eadc-core"]),
    ]:
        judge = f"Qwen3-32B-judge={tiny_models['judge']}"
        own = {"name": name, "models": models, "judges": judge, "suites": suites}
        score_run(work(prepare(folder / "outputs", limit=2, max_tokens=4, **own)))
    return folder


def made_tiny(words, tiny_models, aireg):
    """The command with tiny models for those that it names or would take from a preset."""
    verb, repeats = words[0], any(each.endswith("run.json") for each in words)
    added = [] if repeats else list(ADDED.get(verb, []))
    if verb in ("sweep", "submit", "fetch", "assess") and not repeats:
        added += ["--model", "Qwen3-8B"] * ("--model" not in words and "--answers" not in words)
        added += ["--judge", "Qwen3-32B-judge"] * (verb != "assess" and "--judge" not in words)
        added += ["--suite", "aireg-starter"] * ("aireg-paper" in words)
    if words[:2] == ["review", "import"]:
        added += ["--by", "model"]
    names = {name: f"{name}={tiny_models[tiny]}" for name, tiny in NAMED_MODELS.items()}
    names["aireg-bench"] = aireg
    return [names.get(each, each) for each in words + added]


@pytest.mark.slow
@pytest.mark.xdist_group("docs")
@pytest.mark.parametrize("page", [p for p in PAGES if commands(p)], ids=lambda page: page.stem)
def test_the_commands_of_a_page_run(page, workspace, tiny_models, shared, monkeypatch):
    monkeypatch.chdir(workspace)
    monkeypatch.setenv("PATH", "")  # hides any Slurm
    # The real workers, but in this process: each of its own would spend seconds on imports.
    monkeypatch.setattr(progress, "run_locally", lambda saved, *_: work(saved) and [])
    for words in commands(page):
        if words[0] not in LEFT_TO_OTHER_TESTS:
            tiny = made_tiny(words, tiny_models, str(shared / "data/aireg-bench"))
            done = CliRunner().invoke(app, tiny, catch_exceptions=False)
            # A random model passes no gate, as a writer or as a judge.
            gated = words[0] == "generate" or "--fail-on-regression" in words
            assert done.exit_code == int(gated), (words, done.output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)$", file.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
