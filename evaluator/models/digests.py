"""Content hashes of model files. Each large file is read once."""

import hashlib
import os
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from evaluator.core import digest
from evaluator.files import cache_folder, write_text

_WORTH_REMEMBERING_BYTES = 8 * 2**20


def file_digests(files: Mapping[str, Path]) -> dict[str, str]:
    with ThreadPoolExecutor(min(16, os.cpu_count() or 1)) as pool:
        return dict(zip(files, pool.map(_sha256, files.values()), strict=True))


def _sha256(path: Path) -> str:
    real = path.resolve()
    status = real.stat()
    if status.st_size < _WORTH_REMEMBERING_BYTES:
        return _read_and_hash(real)
    # The hub's cache names a large file by its SHA-256, and never writes to it again.
    is_blob = real.parent.name == "blobs" and re.fullmatch("[0-9a-f]{64}", real.name)
    if is_blob and status.st_mtime <= path.lstat().st_mtime:
        return real.name
    # ctime catches an overwrite that restores both size and mtime.
    stamp = digest([str(real), status.st_size, status.st_mtime_ns, status.st_ctime_ns])
    memo = cache_folder() / "digests" / stamp
    if memo.exists():
        return memo.read_text()
    sha = _read_and_hash(real)
    with suppress(OSError):  # a read-only home costs time, and nothing else
        write_text(memo, sha)
    return sha


def _read_and_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
