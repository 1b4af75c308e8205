"""A run's `inputs/`: its items, prompts, laws and imported answers, as they were."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from evaluator.core import InputError
from evaluator.runs.kinds import KINDS
from evaluator.runs.manifest import Manifest
from evaluator.suites.catalogue import Suite
from evaluator.suites.eadc.answers import Answers
from evaluator.suites.prompts import SUFFIX, Prompts

ANSWERS_FILE = "answers.json"


@dataclass(frozen=True)
class Inputs:
    suites: Sequence[Suite]
    prompts: Prompts
    laws: Mapping[str, bytes] = field(default_factory=dict)  # users' own files, by name
    answers: Answers = field(default_factory=dict)

    @cached_property
    def files(self) -> dict[str, bytes]:
        files = {f"{suite.label}.jsonl": _json_lines(suite) for suite in self.suites}
        used = self.prompts.only(
            {each for suite in self.suites for each in KINDS[suite.kind].prompts}
        )
        files |= {f"prompts/{name}{SUFFIX}": text.encode() for name, text in used.sources.items()}
        files |= {f"laws/{name}": content for name, content in self.laws.items()}
        if self.answers:
            files[ANSWERS_FILE] = json.dumps(self.answers, indent=1, ensure_ascii=False).encode()
        return files

    @property
    def digests(self) -> dict[str, str]:
        return {name: _digest(content) for name, content in self.files.items()}

    @property
    def answer_sets(self) -> list[str]:
        return list(dict.fromkeys(label for sets in self.answers.values() for label in sets))


def read_inputs(folder: Path, manifest: Manifest) -> Inputs:
    files = {}
    for name, recorded in manifest.inputs.items():
        path = folder / name
        files[name] = path.read_bytes() if path.is_file() else b""
        if _digest(files[name]) != recorded:
            raise InputError(
                f"{path} is missing or has changed since the run was made. Restore it, or start a "
                "new run; stored replies are reused."
            )

    def within(prefix: str) -> dict[str, bytes]:
        return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}

    suites = [
        Suite(
            label,
            kind,
            list(map(KINDS[kind].codec.validate_json, files[f"{label}.jsonl"].splitlines())),
        )
        for label, kind in manifest.suites.items()
    ]
    prompts = {
        name.removesuffix(SUFFIX): text.decode() for name, text in within("prompts/").items()
    }
    return Inputs(
        suites, Prompts(prompts), within("laws/"), json.loads(files.get(ANSWERS_FILE, b"{}"))
    )


def _json_lines(suite: Suite) -> bytes:
    codec = KINDS[suite.kind].codec
    return b"".join(codec.dump_json(item, exclude_defaults=True) + b"\n" for item in suite.items)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
