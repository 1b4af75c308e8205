"""The text of a PDF file, or a refusal where part of it cannot be read."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler
from pathlib import Path
from queue import SimpleQueue

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError

from evaluator.core import InputError
from evaluator.tables import limits

_DAMAGED = "damaged, or not a PDF. Export it again."
_BLANK_PAGE_BYTES = 2_000  # enough drawing for a border, too little for outlined letters
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffd]")
_MOST_UNMAPPED = 0.1
_LOST_CONTENT = re.compile("PdfReadError|PdfStreamError|not defined|contents are not")


def read_pdf(path: Path) -> str:
    with limits.parsing(path, _DAMAGED), _refusing_broken_streams(path), path.open("rb") as file:
        try:
            reader = PdfReader(file)
            # Many PDFs restrict only printing or editing, and open with the empty password.
            if reader.is_encrypted and not reader.decrypt(""):
                raise InputError(f"{path}: encrypted. Save a copy with no password.")
            return _text(reader, path)
        except DependencyError as error:
            raise InputError(f"{path}: encrypted. Save a copy with no protection.") from error


def _text(reader: PdfReader, path: Path) -> str:
    if len(reader.pages) > limits.MAX_PAGES:
        raise limits.too_many(limits.MAX_PAGES, "pages", path)
    texts = [page.extract_text().strip() for page in reader.pages]
    unread = [
        str(number)
        for number, (page, text) in enumerate(zip(reader.pages, texts, strict=True), 1)
        if _is_unread(page, text)
    ]
    if unread:
        pages = "page" if len(unread) == 1 else "pages"
        more = f" and {len(unread) - 10} more" if len(unread) > 10 else ""
        raise InputError(
            f"{path}, {pages} {', '.join(unread[:10])}{more}: no readable text, as in a scan. "
            "Run text recognition (OCR), or remove pages that hold only pictures."
        )
    fields = (reader.get_fields() or {}).items()
    texts += [f"{name}: {field.value}" for name, field in fields if isinstance(field.value, str)]
    return _UNMAPPED.sub("\ufffd", "\n\n".join(filter(None, texts)))


def _is_unread(page: PageObject, text: str) -> bool:
    if text:  # a font with no table of its characters gives control codes
        return len(_UNMAPPED.findall(text)) > _MOST_UNMAPPED * len(text)
    contents = page.get_contents()
    drawing = b"" if contents is None else contents.get_data()
    return len(drawing) > _BLANK_PAGE_BYTES or len(page.images) > 0


@contextmanager
def _refusing_broken_streams(path: Path) -> Iterator[None]:
    """pypdf only logs a page that it cannot unpack or find, and goes on without its text."""
    records: SimpleQueue[logging.LogRecord] = SimpleQueue()
    logger, handler = logging.getLogger("pypdf"), QueueHandler(records)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    while not records.empty():
        record = records.get()
        if record.name == "pypdf.filters" or _LOST_CONTENT.search(record.getMessage()):
            raise InputError(f"{path}: {_DAMAGED}")
