"""A table of finished text, and its forms for papers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from evaluator.text import one_line

# The last three would otherwise become links: a scheme, a bare web address and a mail address.
_MARKDOWN_SPECIALS = re.compile(r"[\\`*_\[\]|~$#{}]|:(?=//)|(?<=www)\.|@", re.IGNORECASE)
_LATEX_ESCAPES = str.maketrans(
    {each: f"\\{each}" for each in "&%$#_{}"}
    | {each: f"{{{each}}}" for each in "[]*"}  # after a line break these would be its options
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "–": r"\textendash{}",
    }
)


@dataclass(frozen=True)
class Table:
    """The first column names a model, and the others hold numbers of our own making."""

    title: str
    columns: Sequence[str]  # as in `scores.csv`
    headings: Sequence[str]  # the same, for readers
    rows: Sequence[Sequence[str]]
    baseline: Sequence[str] = ()  # a last row, which is no model
    with_intervals: str = ""  # the column that has them

    @property
    def all_rows(self) -> list[Sequence[str]]:
        return [*self.rows, self.baseline] if self.baseline else [*self.rows]


def markdown(table: Table, notes: Sequence[str]) -> str:
    rule = [":--", *["--:"] * (len(table.columns) - 1)]
    rows = [[*map(_markdown_text, table.headings)], rule, *_rows(table, _markdown_text, str)]
    grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    parts = [f"### {_markdown_text(table.title)}", grid, *map(_markdown_text, notes)]
    return "\n\n".join(parts) + "\n"


def latex(table: Table, notes: Sequence[str]) -> str:
    def line(cells: Sequence[str]) -> str:
        return " & ".join(cells) + r" \\"

    rows = [*map(line, _rows(table, _latex_text, _latex_number))]
    if table.baseline:
        rows.insert(-1, r"\midrule")
    lines = [
        r"% Needs \usepackage{booktabs,graphicx}.",
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{_latex_text(' '.join([f'{table.title}.', *notes]))}}}",
        r"\smallskip\setlength{\tabcolsep}{4pt}",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{l{'r' * (len(table.columns) - 1)}}}",
        r"\toprule",
        line([_latex_text(table.headings[0]), *map(_latex_heading, table.headings[1:])]),
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _rows(
    table: Table, as_text: Callable[[str], str], as_number: Callable[[str], str]
) -> list[list[str]]:
    return [[as_text(name), *map(as_number, numbers)] for name, *numbers in table.all_rows]


def _markdown_text(text: str) -> str:
    return escape(_MARKDOWN_SPECIALS.sub(r"\\\g<0>", one_line(text)), quote=False)


def _latex_text(text: str) -> str:
    return one_line(text).translate(_LATEX_ESCAPES).replace("--", "-{}-")


def _latex_heading(text: str) -> str:
    """A word to a line, since a wide table is shrunk to fit the page."""
    words = _latex_text(text).replace(" ", r"\\")
    return rf"\shortstack[r]{{{words}}}"


def _latex_number(text: str) -> str:
    return text.replace("-", "$-$").replace("–", "--")
