"""A run's folder, and the tasks that its manifest and inputs stand for."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from evaluator.core import InputError, Task
from evaluator.files import replacing, write_text
from evaluator.laws import Graph, load_graph
from evaluator.runs.inputs import Inputs, read_inputs
from evaluator.runs.kinds import KINDS
from evaluator.runs.manifest import FILE_NAME, Manifest, find_run, read_manifest
from evaluator.store import Replies
from evaluator.suites.catalogue import Suite
from evaluator.suites.options import Setup


@dataclass(frozen=True)
class Run:
    folder: Path
    manifest: Manifest
    inputs: Inputs

    @property
    def store(self) -> Path:
        return self.folder.parent.parent / "replies"

    @cached_property
    def tasks(self) -> list[Task]:
        return [
            KINDS[suite.kind].task(suite.label, suite.items, self.setup(suite))
            for suite in self.inputs.suites
        ]

    def setup(self, suite: Suite) -> Setup:
        return Setup(
            self.manifest.protocol,
            self.inputs.prompts.only(set(KINDS[suite.kind].prompts)),
            tuple(self.manifest.targets),
            tuple(self.manifest.judges),
            self.inputs.answers,
        )

    def replies(self) -> Replies:
        return Replies(self.store, self.folder / "replies.arrow")

    def graph(self) -> Graph:
        return load_graph([self.folder / "inputs/laws" / name for name in self.inputs.laws])

    def save(self) -> None:
        """The manifest goes last: a folder is a run once it has one."""
        try:
            for name, content in self.inputs.files.items():
                with replacing(self.folder / "inputs" / name) as temporary:
                    temporary.write_bytes(content)
            self.save_manifest()
        except OSError as error:
            raise InputError(
                f"cannot write to {self.folder}: {error.strerror}. Choose another place with --out."
            ) from error

    def save_manifest(self) -> None:
        write_text(self.folder / FILE_NAME, self.manifest.model_dump_json(indent=2) + "\n")


def open_run(name: Path | str) -> Run:
    folder = find_run(name)
    manifest = read_manifest(folder)
    return Run(folder, manifest, read_inputs(folder / "inputs", manifest))
