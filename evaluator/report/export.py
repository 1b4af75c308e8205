"""The report's charts and tables as files of their own, for papers and slides."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import wrap

from evaluator.core import InputError
from evaluator.files import replacing, write_text
from evaluator.report.charts import Chart
from evaluator.report.drawing.marks import (
    MUTED,
    SMALL_SIZE,
    WHITE,
    Box,
    Drawing,
    Label,
    Mark,
    Placed,
    text_width,
)
from evaluator.report.drawing.svg import svg
from evaluator.report.gallery import gallery
from evaluator.report.sections import Section, failed_checks, sections
from evaluator.report.tables import latex, markdown
from evaluator.runs.scoring import Scores
from evaluator.text import one_line

_MARGIN, _GAP, _LINE, _TITLE_SIZE = 16, 22, 14, 14
_SHEET_WIDTH = 1150  # panels wrap here
_LONGEST_STEM = 60  # characters, of up to four bytes each


def export_figures(scores: Scores, folder: Path) -> list[Path]:
    """Writes each chart as SVG and PNG, and each table as Markdown and LaTeX."""
    from evaluator.report.drawing.png import write_png

    written: list[Path] = []

    def claim(name: str, suffix: str) -> Path:
        stem = re.sub(r"\W+", "-", name)[-_LONGEST_STEM:].strip("-")
        while (path := folder / f"{stem}{suffix}") in written:
            stem += "_"
        written.append(path)
        return path

    try:
        for section in sections(scores):
            caveats = _caveats(section, scores)
            notes = [*caveats, *section.notes]
            for name, table in section.tables.items():
                for suffix, form in ((".md", markdown), (".tex", latex)):
                    write_text(claim(f"{section.suite}-{name}", suffix), form(table, notes))
            for chart in gallery(section, scores.run):
                name = f"{section.suite}-{chart.name}"
                sheet = _sheet(chart, [f"{section.boards[0].title}.", *caveats])
                write_text(claim(name, ".svg"), svg(sheet, chart.title) + "\n")
                with replacing(claim(name, ".png")) as temporary:
                    write_png(sheet, temporary)
    except OSError as error:
        raise InputError(
            f"cannot write to {folder}: {error.strerror}. Give --figures another folder."
        ) from error
    return written


def _caveats(section: Section, scores: Scores) -> list[str]:
    """A file that leaves the report takes with it what a reader must know."""
    checks = failed_checks(scores) if section.kind == "eadc" else []
    gaps = [str(each) for each in scores.shortfalls if each.suite == section.suite and each.serious]
    return [*checks, *gaps, *section.caveats]


def _sheet(chart: Chart, notes: Sequence[str]) -> Drawing:
    """The panels in rows, between the title and the notes."""
    across = max(panel.width for panel in chart.panels) + _GAP
    down = max(panel.height for panel in chart.panels) + _GAP
    columns = min(len(chart.panels), max(1, int(_SHEET_WIDTH // across)))
    title = one_line(chart.title)
    marks: list[Mark] = [Label(_MARGIN, _MARGIN + 6, title, size=_TITLE_SIZE, bold=True)]
    top = _MARGIN + 28.0
    for place, panel in enumerate(chart.panels):
        row, column = divmod(place, columns)
        marks.append(Placed(_MARGIN + column * across, top + row * down, panel))
    bottom = top + (row + 1) * down
    width = max(columns * across - _GAP, 1.1 * text_width([title], _TITLE_SIZE))
    characters = int(width / text_width(["x"], SMALL_SIZE))
    for line in wrap(one_line(" ".join(notes)), characters, break_on_hyphens=False):
        marks.append(Label(_MARGIN, bottom - 6, line, colour=MUTED, size=SMALL_SIZE))
        bottom += _LINE
    width += 2 * _MARGIN
    return Drawing(width, bottom, [Box(0, 0, width, bottom, WHITE), *marks])
