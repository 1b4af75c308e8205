"""Everything a user can say about a sweep, in a YAML file, on the command line or in Python."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, PositiveInt, field_validator

from evaluator.core import InputError
from evaluator.files import BUNDLED, read_yaml, suggestion, validate
from evaluator.models.config import (
    Dtype,
    ModelSpec,
    Thinking,
    beside,
    split_label,
    with_paths_beside,
)
from evaluator.suites.options import Protocol, Scoring

PRESETS = BUNDLED / "data/sweeps"
_SOURCE_LISTS = ("models", "judges", "suites", "answers", "laws")
_MAX_NAME_BYTES = 200


class Settings(Protocol, Scoring):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    models: list[ModelSpec] = []
    judges: list[ModelSpec] = []
    suites: list[str] = []
    answers: list[str] = []
    limit: PositiveInt | None = None
    seed: int = 0
    prompts: Path | None = None
    laws: list[Path] = []

    out: Path = Path("outputs")
    name: str | None = None

    engine: Literal["auto", "vllm", "transformers"] = "auto"
    dtype: Dtype = "auto"
    thinking: Thinking = "default"
    base: str | None = None
    tokenizer: str | None = None
    tensor_parallel_size: PositiveInt | None = None
    trust_remote_code: bool = False
    batch_invariant: bool = False

    repeat: Path | None = None  # a run whose stored items, prompts and answers are used

    @field_validator(*_SOURCE_LISTS, "variants", mode="before")
    @classmethod
    def _one_or_several(cls, given: object) -> object:
        several = given if isinstance(given, list | tuple) else [] if given is None else [given]
        return [os.fspath(each) if isinstance(each, os.PathLike) else each for each in several]

    @field_validator("base", "tokenizer", mode="before")
    @classmethod
    def _path_as_text(cls, given: object) -> object:
        return os.fspath(given) if isinstance(given, os.PathLike) else given

    @field_validator("name")
    @classmethod
    def _names_one_folder(cls, name: str | None) -> str | None:
        if name is not None and (
            name in ("", ".", "..")
            or "/" in name
            or not name.isprintable()
            or len(name.encode()) > _MAX_NAME_BYTES
        ):
            raise ValueError("give a short folder name with no slash. --out chooses the place")
        return name

    @field_validator("out", "prompts")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @property
    def protocol(self) -> Protocol:
        return Protocol(**self.model_dump(include=set(Protocol.model_fields)))

    @property
    def scoring(self) -> Scoring:
        return Scoring(**self.model_dump(include=set(Scoring.model_fields)))


def read_settings(file: os.PathLike[str] | str | None, overrides: Mapping[str, Any]) -> Settings:
    """`file` is a sweep's YAML, a preset's name or a `run.json`. `overrides` win over it."""
    from_file = _read_file(Path(file)) if file else {}
    validate(Settings, from_file, file)
    return validate(Settings, from_file | dict(overrides), "options")


def _read_file(path: Path) -> dict[str, Any]:
    presets = {each.stem: each for each in PRESETS.glob("*.yaml")}
    if not path.is_file() and str(path) in presets:
        path = presets[str(path)]
    if path.name == "run.json" or (path / "run.json").exists():
        return _repeating(path)
    if not path.exists():
        raise InputError(f"{path}: no such file or preset.{suggestion(str(path), list(presets))}")
    content = read_yaml(path)
    if not isinstance(content, dict):
        raise InputError(f'{path}: a sweep is a mapping, with keys such as "models" and "suites".')
    settings = validate(Settings, content, path)

    def anchored(spec: ModelSpec | Path) -> ModelSpec:
        if isinstance(spec, dict):
            return with_paths_beside(path.parent, spec)
        label, source = split_label(str(spec))
        return (f"{label}=" if label else "") + beside(path.parent, source)

    for key in _SOURCE_LISTS:
        content[key] = [anchored(spec) for spec in getattr(settings, key)]
    for key in ("prompts", "base", "tokenizer"):
        if value := getattr(settings, key):
            content[key] = beside(path.parent, str(value))
    return content


def _repeating(path: Path) -> dict[str, Any]:
    from evaluator.runs.manifest import find_run, read_manifest

    folder = find_run(path)
    manifest = read_manifest(folder)

    def config(label: str) -> dict[str, Any]:
        model = manifest.models[label]
        # Somebody else may have made this run, so trust in remote code is asked for again.
        trust = {"needs_remote_code": model.trust_remote_code, "trust_remote_code": False}
        return model.config | {"name": label, "dtype": model.dtype} | trust

    settings = manifest.protocol.model_dump() | manifest.scoring.model_dump()
    for model in manifest.models.values():
        settings |= {"engine": model.engine, "batch_invariant": model.batch_invariant}
    if folder.parent.name == "runs":
        settings["out"] = folder.parent.parent
    return settings | {
        "name": folder.name,
        "repeat": folder,
        "models": [config(label) for label in manifest.targets],
        "judges": [config(label) for label in manifest.judges],
    }
