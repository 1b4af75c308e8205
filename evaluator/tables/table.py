"""Tables and rows. A cell has no type until its reader asks for one."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache

from evaluator.core import InputError
from evaluator.tables.values import JSON, check_nested, json_fault, shown, tidy

_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2014]+")
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_PLAIN_SIGNS = str.maketrans("−－．，", "--.,")
_PLAIN_MARKS = str.maketrans("‘’“”‐–—−", "''\"\"----")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_ARRAY_START = re.compile(r"""\[\s*(["'“‘{]|\]$|[-\d.,\s]+\]$)""")
_KINDS: dict[type, str] = {list: "a list", dict: "a mapping"}
_FLAGS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0", "1,0", "x", "✓", "✔"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0", "0,0"), False),
}


@lru_cache(maxsize=4096)
def column_name(text: str) -> str:
    """The name that code uses for a heading: ` Must-Include ` is `must_include`."""
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    return _SEPARATORS.sub("_", visible.strip().lower())


def folded(text: str) -> str:
    """What stays of a name or keyword whoever types it: no case, odd spacing or full stop."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_PLAIN_MARKS)
    words = " ".join(plain.casefold().split())
    return words.removesuffix(".") or words


def column_names(headings: Iterable[object], where: str) -> list[str]:
    """One name for each heading, which is empty where the heading is."""
    names = [column_name(str(heading)) for heading in headings]
    seen = set()
    for name in filter(None, names):
        if name in seen:
            raise InputError(f"{where}: two columns are named {shown(name)}. Rename or delete one.")
        seen.add(name)
    return names


@dataclass(frozen=True, slots=True)
class Row:
    where: str
    cells: dict[str, object]  # empty cells are absent

    def text(self, column: str) -> str:
        return self._as_text(self.cells.get(column), column)

    def number(self, column: str) -> float | None:
        text = self.text(column).translate(_PLAIN_SIGNS)
        if not text:
            return None
        if _MAYBE_THOUSANDS.fullmatch(text):
            whole, decimal = text.replace(",", ""), text.replace(",", ".")
            raise self._fault(column, f"is {shown(text)}: {whole} or {decimal}? Write one of those")
        if _NUMBER.fullmatch(text) and math.isfinite(number := float(text.replace(",", "."))):
            return number
        raise self._fault(
            column, f"is {shown(text)}, not a number. Write one such as 4 or 3.5, or leave it empty"
        )

    def flag(self, column: str) -> bool | None:
        text = self.text(column)
        if text and text.lower() not in _FLAGS:
            raise self._fault(column, f"is {shown(text)}. Write true or false, or leave it empty")
        return _FLAGS.get(text.lower())

    def entries(self, column: str) -> list[str]:
        """A real list, a JSON array, or one entry for each line of the cell."""
        value = self.cells.get(column)
        if isinstance(value, str) and _ARRAY_START.match(value):
            value = self._parse(value, column, "Write one entry per line, or a JSON array")
        members = value if isinstance(value, list) else self.text(column).split("\n")
        return [text for member in members if (text := self._as_text(member, column))]

    def data(self, column: str) -> object:
        """A nested value, which a flat table holds as JSON text. None if the cell is empty."""
        value = self.cells.get(column)
        return self._parse(value, column, "Write it as JSON") if isinstance(value, str) else value

    def _parse(self, text: str, column: str, fix: str) -> object:
        try:
            value: object = JSON.decode(text)
        except (ValueError, RecursionError) as error:
            problem = f"is not valid JSON ({json_fault(error)}). {fix} with straight double quotes"
            raise self._fault(column, problem) from error
        check_nested(value, f'{self.where}, "{column}"')
        return value

    def _as_text(self, value: object, column: str) -> str:
        match value:
            case str():
                return tidy(value)
            case None:
                return ""
            case bool():
                return str(value).lower()
            case float():
                return "" if math.isnan(value) else repr(value).removesuffix(".0")
            case datetime():
                return value.isoformat(" ").removesuffix(" 00:00:00")
            case int() | Decimal() | date() | time() | timedelta():
                return str(value)
        kind = _KINDS.get(type(value), type(value).__name__)
        raise self._fault(column, f"holds {kind} where text belongs. Give plain text there")

    def _fault(self, column: str, problem: str) -> InputError:
        return InputError(f"{self.where}: {shown(column)} {problem}.")


@dataclass(frozen=True, slots=True)
class Table:
    where: str
    columns: tuple[str, ...]
    rows: list[Row]

    def names(self, column: str) -> list[str]:
        """Each row's text in its commonest spelling, so that `Ann` and `ann` are one person."""
        typed = [row.text(column) for row in self.rows]
        counts = Counter(typed)
        # Ties go by the alphabet, never by the order of rows.
        ranked = sorted(counts, key=lambda name: (-counts[name], name))
        usual: dict[str, str] = {}
        spelt = {name: usual.setdefault(folded(name), name) for name in ranked}
        return [spelt[name] for name in typed]

    def require(self, *columns: str) -> None:
        for column in columns:
            if column not in self.columns:
                found = ", ".join(map(shown, self.columns[:12]))
                more = ", ..." if len(self.columns) > 12 else ""
                others = [name for name in self.columns if name not in columns]
                close = get_close_matches(column, others, n=1)
                fix = f"Add it, or rename {shown(close[0])}" if close else "Add it"
                raise InputError(f'{self.where}: no column "{column}" among {found}{more}. {fix}.')
