"""Bundled files, validated YAML, and writes that a crash cannot leave half done."""

import os
import re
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

_DECIMAL = re.compile(r"[+-]?\d+(_\d+)*")
_NO_BREAK_SPACE = "\xa0".encode()

_PACKAGE = Path(__file__).parent
# A wheel carries the checkout's data/, model_configs/ and slurm/ inside the package.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


class _Typed:
    """A number that keeps its spelling, for a field that wants text: 0123, 1.10, 2026_01."""

    typed: str

    def __str__(self) -> str:
        return self.typed


class _TypedInt(_Typed, int):
    pass


class _TypedFloat(_Typed, float):
    pass


class _Loader(yaml.CSafeLoader):
    """YAML's default reads the account 0123 as 83, 12:30 as 750, and a name as a date."""

    def construct_text(self, node: yaml.ScalarNode) -> object:
        return node.value

    def construct_number(self, node: yaml.ScalarNode) -> object:
        is_whole = node.tag.endswith("int")
        if ":" in node.value or (is_whole and not _DECIMAL.fullmatch(node.value)):
            return node.value
        number = int(node.value) if is_whole else self.construct_yaml_float(node)
        if str(number) == node.value:
            return number
        spelt = _TypedInt(number) if is_whole else _TypedFloat(number)
        spelt.typed = node.value
        return spelt

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """YAML's default lets a repeated key silently replace the first."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f'"{key.value}" is given twice', problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_number)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.construct_number)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_text)


def read_yaml(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_YAML_BYTES:
            raise InputError(f"{path}: larger than {MAX_YAML_BYTES >> 20} MB, the limit for YAML.")
        content = path.read_bytes()
        _refuse_deep_nesting(content, path)
        return yaml.load(content, _Loader)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_fault(error, content, path)) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error
    except ValueError as error:
        raise InputError(f"{path}: a number cannot be read. Put that value in quotes.") from error


def _syntax_fault(error: yaml.MarkedYAMLError, content: bytes, path: Path) -> str:
    if not error.problem_mark:
        return f"{path}: not valid YAML: {error.problem}."
    line = error.problem_mark.line + 1
    fault = f"{path}, line {line}: not valid YAML: {error.problem}."
    # Text pasted from a web page has them, nobody can see them, and the parser trips a line later.
    for number, text in enumerate(content.splitlines()[:line], 1):
        if number >= line - 1 and _NO_BREAK_SPACE in text:
            return f"{fault} Line {number} has a no-break space. Type a plain one there."
    return fault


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
