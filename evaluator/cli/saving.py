"""Files that a command writes on request. A bad place is refused before any work is done."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Option

from evaluator.core import InputError

CsvFile = Annotated[
    Path | None, Option(metavar="FILE", help="Write every figure, in the form of scores.csv.")
]


def check_destination(option: str, path: Path | None, sources: Iterable[Path | str | None]) -> None:
    if path is None:
        return
    target = path.resolve()
    if any(source and Path(source).resolve() == target for source in sources):
        raise InputError(f"{option} {path}: that would overwrite an input. Choose another file.")
    folder = next(parent for parent in target.parents if parent.exists()) if target.name else target
    if target.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"{option} {path}: no file can be written there. Choose another.")
