"""A run's headline figures in the terminal."""

from collections.abc import Iterator, Sequence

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
        show_table(table.title + (", continued" if place else ""), header, rows)


def _parts(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    # A name longer than half the room is folded.
    room -= min(widths[0], room // 2)
    part: list[int] = []
    for column in range(1, len(widths)):
        if part and sum(widths[each] + _GAP for each in (*part, column)) > room:
            yield part
            part = []
        part.append(column)
    yield part
