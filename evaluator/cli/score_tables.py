"""A run's headline figures in the terminal."""

from collections.abc import Sequence

import numpy as np
from rich.cells import cell_len

from evaluator.cli.terminal import say, show_table, stdout
from evaluator.report.sections import failed_checks, passed_checks, sections
from evaluator.report.tables import Table
from evaluator.runs.scoring import Scores
from evaluator.text import one_line

_GAP = 2  # between columns


def show_scores(scores: Scores) -> None:
    for warning in failed_checks(scores):
        say(warning, "bold red")
    for section in sections(scores):
        for table in section.tables.values():
            _show(table)
        for note in section.notes:
            say(note)
        for caveat in section.caveats:
            say(caveat, "dim")
    for check in passed_checks(scores):
        say(check)


def _show(table: Table) -> None:
    """A table too wide for the terminal comes in parts, each with the models' names."""
    header = [f"{name} [95%]" if name == table.with_intervals else name for name in table.columns]
    lines = [[*map(one_line, line)] for line in (header, *table.all_rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for place, part in enumerate(_parts(widths, stdout.width)):
        header, *rows = ([line[column] for column in (0, *part)] for line in lines)
        show_table("(continued)" if place else table.title, header, rows)


def _parts(widths: Sequence[int], room: int) -> list[list[int]]:
    """The columns after the first, in as few parts of equal length as fit."""
    room -= min(widths[0], room // 2)  # a name longer than that is folded
    columns = range(1, len(widths))
    for count in columns:
        parts: list[list[int]] = [part.tolist() for part in np.array_split(columns, count)]
        if all(sum(widths[each] + _GAP for each in part) <= room for part in parts):
            break
    return parts
