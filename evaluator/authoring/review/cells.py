"""Text as a spreadsheet can hold and show it, and the names that a workbook is read back by."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from evaluator.core import digest
from evaluator.tables.values import tidy
from evaluator.text import spelt_out

START, ROWS, FULL_TEXTS, RECORD = "Start", "Rows", "Full texts", "Record"
NAME, FILLED_BY = "Your name", "Filled in by"
KINDS = {"a person": "human", "a model": "model"}
MOST_CHARACTERS = 16_000  # Excel's limit is 32,767, where an emoji counts as two
MOST_LINES = 30  # a row cannot be taller than 409 points

_EXCEL_ESCAPE = re.compile(r"(?<=x)(?=[0-9A-Fa-f]{4}_)")


@dataclass(frozen=True, slots=True)
class Entry:
    """A row to show. Its code says nothing of the item, so that raters stay blind."""

    code: str
    texts: Mapping[str, str]  # by column name
    state: Mapping[str, str] = field(default_factory=dict)  # never shown, but checked on import


def code_of(identity: object) -> str:
    return f"R{digest(identity)[:10]}"


def mark(text: str) -> str:
    """Equal for texts that differ only as a spreadsheet program may change them by itself."""
    return digest([line.split() for line in cell_text(text).split("\n")])[:12]


def cell_text(text: str) -> str:
    # A word joiner keeps "_x000D_" from being read as the escape of a character.
    return _EXCEL_ESCAPE.sub("\u2060", spelt_out(tidy(text)))


def line_count(text: str, width: int) -> int:
    def columns(line: str) -> int:
        wide = 0 if line.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in line)
        return len(line) + wide

    return sum(ceil(columns(line) / width) or 1 for line in text.split("\n"))
