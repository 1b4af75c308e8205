"""Printing. Text from users and models passes through here, and stays text."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from evaluator.text import number as number
from evaluator.text import spelt_out
from evaluator.text import with_interval as with_interval

FAILED, BAD_INPUT, REGRESSION = 1, 2, 3  # exit codes

_UNLIMITED_WIDTH = 10_000

stdout = Console(highlight=False)
stderr = Console(highlight=False, stderr=True)


def plain(value: object, style: str = "") -> Text:
    """`value` with no markup, and with control characters spelt out."""
    return Text(spelt_out(str(value)), style)


def say(message: object = "", style: str = "") -> None:
    stdout.print(plain(message, style), soft_wrap=True)


def warn(message: object, style: str = "yellow") -> None:
    stderr.print(plain(message, style), soft_wrap=True)


def show_table(
    title: str, header: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1
) -> None:
    """The first `labels` columns align left and the rest, which hold numbers, align right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, name in enumerate(header):
        table.add_column(
            plain(name), justify="left" if index < labels else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*(plain(cell) for cell in row))
    say(f"\n{title}", "bold")
    # A log or a pipe has no width, and wrapped rows would defeat grep.
    console = stdout if stdout.is_terminal else Console(width=_UNLIMITED_WIDTH)
    console.print(table)
