"""A long table of raters' answers, which later imports complete and never silently change."""

from collections.abc import Sequence
from pathlib import Path

from evaluator.authoring.collection import Cells, read_lines, write_lines
from evaluator.authoring.review.reading import Filled, Outcome
from evaluator.core import InputError, digest
from evaluator.tables.values import shown


class Answers:
    def __init__(
        self, path: Path, key: Sequence[str], kind_column: str, filled: Filled, overwrite: bool
    ) -> None:
        """A rater has one row for each value of the `key` columns."""
        self.outcome = Outcome([path])
        self._path, self._key, self._overwrite = path, (*key, "rater"), overwrite
        self._rater = {"rater": filled.reviewer, kind_column: filled.kind}
        self._rows: dict[str, Cells] = {}
        for row in read_lines(path):
            if "rater" not in row.cells or self._identity(row.cells) in self._rows:
                raise InputError(f"{row.where}: not a row that an import wrote. Give another --to.")
            if row.text("rater") == filled.reviewer and row.text(kind_column) != filled.kind:
                raise InputError(
                    f"{row.where}: {shown(filled.reviewer)} is not a {filled.kind} here. "
                    "Give each rater one kind."
                )
            self._rows[self._identity(row.cells)] = row.cells

    def _identity(self, cells: Cells) -> str:
        return digest([cells.get(name) or "" for name in self._key])

    def add(self, where: str, about: Cells, answers: Cells) -> Cells | None:
        """The rater's whole row, or None if these answers contradict earlier ones."""
        answers = {name: value for name, value in answers.items() if value not in ("", None)}
        identity = self._identity(about | self._rater)
        earlier = self._rows.get(identity, {})
        differing = [name for name, value in answers.items() if earlier.get(name, value) != value]
        if differing and not self._overwrite:
            name = differing[0]
            self.outcome.conflicts.append(
                f'{where}: "{name}" is {shown(answers[name])} here, but an earlier import '
                f"recorded {shown(earlier[name])}."
            )
            return None
        if answers.items() <= earlier.items():
            self.outcome.repeated += 1
        else:
            self.outcome.recorded += 1
        self._rows[identity] = about | self._rater | earlier | answers
        return self._rows[identity]

    def save(self) -> None:
        if self.outcome.recorded:
            write_lines(self._path, self._rows.values())
