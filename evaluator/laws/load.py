"""Reading law files into a graph, and checking that everything they refer to exists."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from evaluator.core import InputError
from evaluator.files import BUNDLED, read_yaml, suggestion, validate
from evaluator.laws.graph import (
    Conditions,
    Conflict,
    Graph,
    Instrument,
    Provision,
    Risk,
    Rule,
    cite,
    whole_article,
)
from evaluator.laws.names import NameTrie
from evaluator.laws.numerals import annex
from evaluator.laws.schema import InstrumentFile, LogicFile, RuleEntry

LAWS = BUNDLED / "data" / "laws"

_PINPOINT = re.compile(r"[^()]+(\(\w+\))*")

Entry = TypeVar("Entry")


def load_graph(extra: Sequence[Path] = ()) -> Graph:
    """The bundled graph, with users' own files added. Files are read once per process."""
    return _load(tuple(dict.fromkeys(path.absolute() for path in extra)))


@cache
def _load(extra: tuple[Path, ...]) -> Graph:
    files = {path: _read(path) for path in (*sorted(LAWS.glob("*.yaml")), *extra)}
    facts: dict[str, str] = {}
    risks: dict[str, Risk] = {}
    for path, file in files.items():
        for group, meanings in file.facts.items():
            for name, meaning in meanings.items():
                _define(facts, f"{group}.{name}", meaning, path)
        for indicator, titles in file.risks.items():
            for name, title in titles.items():
                risk = Risk(f"{indicator}.{name}", indicator, title)
                _define(risks, risk.id, risk, path)
    terms = facts.keys() | risks.keys()

    instruments: dict[str, Instrument] = {}
    names = NameTrie()
    for path, file in files.items():
        if isinstance(file, InstrumentFile):
            _define(instruments, file.id, _instrument(file, terms, path), path)
            _add_names(names, file, path)
    provisions = {p.id: p for law in instruments.values() for p in law.provisions.values()}

    rules: dict[str, Rule] = {}
    conflicts: dict[str, Conflict] = {}
    concluded = {entry.then for file in files.values() for entry in file.rules.values()}
    for path, file in files.items():
        for name, entry in file.rules.items():
            where = f'{path}, rule "{name}"'
            _refuse_concluded_exceptions(entry, concluded, where)
            _define(rules, name, _rule(name, entry, terms, provisions, where), path)
        for name, clash in file.conflicts.items():
            require_known(clash.between, concluded, "conclusion", f'{path}, conflict "{name}"')
            _define(conflicts, name, Conflict(name, clash.between, clash.resolution), path)
    return Graph(instruments, provisions, facts, risks, rules, conflicts, names)


def require_known(names: Iterable[str], known: Collection[str], kind: str, where: object) -> None:
    for name in names:
        if name not in known:
            hint = suggestion(name, sorted(known)) or " `evaluator laws --help` shows how to look."
            raise InputError(f'{where}: unknown {kind} "{name}".{hint}')


def _read(path: Path) -> LogicFile:
    content = read_yaml(path)
    if not isinstance(content, dict):
        raise InputError(f'{path}: a law file holds keys such as "id", "provisions" and "rules".')
    only_logic = content.keys() <= LogicFile.model_fields.keys()
    return validate(LogicFile if only_logic else InstrumentFile, content, path)


def _define(entries: dict[str, Entry], name: str, entry: Entry, path: Path) -> None:
    if name in entries:
        raise InputError(f'{path}: "{name}" is already defined. Choose another id.')
    entries[name] = entry


def _instrument(file: InstrumentFile, terms: Collection[str], path: Path) -> Instrument:
    articles: set[str] = set()
    for version in file.versions:
        articles.update(map(str, range(1, version.articles + 1)), version.inserted)
        articles.update(map(annex, range(1, version.annexes + 1)))
    for article in file.provisions:
        if not _PINPOINT.fullmatch(article) or whole_article(article) not in articles:
            raise InputError(
                f'{path}: provision "{article}" is in none of the "versions". '
                "Number it like 7, 7(2)(a) or Annex II, within a version's count."
            )
    require_known(file.unchecked, file.provisions, "provision", f'{path}, "unchecked"')
    return Instrument(
        id=file.id,
        name=file.name,
        title=file.title,
        title_zh=file.title_zh,
        address=file.address,
        note=file.note,
        aliases=tuple(file.aliases),
        versions=tuple(file.versions),
        articles=frozenset(articles),
        applies_when=_conditions(file.applies_when, terms, f'{path}, "applies_when"'),
        provisions={
            article: Provision(
                file.id, article, cite(file.name, article), summary, article not in file.unchecked
            )
            for article, summary in file.provisions.items()
        },
    )


def _add_names(names: NameTrie, file: InstrumentFile, path: Path) -> None:
    for alias in filter(None, (file.name, file.title, file.title_zh, *file.aliases)):
        try:
            names.add(alias, file.id)
        except ValueError as error:
            raise InputError(f'{path}: the name "{alias}" {error}. Change it.') from error


def _conditions(written: Sequence[str], terms: Collection[str], where: str) -> Conditions:
    conditions = tuple(tuple(fact.strip() for fact in entry.split("|")) for entry in written)
    for either in conditions:
        require_known(either, terms, "fact", where)
    return conditions


def _rule(
    name: str,
    entry: RuleEntry,
    terms: Collection[str],
    provisions: Mapping[str, Provision],
    where: str,
) -> Rule:
    require_known([*entry.unless, entry.then], terms, "fact or risk", where)
    require_known(entry.provisions, provisions, "provision", where)
    return Rule(
        id=name,
        when=_conditions(entry.when, terms, where),
        unless=tuple(entry.unless),
        then=entry.then,
        provisions=tuple(provisions[provision] for provision in entry.provisions),
        stage=entry.stage,
        requirement=entry.requirement,
    )


def _refuse_concluded_exceptions(entry: RuleEntry, concluded: Collection[str], where: str) -> None:
    """An exception that a later rule could conclude would make results depend on rule order."""
    for fact in entry.unless:
        if fact in concluded:
            raise InputError(
                f'{where}: "unless" names "{fact}", which a rule concludes. '
                "Name a fact that scenarios state."
            )
