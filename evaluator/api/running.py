"""What the verbs share: their arguments, running a draft here, and reporting what it lacks."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from os import PathLike
from typing import Any, TypeVar

import pyarrow as pa
from rich.console import Console

from evaluator.launch.progress import run_with_progress
from evaluator.runs.prepare import Draft
from evaluator.runs.run import Run
from evaluator.runs.scoring import Scores
from evaluator.text import spelt_out

Place = str | PathLike[str]
Several = Place | int | Iterable[Place | int]
Value = TypeVar("Value")

log = logging.getLogger(__name__)


class Incomplete(Exception):  # noqa: N818
    """Where the command exits 1. `partial` is what the call would have returned."""

    def __init__(self, problems: Sequence[str], partial: Any = None) -> None:
        super().__init__("\n".join(map(spelt_out, problems)))
        self.partial = partial


def texts(given: Several) -> list[str]:
    """One name is a list of one, and never of its letters."""
    return [str(each) for each in ([given] if isinstance(given, str | PathLike | int) else given)]


def records_table(records: Iterable[Any]) -> pa.Table:
    return pa.Table.from_pylist([asdict(each) for each in records])


def run_here(draft: Draft) -> tuple[Run, list[str]]:
    return run_with_progress(draft, Console(stderr=True))


def warn(messages: Iterable[object]) -> None:
    for message in messages:
        log.warning("%s", spelt_out(str(message)))


def concluded(value: Value, scores: Scores, problems: Sequence[str]) -> Value:
    if problems or not scores.complete:
        hint = f"{scores.run.folder} is incomplete. The same call does whatever is pending."
        raise Incomplete([*problems, *map(str, scores.shortfalls), hint], value)
    warn(scores.shortfalls)
    return value
