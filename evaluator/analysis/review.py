"""Review workbooks out of a suite or a run, and back into items, ratings or labels."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from evaluator.authoring.collection import BY_A_PERSON, SUFFIX, Collection, RaterKind, cells_of
from evaluator.authoring.review.audit import Verdict, audit_sample, import_audit, verdicts_in
from evaluator.authoring.review.cells import Entry
from evaluator.authoring.review.decisions import FORMS, draft_entry, import_decisions
from evaluator.authoring.review.forms import AUDIT, RATE, Form, Purpose
from evaluator.authoring.review.ratings import excerpt_entry, import_ratings
from evaluator.authoring.review.reading import Outcome, read_filled
from evaluator.authoring.review.writing import write_workbook
from evaluator.core import InputError
from evaluator.runs.manifest import find_run
from evaluator.suites.aireg.items import AiregItem
from evaluator.suites.catalogue import BUNDLED_SUITES, Suite, load_suite
from evaluator.suites.sampling import stratified_sample

MAX_ROWS = 10_000
AUDITED = 100
RATERS_PER_ROW = 3


def export_review(
    source: str,
    to: Path,
    purpose: Purpose | None = None,
    raters: Sequence[str] = (),
    per_row: int | None = None,
    limit: int | None = None,
    least_certain: bool = False,
    reviewed_too: bool = False,
    seed: int = 0,
) -> dict[Path, int]:
    """Writes a workbook for each rater, and gives the number of rows in each."""
    paths = _workbook_paths(to, raters)
    if run := _run_folder(source):
        if purpose not in (None, "audit"):
            raise InputError(f"{source} is a run, which is audited. To {purpose}, give its items.")
        sample = audit_sample(_verdicts(run), limit or AUDITED, least_certain, seed)
        form, entries, source = AUDIT, [verdict.entry for verdict in sample], str(run)
    elif purpose == "audit" or least_certain:
        raise InputError(f"{source} is no run, so it has no verdicts to audit.")
    else:
        form, entries = _item_entries(load_suite(source), purpose, limit, reviewed_too, seed)
        source = _anchored(source)
    per_row = per_row or (1 if form.purpose == "approve" else min(RATERS_PER_ROW, len(paths)))
    if per_row > len(paths):
        raise InputError(f"--per-row {per_row}: name at least that many with --rater.")
    shuffled = form.purpose != "approve" and not least_certain
    shares = _shared_out(entries, len(paths), per_row, Random(seed) if shuffled else None)
    if not all(0 < len(share) <= MAX_ROWS for share in shares):
        raise InputError(
            f"{source}: {len(entries):,} rows for {len(paths)} workbooks, which hold from 1 to "
            f"{MAX_ROWS:,} each. Change --limit or the number of raters."
        )
    for (path, rater), share in zip(paths.items(), shares, strict=True):
        write_workbook(path, form, share, source, rater)
    return dict(zip(paths, map(len, shares), strict=True))


def import_review(
    workbook: Path,
    to: Path | None = None,
    source: str | None = None,
    rater: str = "",
    by: RaterKind | None = None,
    overwrite: bool = False,
) -> Outcome:
    """Records what does not conflict. `source` is for one that has moved since the export."""
    filled = read_filled(workbook, rater, by)
    source = source or filled.source
    if filled.purpose == "audit":
        run = find_run(source)
        name = "labels" if filled.kind == "human" else "model-labels"
        verdicts = {verdict.id: verdict for verdict in _verdicts(run)}
        return import_audit(filled, verdicts, to or run / f"{name}{SUFFIX}", overwrite)
    own = Path(source) if source.lower().endswith(SUFFIX) else None
    if own and not own.exists():
        raise InputError(f"{own}: no such file. If it has moved, give its place with --source.")
    if filled.purpose == "rate":
        collection = Collection.open(own, "aireg") if own else None
        to = to or (collection.beside("ratings") if collection else None)
        return import_ratings(
            filled, _excerpts(load_suite(source)), _needed(to, source), collection, overwrite
        )
    collection = Collection.open(_needed(to or own, source))
    if not collection.kind:
        suite = load_suite(source)
        collection.kind, collection.rows = suite.kind, cells_of(suite)
    outcome = import_decisions(filled, collection, overwrite)
    if outcome.recorded:
        collection.save()
    return outcome


def _item_entries(
    suite: Suite, purpose: Purpose | None, limit: int | None, reviewed_too: bool, seed: int
) -> tuple[Form, list[Entry]]:
    if purpose == "rate" or (purpose is None and suite.kind == "aireg"):
        return RATE, list(map(excerpt_entry, stratified_sample(_excerpts(suite), limit, seed)))
    waiting = [i for i in suite.items if reviewed_too or i.extra.get("review") not in BY_A_PERSON]
    if not waiting:
        raise InputError(f"{suite.label}: a person has reviewed every item. --all exports those.")
    rows = cells_of(Suite(suite.label, suite.kind, stratified_sample(waiting, limit, seed)))
    return FORMS[suite.kind], [draft_entry(suite.kind, cells) for cells in rows.values()]


def _excerpts(suite: Suite) -> Sequence[AiregItem]:
    if suite.kind != "aireg":
        raise InputError(f"{suite.label} has no excerpts to rate. Its items can be approved.")
    return suite.items


def _verdicts(folder: Path) -> list[Verdict]:
    from evaluator.runs.run import open_run
    from evaluator.runs.scoring import tabulate

    run = open_run(folder)
    results, _ = tabulate(run, keep=False)
    verdicts = [
        verdict
        for suite in run.inputs.suites
        if suite.kind == "eadc" and suite.label in results
        for verdict in verdicts_in(results[suite.label], suite.items)
    ]
    if not verdicts:
        raise InputError(f"{folder} has no verdicts on EADC criteria. Give a finished EADC sweep.")
    return verdicts


def _shared_out(
    entries: list[Entry], raters: int, per_row: int, random: Random | None
) -> list[list[Entry]]:
    """Each row goes to those who have fewest, so loads are even and all raters overlap."""
    ties = random or Random(0)
    shares: list[list[Entry]] = [[] for _ in range(raters)]
    for entry in entries:
        for share in sorted(shares, key=lambda share: (len(share), ties.random()))[:per_row]:
            share.append(entry)
    return [random.sample(share, len(share)) for share in shares] if random else shares


def _workbook_paths(to: Path, raters: Sequence[str]) -> dict[Path, str]:
    if to.suffix.lower() != ".xlsx":
        raise InputError(f"--to {to}: a workbook's name ends in .xlsx.")
    paths = {to: "".join(raters)}
    if len(raters) > 1:
        slugs = ["-".join(re.findall(r"\w+", name.casefold()))[:40] for name in raters]
        paths = {
            to.with_stem(f"{to.stem}-{s}"): name for s, name in zip(slugs, raters, strict=True)
        }
        if len(paths) < len(raters):
            raise InputError("--rater: two names are alike. Give each rater a different one.")
    for path in paths:
        if path.exists():
            raise InputError(f"{path} exists, and may hold a review. Choose another --to.")
    return paths


def _run_folder(source: str) -> Path | None:
    try:
        return None if source in BUNDLED_SUITES else find_run(source)
    except InputError:
        return None


def _anchored(source: str) -> str:
    path = Path(source).expanduser()
    return str(path.resolve()) if source not in BUNDLED_SUITES and path.exists() else source


def _needed(to: Path | None, source: str) -> Path:
    if to is None:
        raise InputError(f"{source} is no {SUFFIX} file of your own. Give one to write with --to.")
    return to
