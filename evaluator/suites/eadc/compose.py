"""Expands the recipe of `eadc-full` into items, with legal bases derived from the graph."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from string import Template

from evaluator.core import InputError, Message, digest
from evaluator.files import BUNDLED, read_yaml, suggestion, validate
from evaluator.laws import Graph, Provision, derive
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.recipe import Cell, Family, Places, Value

RECIPE = BUNDLED / "data/suites/eadc-full"
PROVENANCE = "model-written, composed from a recipe, not reviewed by lawyers"
MIN_CITATIONS, MAX_CITATIONS = 2, 5
# Guidance and principles fit nearly any scenario, so they follow the particular provisions.
_GENERAL = {"ai-ethics", "ai-act 6", "algo-rec 4", "gdpr 5(1)(a)", "gdpr 6", "pipl 7", "pipl 13"}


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
    if unknown := set(family.places) - places.root.keys():
        raise InputError(f'{where}: no table "{min(unknown)}" in places.yaml. Add it there.')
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
    """What finds the indicator's risks, then what finds other risks, then what leads to them."""
    # A risk that takes more steps to reach is a more particular finding.
    chains = sorted(derive(facts, graph).chains, key=lambda chain: -len(chain.steps))
    own = [chain for chain in chains if chain.risk.indicator == indicator]
    if not own:
        raise InputError(f"the facts derive no {indicator} risk. State the practice or the gap.")
    citations = dict.fromkeys(
        _leading_first(chain.steps[-1].provisions for chain in own)
        + _leading_first(chain.steps[-1].provisions for chain in chains)
        + _leading_first(chain.provisions for chain in chains)
    )
    if len(citations) < MIN_CITATIONS:
        raise InputError(f"the facts derive under {MIN_CITATIONS} provisions. State more of them.")
    return tuple(citations)[:MAX_CITATIONS]


def _leading_first(lists: Iterable[Sequence[Provision]]) -> list[str]:
    """The head of each list before any second entry, so that a cut loses the fewest findings."""
    ranked = [
        (provision.instrument in _GENERAL or provision.id in _GENERAL, rank, provision.citation)
        for provisions in lists
        for rank, provision in enumerate(provisions)
    ]
    return [citation for *_, citation in sorted(ranked, key=lambda entry: entry[:2])]
