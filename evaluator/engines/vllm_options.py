"""How vLLM is configured for a model and its work. This imports no vLLM."""

from collections.abc import Sequence
from typing import Any

from evaluator.models.model import Model

_LORA_RANKS = (8, 16, 32, 64, 128, 256, 320, 512)
_SMALLEST_CPU_BLOCK = 32
_LINEAR_MATCH_UNIT = 64
_LINEAR_SEQUENCES = 128
_SLIDING_STEP_TOKENS = 4096


def needs_primers(model: Model) -> bool:
    """Linear attention keeps its state only where a prompt ended, so one has to end there."""
    return "linear_attention" in model.shape.layer_types


def vllm_options(models: Sequence[Model], length: int, on_cpu: bool) -> dict[str, Any]:
    """The arguments of `vllm.LLM` for a base model and any adapters on it."""
    model = models[0]
    options: dict[str, Any] = {
        "model": model.weights,
        "tokenizer": model.tokenizer,
        "tokenizer_mode": model.tokenizer_mode,
        "trust_remote_code": model.trust_remote_code,
        "dtype": model.dtype,
        "max_model_len": length,
        "tensor_parallel_size": model.tensor_parallel_size or 1,
        "enable_prefix_caching": True,
        "scheduling_policy": "priority",
        "generation_config": "vllm",  # the checkpoint's own would change sampling unseen
        "seed": 0,
    }
    if needs_primers(model):
        options["prefix_match_unit"] = _LINEAR_MATCH_UNIT
        # vLLM grows the block in multiples of this, and the unit must divide the result.
        options["block_size"] = _LINEAR_MATCH_UNIT
        # It will not start with fewer cache blocks than sequences, and 27B on 80 GB has about 400.
        options["max_num_seqs"] = _LINEAR_SEQUENCES
    elif "sliding_attention" in model.shape.layer_types:
        options["prefix_cache_retention_interval"] = None  # keep the window at every block
        # It reserves two steps' tokens beyond the window: by default 25 GiB for Gemma 4 31B.
        options["max_num_batched_tokens"] = _SLIDING_STEP_TOKENS
    elif on_cpu:
        options["block_size"] = _SMALLEST_CPU_BLOCK  # each question recomputes a partial block
    if on_cpu:
        options["enforce_eager"] = True  # compiling takes minutes there
    if model.shape.multimodal:
        options["language_model_only"] = True
    if rank := max(each.shape.adapter_rank for each in models):
        options["enable_lora"] = True
        options["max_lora_rank"] = next((each for each in _LORA_RANKS if each >= rank), rank)
    return options | model.vllm
