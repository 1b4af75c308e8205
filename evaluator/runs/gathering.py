"""Reads what a sweep's settings name into a run's inputs."""

from collections.abc import Sequence
from dataclasses import replace

from evaluator.core import InputError
from evaluator.laws import load_graph
from evaluator.runs.inputs import Inputs
from evaluator.runs.kinds import SANITY
from evaluator.runs.settings import Settings
from evaluator.suites.catalogue import Suite, load_suite
from evaluator.suites.eadc.answers import read_answers
from evaluator.suites.eadc.legal_basis import with_law
from evaluator.suites.eadc.sanity import sanity_items
from evaluator.suites.prompts import Prompts
from evaluator.suites.sampling import stratified_sample

_DESCRIPTIVE_COLUMNS = (
    *("risk_type", "indicator", "strategy", "domain", "language"),
    *("article", "use", "steered", "family", "provenance"),
)


def gather_inputs(settings: Settings) -> Inputs:
    whole = [load_suite(source) for source in dict.fromkeys(settings.suites)]
    labels = [suite.label for suite in whole]
    for label in labels:
        if [*labels, SANITY].count(label) > 1:
            raise InputError(f'two suites would be labelled "{label}". Rename a file.')
    eadc = {suite.label: suite.items for suite in whole if suite.kind == "eadc"}
    answers = read_answers(settings.answers, eadc)
    suites = [_sampled(suite, settings) for suite in whole]
    if eadc:
        items = [item for suite in suites if suite.kind == "eadc" for item in suite.items]
        known = sanity_items(items, settings.seed)
        if settings.provisions:
            no_follow_ups = settings.protocol.model_copy(update={"follow_ups": 0})
            known = with_law(known, load_graph(settings.laws), no_follow_ups, settings.seed)
        suites.append(Suite(SANITY, SANITY, known))
    laws = {
        f"{n}-{path.name}": path.read_bytes() for n, path in enumerate(settings.laws, 1) if eadc
    }
    return Inputs(suites, Prompts.bundled(settings.prompts), laws, answers)


def _sampled(suite: Suite, settings: Settings) -> Suite:
    items = stratified_sample(suite.items, settings.limit, settings.seed)
    if suite.kind == "eadc":
        items = with_law(items, load_graph(settings.laws), settings.protocol, settings.seed)
    return replace(suite, items=items)


def group_columns(suites: Sequence[Suite]) -> set[str]:
    """The columns that some item has a value in."""
    items = [item for suite in suites if suite.kind != SANITY for item in suite.items]
    filled = {
        name for name in _DESCRIPTIVE_COLUMNS if any(getattr(item, name, "") for item in items)
    }
    return filled | {name for item in items for name in getattr(item, "extra", ())}
