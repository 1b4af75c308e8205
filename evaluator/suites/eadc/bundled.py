"""The EADC suites that ship with the package. All are model-written."""

from functools import cache

from evaluator.files import BUNDLED, read_yaml
from evaluator.laws import load_graph
from evaluator.suites.eadc.items import EadcItem, read_item
from evaluator.suites.sampling import stratified_sample
from evaluator.tables import read_table

_SUITES = BUNDLED / "data/suites"
_LITE_SHARE = 0.02


@cache
def core() -> tuple[EadcItem, ...]:
    files = sorted((_SUITES / "eadc-core").glob("*.yaml"))
    return tuple(read_item(row) for file in files for row in read_table(file).rows)


def starter() -> list[EadcItem]:
    ids = set(read_yaml(_SUITES / "eadc-starter.yaml"))
    return [item for item in core() if item.id in ids]


def full() -> list[EadcItem]:
    from evaluator.suites.eadc.compose import compose_items

    return compose_items(load_graph())


def lite() -> list[EadcItem]:
    items = full()
    return stratified_sample(items, round(len(items) * _LITE_SHARE), seed=0)
