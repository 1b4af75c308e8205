"""How large an input may be, and the checks that every reader makes before it starts."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from evaluator.core import InputError

MAX_BYTES = 512 * 2**20
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
MAX_VALUES = 20_000_000
MAX_DEPTH = 32
MAX_PAGES = 5_000


def check_file(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: not a file. Give the path of a file.")
        check_size(path.stat().st_size, path)
        with path.open("rb") as file:
            if not file.read(1):
                raise InputError(f"{path}: the file is empty.")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error


def check_size(size: int, where: object) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{where}: holds more than {MAX_BYTES >> 20} MB, the limit. Split it.")


def check_shape(rows: int, columns: int, where: object) -> None:
    for count, limit, unit in (
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (rows * columns, MAX_VALUES, "cells"),
    ):
        if count > limit:
            raise too_many(limit, unit, where)


def too_many(limit: int, unit: str, where: object) -> InputError:
    return InputError(f"{where}: more than {limit:,} {unit}, the limit. Split it.")


def check_office_file(path: Path) -> None:
    """Workbooks and Word files are zip archives, which can unpack to any size."""
    try:
        with zipfile.ZipFile(path) as archive:
            # zipfile never unpacks more than the size that a member declares.
            check_size(sum(member.file_size for member in archive.infolist()), f"{path}, unpacked")
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError) as error:
        raise InputError(
            f"{path}: damaged, password-protected or not really {path.suffix}. "
            f"Save it again as {path.suffix}, with no password."
        ) from error


def read_text(path: Path, advice: str = "Save it as UTF-8.") -> str:
    """The file's text, with every line ending as a line feed."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text. {advice}") from error
    if "\0" in text:
        raise InputError(f"{path}: holds NUL bytes, so it is damaged or not UTF-8 text. {advice}")
    return text


@contextmanager
def parsing(where: object, problem: str) -> Iterator[None]:
    """On a damaged file, the libraries for binary formats raise errors of every type."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(f"{where}: {problem} ({cause})") from error
