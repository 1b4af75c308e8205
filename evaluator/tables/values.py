"""Single values: tidying text, parsing JSON, and checking nested data."""

import json
import re
from collections import Counter
from typing import Any

from evaluator.core import InputError
from evaluator.tables import limits

_SURROGATE = re.compile("[\ud800-\udfff]")


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def shown(value: object) -> str:
    """`value` in quotes, on one short line, for a message."""
    text = " ".join(str(value).split()).encode(errors="backslashreplace").decode()
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON's default lets a repeated key silently replace the first."""
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"{shown(key)} is given twice")
    return mapping


JSON = json.JSONDecoder(object_pairs_hook=_unique_keys, strict=False)


def json_fault(error: ValueError | RecursionError) -> str:
    if isinstance(error, RecursionError):
        return f"nested deeper than {limits.MAX_DEPTH} levels, the limit"
    if isinstance(error, json.JSONDecodeError):
        return f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    return str(error).partition("; use sys.")[0]


def check_nested(value: object, where: str) -> None:
    """Refuse data that is too deep or too large, or whose text could not be stored."""
    level: list[Any] = [value]
    count = 0
    for _ in range(limits.MAX_DEPTH + 1):
        below: list[Any] = []
        for member in level:
            if isinstance(member, str):
                if not member.isascii() and (half := _SURROGATE.search(member)):
                    raise InputError(
                        f"{where}: {shown(half[0])} is half of a character (a lone surrogate). "
                        "Complete it or delete it."
                    )
            elif isinstance(member, (dict, list, tuple)):
                below += member
                if isinstance(member, dict):
                    below += member.values()
                count += len(member)
                if count > limits.MAX_VALUES:  # a few YAML aliases can stand for billions
                    raise limits.too_many(limits.MAX_VALUES, "values", where)
        if not below:
            return
        level = below
    raise InputError(f"{where}: nested deeper than {limits.MAX_DEPTH} levels, the limit.")
