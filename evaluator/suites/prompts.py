"""Prompt templates. A user can replace any of them, and a run keeps the ones that it used."""

import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from evaluator.core import InputError
from evaluator.files import BUNDLED, suggestion
from evaluator.tables.limits import read_text

SUFFIX = ".jinja"
_SLOT = "\0slot\0"


class Prompts:
    """Values are data: they are never evaluated, and cannot close the templates' own tags."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.sources = dict(sorted(sources.items()))
        tags = {tag for source in sources.values() for tag in re.findall(r"</(\w+)>", source)}
        self._tag_start = re.compile(rf"<(?=[\s/]{{0,8}}(?:{'|'.join(tags) or '(?!)'})\b)", re.I)
        self._environment = SandboxedEnvironment(
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=lambda value: self.quoted(str(value)),
        )
        self._templates: dict[str, Template] = {}

    @classmethod
    def read(cls, folder: Path) -> "Prompts":
        return cls(_sources(folder))

    @classmethod
    def bundled(cls, replacements: Path | None = None) -> "Prompts":
        ours = cls.read(BUNDLED / "data/prompts")
        if replacements is None:
            return ours
        theirs = _sources(replacements)
        if not theirs:
            raise InputError(f"{replacements}: no template, such as eadc/judge{SUFFIX}, is there.")
        for name, source in theirs.items():
            ours._check_replacement(name, source, replacements / f"{name}{SUFFIX}")
        return cls(ours.sources | theirs)

    def only(self, folders: set[str]) -> "Prompts":
        kept = {name: text for name, text in self.sources.items() if name.split("/")[0] in folders}
        return Prompts(kept)

    def quoted(self, text: str) -> str:
        return self._tag_start.sub("&lt;", text)

    def render(self, name: str, /, **values: object) -> str:
        try:
            if name not in self._templates:
                self._templates[name] = self._environment.from_string(self.sources[name])
            return self._templates[name].render(values).strip()
        except TemplateError as error:
            raise InputError(f"prompt {name}{SUFFIX}: {error}.") from error

    def around(self, name: str, slot: str, /, **values: object) -> tuple[str, str]:
        """The text before and after `{{ slot }}`, to be rendered once and filled many times."""
        parts = self.render(name, **values, **{slot: _SLOT}).split(_SLOT)
        if len(parts) != 2:
            raise InputError(f"prompt {name}{SUFFIX}: write {{{{ {slot} }}}} exactly once.")
        return parts[0], parts[1]

    def _check_replacement(self, name: str, source: str, path: Path) -> None:
        if name not in self.sources:
            raise InputError(f"{path} replaces no template.{suggestion(name, [*self.sources])}")
        try:
            used, offered = (
                meta.find_undeclared_variables(self._environment.parse(text))
                for text in (source, self.sources[name])
            )
        except TemplateError as error:
            raise InputError(f"{path}: {error}.") from error
        if unknown := sorted(used - offered):
            known = ", ".join(sorted(offered)) or "none"
            raise InputError(f'{path}: "{unknown[0]}" is none of its variables ({known}).')


def _sources(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix().removesuffix(SUFFIX): read_text(path)
        for path in folder.rglob(f"*{SUFFIX}")
    }
