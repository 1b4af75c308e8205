"""`run.json`: what a run measures, with which models, and where it was made."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from evaluator.core import InputError
from evaluator.files import validate
from evaluator.models.model import Model
from evaluator.suites.options import Protocol, Scoring

FORMAT_VERSION = 1
FILE_NAME = "run.json"


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: int = FORMAT_VERSION
    created: str
    protocol: Protocol
    scoring: Scoring
    limit: int | None
    seed: int
    suites: dict[str, str]  # kinds by label
    inputs: dict[str, str]  # digests by path within inputs/
    targets: list[str]
    judges: list[str]
    answer_sets: list[str]
    models: dict[str, Model]
    fingerprints: dict[str, str]  # frozen, so that a later release finds the same replies
    versions: dict[str, str]
    hardware: dict[str, Any]


def find_run(name: Path | str) -> Path:
    """A run's folder, given that, its `run.json`, or its name in the default place."""
    path = Path(name)
    for folder in (path.parent if path.name == FILE_NAME else path, Path("outputs/runs") / path):
        if (folder / FILE_NAME).is_file():
            return folder.resolve()
    raise InputError(f"{name} is no run. Give a folder with a {FILE_NAME}: outputs/runs/NAME.")


def read_manifest(folder: Path) -> Manifest:
    path = folder / FILE_NAME
    try:
        content = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path} is damaged: {error}.") from error
    if isinstance(content, dict) and content.get("format_version") != FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {content.get('format_version')}, and this release reads "
            f"version {FORMAT_VERSION}. Upgrade evaluator."
        )
    return validate(Manifest, content, path)
