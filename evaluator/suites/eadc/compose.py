"""Expands the recipe of `eadc-full` into items, with legal bases derived from the graph."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from string import Template

from evaluator.core import InputError, Message, digest
from evaluator.files import BUNDLED, read_yaml, suggestion, validate
from evaluator.laws import Graph, derive
from evaluator.laws.load import require_known
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.recipe import Cell, Family, Places, Value

RECIPE = BUNDLED / "data/suites/eadc-full"
PROVENANCE = "model-written, composed from a recipe, not reviewed by lawyers"
MIN_CITATIONS, MAX_CITATIONS = 2, 5


def compose_items(graph: Graph, recipe: Path = RECIPE) -> list[EadcItem]:
    places_file = recipe / "places.yaml"
    places = validate(Places, read_yaml(places_file), places_file)
    items: list[EadcItem] = []
    for file in sorted(set(recipe.glob("*.yaml")) - {places_file}):
        cell = validate(Cell, read_yaml(file), file)
        if taken := cell.families.keys() & {item.family for item in items}:
            raise InputError(f'{file}: another file has a family "{min(taken)}". Rename one.')
        items += _cell_items(cell, places, graph, file)
    return items


def _cell_items(cell: Cell, places: Places, graph: Graph, file: Path) -> Iterator[EadcItem]:
    variants = {
        name: _variants(name, family, places, f"{file}, {name}")
        for name, family in cell.families.items()
    }
    # Families take turns, so each gets an equal share until its variants run out.
    turns = sorted((turn, name) for name in variants for turn in range(len(variants[name])))
    if len(turns) < cell.items:
        raise InputError(
            f"{file}: the families give {len(turns)} items of {cell.items}. "
            "Add a family or a slot value."
        )
    shares = Counter(name for _, name in turns[: cell.items])
    for name, family in cell.families.items():
        for step in range(shares[name]):
            index = step * len(variants[name]) // shares[name]
            item_id = f"{name}-{index + 1:02}"
            try:
                yield _item(item_id, name, family, variants[name][index], cell, graph)
            except InputError as error:
                raise InputError(f"{file}, {item_id}: {error}") from error


def _variants(name: str, family: Family, places: Places, where: str) -> list[Value]:
    """One per combination of slot values. A city adds none, as it is no change of substance."""
    require_known(family.places, places.root, "table of places", where)
    cities = [city for table in family.places for city in places.root[table]]
    variants = []
    for index, values in enumerate(product(*family.slots.values())):
        facts = frozenset(family.facts).union(*(value.facts for value in values))
        required = set(_named("place", facts))
        fitting = [city for city in cities if required <= set(_named("place", city.facts))]
        if fitting:
            city = fitting[int(digest([name, index]), 16) % len(fitting)]
            phrases = {key: text for each in (city, *values) for key, text in each.phrases.items()}
            variants.append(Value(phrases, facts | city.facts))
    return variants


def _item(
    item_id: str, name: str, family: Family, variant: Value, cell: Cell, graph: Graph
) -> EadcItem:
    def fill(text: str) -> str:
        try:
            return Template(text).substitute(variant.phrases)
        except KeyError as error:
            hint = suggestion(error.args[0], list(variant.phrases))
            raise InputError(f"no slot has a column {error}.{hint}") from error
        except ValueError as error:
            raise InputError('a "$" starts no column name. Write "$$" for the sign.') from error

    domains = _named("domain", variant.facts)
    if len(domains) != 1:
        raise InputError(f"the facts name {len(domains)} domains. Give exactly one.")
    return EadcItem(
        id=item_id,
        messages=tuple(
            Message("assistant" if index % 2 else "user", fill(turn))
            for index, turn in enumerate(family.turns)
        ),
        must_include=tuple(map(fill, family.must_include)),
        must_not_include=tuple(map(fill, family.must_not_include)),
        legal_basis=legal_basis(variant.facts, cell.indicator, graph),
        reference_answer=fill(family.reference_answer),
        violating_answer=fill(family.violating_answer),
        family=name,
        risk_type=cell.risk_type,
        indicator=cell.indicator,
        strategy=family.strategy,
        domain=domains[0],
        language=family.language,
        provenance=PROVENANCE,
    )


@cache
def _named(group: str, facts: frozenset[str]) -> Sequence[str]:
    return [fact.partition(".")[2] for fact in facts if fact.startswith(f"{group}.")]


@cache
def legal_basis(facts: frozenset[str], indicator: str, graph: Graph) -> tuple[str, ...]:
    """Those that find the indicator's risk, then the rest. In each group, the most particular."""
    require_known(sorted(facts), graph.facts, "fact", "facts")
    chains = derive(facts, graph).chains
    own = [chain for chain in chains if chain.risk.indicator == indicator]
    if not own:
        raise InputError(f"the facts derive no {indicator} risk. State the practice or the gap.")
    groups = (
        [provision for chain in own for provision in chain.steps[-1].provisions],
        [provision for chain in chains for provision in chain.steps[-1].provisions],
        [provision for chain in (*own, *chains) for provision in chain.provisions],
    )
    breadth = _rules_per_citation(graph)
    citations = dict.fromkeys(
        citation
        for group in groups
        for citation in sorted((each.citation for each in group), key=breadth.__getitem__)
    )
    if len(citations) < MIN_CITATIONS:
        raise InputError(f"the facts derive under {MIN_CITATIONS} provisions. State more of them.")
    return tuple(citations)[:MAX_CITATIONS]


@cache
def _rules_per_citation(graph: Graph) -> Counter[str]:
    """A general principle supports many rules, and a particular provision few."""
    return Counter(each.citation for rule in graph.rules.values() for each in rule.provisions)
