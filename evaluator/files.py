"""Bundled files, validated YAML, and writes that a crash cannot leave half done."""

import os
import uuid
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from evaluator.core import InputError

MAX_YAML_BYTES = 16 * 2**20
MAX_YAML_DEPTH = 64

Schema = TypeVar("Schema", bound=BaseModel)

_PACKAGE = Path(__file__).parent
# A wheel carries the checkout's data/, model_configs/ and slurm/ inside the package.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


class _UniqueKeyLoader(yaml.CSafeLoader):
    """YAML's default lets a repeated key silently replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f'"{key.value}" is given twice', problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_YAML_BYTES:
            raise InputError(f"{path}: larger than {MAX_YAML_BYTES >> 20} MB, the limit for YAML.")
        content = path.read_bytes()
        _refuse_deep_nesting(content, path)
        return yaml.load(content, _UniqueKeyLoader)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error


def _refuse_deep_nesting(content: bytes, path: Path) -> None:
    """libyaml builds nodes by recursion in C, so deep nesting would crash the process."""
    depth = 0
    for event in yaml.parse(content, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_YAML_DEPTH:
            raise InputError(f"{path}: nested deeper than {MAX_YAML_DEPTH} levels, the limit.")


def validate(schema: type[Schema], content: object, where: object) -> Schema:
    """`content` as a `schema`, or one line about its first fault, which starts with `where`."""
    try:
        return schema.model_validate(content)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)
        # A misspelt key also makes the right one go missing; the spelling is the cause.
        fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
        field = ".".join(str(part) for part in fault["loc"])
        if fault["type"] == "extra_forbidden":
            problem = f'unknown key "{field}".{suggestion(field, list(schema.model_fields))}'
        elif fault["type"] == "missing":
            problem = f'"{field}" is missing.'
        else:
            message = fault["msg"].removeprefix("Value error, ").rstrip(".")
            problem = f'"{field}": {message}.' if field else f"{message}."
        raise InputError(f"{where}: {problem}") from error


def suggestion(typed: str, known: list[str]) -> str:
    """A sentence to end a message with, when `typed` is close to a known name."""
    close = get_close_matches(typed, known, n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path that becomes `path`, whole and on disk, when the block ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        yield temporary
        with temporary.open("rb") as written:
            os.fsync(written.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8")


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "evaluator"
