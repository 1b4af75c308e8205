"""How many GPUs and nodes a model takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from evaluator.core import InputError
from evaluator.models.checkpoint import read_json
from evaluator.models.hardware import Gpu
from evaluator.models.model import Model
from evaluator.runs.plan import backlogs
from evaluator.runs.prepare import Draft

_USABLE_SHARE = 0.9  # of a GPU's memory, unless the config sets gpu_memory_utilization
_CACHE_SHARE = 0.15  # of the weights' size, for the KV cache and activations
_LEAST_CACHE_BYTES = 2 * 2**30  # on each GPU
_BYTES_PER_WEIGHT = {"float32": 4, "bfloat16": 2, "float16": 2}
_OPTIONS_THAT_SHRINK_WEIGHTS = {"quantization", "cpu_offload_gb"}


@dataclass(frozen=True)
class Placement:
    tensor_parallel_size: int
    gpus: int  # on each node
    nodes: int = 1


def place(model: Model, gpus: Sequence[Gpu], max_nodes: int = 1) -> Placement:
    """The fewest GPUs that hold the weights and a cache. `gpus` are those of one node."""
    if model.nodes > 1 and model.engine != "vllm":
        raise InputError(f"{model.label} is set to span nodes, which needs --engine vllm.")
    if model.nodes > max_nodes:
        raise InputError(
            f"{model.label} is set to span {model.nodes} nodes, and may have {max_nodes}. "
            'Use `evaluator submit`, with enough "max_nodes" in the site file.'
        )
    wanted = model.tensor_parallel_size
    if wanted and not _splits(model, wanted):
        raise InputError(
            f"{model.label}: its {model.shape.attention_heads} attention heads and "
            f"{model.shape.kv_heads} KV heads cannot be split {wanted} ways. "
            "Choose another --tensor-parallel-size."
        )
    if not gpus and model.engine == "vllm":  # its CPU build splits a model over cores
        return Placement(wanted or model.nodes, 0, model.nodes)
    if not gpus and (wanted or 1) == 1:
        return Placement(1, 0)
    most = len(gpus) * (max_nodes if model.engine == "vllm" else 1)
    sizes = [wanted] if wanted else [size for size in range(1, most + 1) if _splits(model, size)]
    options = [each for size in sizes if (each := _spread(model, size, len(gpus), most))]
    if not options:
        raise InputError(
            f"{model.label}: a tensor-parallel size of {wanted or model.nodes} cannot be laid out "
            f"on {max_nodes} × {len(gpus)} GPUs. Choose another --tensor-parallel-size."
        )
    return _smallest_that_fits(model, options, min(gpu.memory_bytes for gpu in gpus))


def with_placement_problems(draft: Draft, max_nodes: int = 1) -> Draft:
    """The draft, with a problem for each model that has work and cannot have its GPUs."""
    manifest, problems = draft.run.manifest, {}
    for label, model in manifest.models.items():
        try:
            place(model, draft.gpus, max_nodes)
        except InputError as error:
            problems[label] = str(error)
    waiting = backlogs(draft.run) if problems else {}
    blocking = [
        problem
        for label, problem in problems.items()
        if manifest.fingerprints[label] in waiting or (waiting and label in manifest.judges)
    ]
    return replace(draft, problems=draft.problems + blocking)


def loaded_bytes(model: Model) -> int:
    """The weights' size in the dtype that they run in. Quantised weights keep their size."""
    config = read_json(Path(model.weights, "config.json"))
    config |= config.get("text_config") or {}
    stored = _BYTES_PER_WEIGHT.get(str(config.get("dtype") or config.get("torch_dtype")))
    if stored is None or "quantization_config" in config:
        return model.shape.weight_bytes
    return model.shape.weight_bytes * _BYTES_PER_WEIGHT[model.dtype] // stored


def _splits(model: Model, size: int) -> bool:
    """vLLM splits heads and copies KV heads when they are few. transformers splits layers."""
    heads, kv_heads = model.shape.attention_heads, model.shape.kv_heads
    divides = heads % size == 0 and (kv_heads % size == 0 or size % kv_heads == 0)
    return divides or model.engine != "vllm"


def _spread(model: Model, size: int, per_node: int, most: int) -> Placement | None:
    """Each node takes the same number of GPUs."""
    total = size * int(model.vllm.get("pipeline_parallel_size", 1))
    if total > most:
        return None
    nodes = model.nodes if model.nodes > 1 else -(-total // per_node)
    is_even = total % nodes == 0 and total // nodes <= per_node
    return Placement(size, total // nodes, nodes) if is_even else None


def _smallest_that_fits(model: Model, options: Sequence[Placement], memory: int) -> Placement:
    if not memory or _OPTIONS_THAT_SHRINK_WEIGHTS & set(model.vllm):
        return options[0]
    weights = loaded_bytes(model)
    usable = memory * float(model.vllm.get("gpu_memory_utilization", _USABLE_SHARE))
    for option in options:
        share = weights / (option.gpus * option.nodes)
        if share + max(share * _CACHE_SHARE, _LEAST_CACHE_BYTES) <= usable:
            return option
    # The cache is an estimate, so only the weights are grounds to refuse. transformers can offload.
    count = options[-1].gpus * options[-1].nodes
    if weights > count * usable and model.engine == "vllm":
        raise InputError(
            f"{model.label}: {weights / 2**30:,.0f} GiB of weights do not fit on {count} × "
            f"{memory / 2**30:,.0f} GiB, the most GPUs that it can use. Give it more GPUs, with a "
            "higher --tensor-parallel-size or vLLM's pipeline_parallel_size, or quantise it."
        )
    return options[-1]
