"""A generation as an ordinary run: seeds are its items, and its drafts are collected at the end."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from evaluator.authoring.aireg.seeds import aireg_seeds, read_articles, read_uses
from evaluator.authoring.collection import Collection, Round
from evaluator.authoring.eadc.seeds import eadc_seeds
from evaluator.authoring.eadc.strategies import load_strategies
from evaluator.authoring.rounds import add_round
from evaluator.core import PENDING, InputError, digest
from evaluator.laws import load_graph
from evaluator.models.hardware import Gpu
from evaluator.runs.inputs import Inputs
from evaluator.runs.kinds import GENERATE_AIREG, GENERATE_EADC
from evaluator.runs.prepare import Draft, draft_run
from evaluator.runs.run import Run
from evaluator.runs.scoring import collect
from evaluator.runs.settings import Settings, read_settings
from evaluator.suites.catalogue import Suite
from evaluator.suites.prompts import Prompts

MAX_COUNT = 20_000
TEMPERATURE = 0.7
WORDS = 500
_ITEM_KINDS = {GENERATE_EADC: "eadc", GENERATE_AIREG: "aireg"}


def writer_settings(writer: str, options: Mapping[str, Any]) -> Settings:
    """`options` are those of a sweep, such as `out`, `dtype`, `judges` and `laws`."""
    return read_settings(None, {"temperature": TEMPERATURE, **options, "models": [writer]})


def draft_eadc(
    settings: Settings,
    gpus: tuple[Gpu, ...],
    to: Path,
    count: int,
    strategies: Sequence[Path] = (),
    instruments: Sequence[str] = (),
) -> Draft:
    """The next round for the file `to`. The writer judges its own drafts unless a judge is set."""
    collection, graph = _destination(to, "eadc", count), load_graph(settings.laws)
    seeds = eadc_seeds(
        collection, count, graph, load_strategies(strategies), instruments, settings.seed
    )
    settings = settings.model_copy(update={"judges": settings.judges or settings.models})
    return draft_writing(settings, gpus, GENERATE_EADC, seeds)


def draft_aireg(
    settings: Settings,
    gpus: tuple[Gpu, ...],
    to: Path,
    count: int,
    articles: Sequence[str] = (),
    uses: Path | None = None,
    words: int = WORDS,
) -> Draft:
    if not 20 <= words <= 5000:
        raise InputError(f"--words {words}: give a length from 20 to 5,000.")
    collection = _destination(to, "aireg", count)
    seeds = aireg_seeds(
        collection, count, read_articles(articles), read_uses(uses), words, settings.seed
    )
    return draft_writing(settings, gpus, GENERATE_AIREG, seeds)


def draft_writing(
    settings: Settings, gpus: tuple[Gpu, ...], kind: str, seeds: Sequence[Any]
) -> Draft:
    laws = {f"{n}-{path.name}": path.read_bytes() for n, path in enumerate(settings.laws, 1)}
    inputs = Inputs([Suite(kind, kind, seeds)], Prompts.bundled(settings.prompts), laws)
    draft = draft_run(settings, inputs, gpus)
    for role, labels in (
        ("writer", draft.run.manifest.targets),
        ("judge", draft.run.manifest.judges),
    ):
        if len(labels) > 1:
            raise InputError(f"--{role} matches {', '.join(labels)}. Name one model.")
    return draft


def collect_command(to: Path) -> list[str]:
    """The arguments with which a Slurm job does `collect_round`."""
    return ["generate", "collect", "--to", str(to.resolve())]


def collect_round(run: Run, to: Path) -> Round | None:
    """Adds the drafts that passed to the file, once. None if the run has not finished."""
    suite = run.inputs.suites[0]
    if suite.kind not in _ITEM_KINDS:
        raise InputError(f"{run.folder} is no generation. Give a run that `generate` made.")
    collection = Collection.open(to, _ITEM_KINDS[suite.kind])
    identity = digest([run.manifest.inputs, run.manifest.fingerprints, dict(run.manifest.protocol)])
    if earlier := next((each for each in collection.rounds if each.identity == identity), None):
        return earlier
    cases = collect(run)[suite.label]
    if any(case.status == PENDING for case in cases):
        return None
    finished = add_round(collection, cases, run.graph(), run.folder.name, identity)
    collection.save()
    return finished


def _destination(to: Path, kind: str, count: int) -> Collection:
    if not 0 < count <= MAX_COUNT:
        raise InputError(f"--count {count}: give from 1 to {MAX_COUNT:,} drafts for one round.")
    folder = next(parent for parent in to.resolve().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{to}: cannot write in {folder}. Choose another place with --to.")
    return Collection.open(to, kind)
