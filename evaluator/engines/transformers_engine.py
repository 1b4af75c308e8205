"""Loads a model with transformers, and picks the scheduler that suits its architecture."""

from typing import Any

import psutil
import torch
import transformers

from evaluator.core import InputError
from evaluator.engines.decoding import Decode
from evaluator.engines.jobs import Engine
from evaluator.engines.lockstep import LockstepEngine
from evaluator.engines.onednn import pack_linear_layers
from evaluator.engines.packed import PackedEngine
from evaluator.engines.slots import ATTENTION, Slots
from evaluator.models.model import Model

# Their only state is keys and values, and they pass their window to the attention function.
# tests/test_transformers_engine.py checks each against a plain forward pass.
PACKED_TYPES = frozenset(
    {
        "gemma",
        "gemma3_text",
        "gemma4_text",
        "granite",
        "llama",
        "ministral3",
        "mistral",
        "mixtral",
        "qwen2",
        "qwen3",
        "qwen3_moe",
    }
)
_LENGTH_DEPENDENT_ROPE = ("dynamic", "longrope")
_MAX_CPU_CACHE_BYTES = 4 * 2**30


class TransformersWeights:
    def __init__(self, model: Model, decode: Decode) -> None:
        self._network = _load_network(model)
        self._decode = decode
        self._adapted = model.adapter is not None
        self.devices = len(_devices(self._network))

    def engine(self, adapter: Model | None) -> Engine:
        if self._adapted:
            (self._network.enable_adapters if adapter else self._network.disable_adapters)()
        return engine_for(self._network, self._decode)


def engine_for(network: Any, decode: Decode) -> Engine:
    config = network.config.get_text_config()
    rope = str(getattr(config, "rope_parameters", ""))
    if config.model_type not in PACKED_TYPES or any(
        kind in rope for kind in _LENGTH_DEPENDENT_ROPE
    ):
        return LockstepEngine(network, decode)
    is_wrapper = config is not network.config
    network.set_attn_implementation({"text_config": ATTENTION} if is_wrapper else ATTENTION)
    if network.device.type == "cuda":
        devices = _devices(network)
        free = min(torch.cuda.mem_get_info(device)[0] for device in devices) * len(devices)
        return PackedEngine(network, decode, Slots(free // 2, max_rows=256), step_tokens=8192)
    pack_linear_layers(network)
    memory = min(psutil.virtual_memory().available // 4, _MAX_CPU_CACHE_BYTES)
    return PackedEngine(network, decode, Slots(memory, max_rows=64), step_tokens=512)


def _devices(network: Any) -> set[torch.device]:
    """Those that compute. Offloaded weights are on "meta", and visit a GPU when they are needed."""
    return {parameter.device for parameter in network.parameters() if not parameter.is_meta}


def _load_network(model: Model) -> Any:
    options: dict[str, Any] = {"trust_remote_code": model.trust_remote_code}
    config = transformers.AutoConfig.from_pretrained(model.weights, **options)
    is_causal = type(config) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING or model.trust_remote_code
    loader = (
        transformers.AutoModelForCausalLM if is_causal else transformers.AutoModelForImageTextToText
    )
    if getattr(config, "attn_logit_softcapping", None):
        options["attn_implementation"] = "eager"  # the default ignores the cap
    if torch.cuda.is_available():
        options["device_map"] = "auto"
    network, report = loader.from_pretrained(
        model.weights, dtype=getattr(torch, model.dtype), output_loading_info=True, **options
    )
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"{model.weights} lacks {len(missing)} tensors, such as {missing[0]}, which would be "
            "left random. Save the checkpoint again with save_pretrained."
        )
    if model.adapter:
        network.load_adapter(model.adapter)
    return network.eval()
