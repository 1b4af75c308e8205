"""Downloads what a sweep needs, and pins it, so that the sweep needs no network."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa

from evaluator.files import write_text
from evaluator.models.checkpoint import read_json
from evaluator.models.config import read_configs
from evaluator.models.hardware import Gpu, installed_version
from evaluator.runs.prepare import PINS_FILE, Draft, downloaded, draft_sweep
from evaluator.runs.settings import Settings

_SCHEMA = pa.schema({"hub_id": pa.string(), "commit": pa.string()})


def fetch_sweep(settings: Settings, gpus: tuple[Gpu, ...] = (), update: bool = False) -> pa.Table:
    """Gives the commit of each hub model. `gpus` only choose the preset; `update` moves pins on."""
    if settings.engine == "auto" and installed_version("vllm"):
        # Mistral's weights come in a layout for each engine, and a login node has no GPU to go by.
        settings = settings.model_copy(update={"engine": "vllm"})
    draft = _unpinned(settings, gpus) if update else draft_sweep(settings, gpus)
    commits = downloaded(draft).resolver.commits
    # A revision that one config names must not become that of every other.
    specs = draft.settings.models + draft.settings.judges
    named = {config.model for spec in specs for config in read_configs(spec) if config.revision}
    file = settings.out / PINS_FILE
    pins = read_json(file) | {hub_id: commits[hub_id] for hub_id in commits.keys() - named}
    write_text(file, json.dumps(pins, indent=2, sort_keys=True) + "\n")
    rows = [{"hub_id": hub_id, "commit": commit} for hub_id, commit in sorted(commits.items())]
    return pa.Table.from_pylist(rows, _SCHEMA)


def _unpinned(settings: Settings, gpus: tuple[Gpu, ...]) -> Draft:
    with TemporaryDirectory() as without_pins:
        return draft_sweep(settings.model_copy(update={"out": Path(without_pins)}), gpus)
