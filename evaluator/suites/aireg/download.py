"""Fetching AIReg-Bench. It has no licence, so each user downloads their own copy."""

import os
import tarfile
import zlib
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from evaluator.core import InputError
from evaluator.suites.aireg.repository import read_repository

COMMIT = "846d5cc075ad424a2d31dd20e34a7c5fe836f157"
URL = f"https://github.com/camlsys/aireg-bench/archive/{COMMIT}.tar.gz"
URL_VARIABLE = "EVALUATOR_AIREG_URL"
MAX_BYTES = 512 * 2**20
MAX_FILES = 20_000
_TIMEOUT_SECONDS = 30


def cached_repository() -> Path:
    """Where the download goes. The folder exists only once it is whole."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "evaluator" / COMMIT[:12] / "aireg-bench"


def fetch_repository() -> Path:
    """The pinned commit, downloaded on first use."""
    folder = cached_repository()
    if folder.is_dir():
        return folder
    url = os.environ.get(URL_VARIABLE) or URL
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
            copy = _unpack(url, Path(scratch) / "archive")
            read_repository(copy)
            copy.rename(folder)
    except (OSError, EOFError, ValueError, HTTPException, tarfile.TarError, zlib.error) as error:
        if not folder.is_dir():  # else another process fetched it meanwhile
            raise InputError(
                f"{url}: cannot fetch AIReg-Bench ({error}). Clone camlsys/aireg-bench at commit "
                f"{COMMIT[:7]} and give its folder, or set {URL_VARIABLE} to a mirror's .tar.gz."
            ) from error
    return folder


def _unpack(url: str, folder: Path) -> Path:
    """The archive's top folder, with plain files only."""
    folder.mkdir()
    size = 0
    with (
        urlopen(url, timeout=_TIMEOUT_SECONDS) as response,
        tarfile.open(fileobj=response, mode="r|gz") as archive,
    ):
        for count, member in enumerate(archive, start=1):
            size += member.size
            if size > MAX_BYTES or count > MAX_FILES:
                raise ValueError(f"more than {MAX_BYTES >> 20} MB or {MAX_FILES:,} files")
            if member.isfile():
                archive.extract(member, folder, filter="data")
    top = list(folder.iterdir())
    return top[0] if len(top) == 1 and top[0].is_dir() else folder
