"""The bundled model configs, and a check of any model that loads no weights."""

import pyarrow as pa

from evaluator.core import InputError
from evaluator.engines.chat import Chat
from evaluator.launch.placement import loaded_bytes, place
from evaluator.models.config import bundled_configs, read_configs
from evaluator.models.hardware import Gpu
from evaluator.runs.casting import cast_models
from evaluator.runs.prepare import resolver_for
from evaluator.runs.settings import Settings

_CHECKED = pa.schema(
    {
        "model": pa.string(),
        "engine": pa.string(),
        "dtype": pa.string(),
        "thinks": pa.bool_(),
        "downloaded": pa.bool_(),
        "weights_gib": pa.float64(),
        "context": pa.int64(),
        "gpus": pa.int64(),
    }
)


def list_models() -> pa.Table:
    configs = [config for file in bundled_configs().values() for config in read_configs(str(file))]
    return pa.Table.from_pylist(
        [{"name": each.name, "hub_id": each.model, "about": each.about} for each in configs]
    )


def check_models(
    settings: Settings, gpus: tuple[Gpu, ...], max_nodes: int = 1
) -> tuple[pa.Table, list[str]]:
    """A row for each model that would run, and the problems of the others."""
    cast = cast_models(settings, resolver_for(settings, gpus))
    rows, problems = [], cast.problems
    for model in cast.models.values():
        try:
            thinks, placement = Chat(model).thinks, place(model, gpus, max_nodes)
        except InputError as error:
            problems.append(str(error))
            continue
        facts = (model.label, model.engine, model.dtype, thinks, model.downloaded)
        sizes = (loaded_bytes(model) / 2**30, model.context, placement.gpus * placement.nodes)
        rows.append(dict(zip(_CHECKED.names, facts + sizes, strict=True)))
    return pa.Table.from_pylist(rows, _CHECKED), problems
