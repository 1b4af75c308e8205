"""A user's documentation as plain text."""

from pathlib import Path

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.values import tidy

_PLAIN_SUFFIXES = ("", ".txt", ".text", ".md", ".markdown", ".rst")


def read_document(path: Path) -> str:
    """The text of a plain text, Markdown, PDF or Word file."""
    limits.check_file(path)
    suffix = path.suffix.lower()
    if suffix in _PLAIN_SUFFIXES:
        text = limits.read_text(path)
    elif suffix == ".pdf":
        from evaluator.tables.pdf import read_pdf

        text = read_pdf(path)
    elif suffix == ".docx":
        from evaluator.tables.word import read_word

        text = read_word(path)
    else:
        raise InputError(
            f"{path}: not a known kind of document. Save it as .txt, .md, .pdf or .docx."
        )
    if not (text := tidy(text)):
        raise InputError(f"{path}: holds no text. If it is a scan, run text recognition (OCR).")
    return text
