"""What a checkpoint folder holds, and what is wrong with it."""

import json
import re
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from evaluator.core import InputError
from evaluator.models.model import Shape

ADAPTER_CONFIG = "adapter_config.json"
CONFIG_FILES = (
    "config.json",
    "params.json",
    "generation_config.json",
    "*quant*config.json",
    "*.py",
)
VOCABULARIES = (
    "tokenizer.json",
    "tekken.json",
    "*.model",
    "*.model.v*",
    "vocab.json",
    "*.tiktoken",
)
TOKENIZER_FILES = (
    *VOCABULARIES,
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "merges.txt",
    "chat_template.*",
)

_ADAPTER_WEIGHTS = (("adapter_model.safetensors",), ("adapter_model.bin",))
_HF_WEIGHTS = (("model*.safetensors", "model.safetensors.index.json"), ("pytorch_model*.bin*",))
_MISTRAL_WEIGHTS = (("consolidated*.safetensors*",),)
_UNMERGED_SHARDS = {
    ("*.distcp", "pytorch_model_fsdp*"): (
        "FSDP shards. Merge them first: accelerate merge-weights SHARD_FOLDER OUTPUT_FOLDER"
    ),
    ("global_step*", "zero_to_fp32.py"): (
        "DeepSpeed shards. Convert them first: python zero_to_fp32.py . . --safe_serialization"
    ),
}
_MAX_HEADER_BYTES = 100_000_000  # safetensors' own limit
# Gemma 3's configs leave out what equals transformers' defaults.
_UNSTATED = {
    "gemma3_text": {
        "max_position_embeddings": 131_072,
        "num_attention_heads": 8,
        "num_key_value_heads": 4,
    }
}
_MORE_THAN_LORA = ("use_dora", "modules_to_save", "lora_bias")
_EMBEDDINGS = ("model.embed_tokens", "lm_head")


def matching(names: Iterable[str], patterns: Iterable[str]) -> list[str]:
    wanted = tuple(patterns)
    return sorted(name for name in names if any(fnmatch(name, each) for each in wanted))


def file_names(folder: Path) -> list[str]:
    return [path.name for path in folder.iterdir()]


def weight_names(names: list[str], mistral_first: bool) -> list[str]:
    """The files of one layout, where a repository holds the same weights in several."""
    layouts = _MISTRAL_WEIGHTS + _HF_WEIGHTS if mistral_first else _HF_WEIGHTS + _MISTRAL_WEIGHTS
    for layout in _ADAPTER_WEIGHTS if ADAPTER_CONFIG in names else layouts:
        found = matching(names, layout)
        if any(not name.endswith(".json") for name in found):
            return found
    return []


def checked_weights(folder: Path, mistral_first: bool) -> list[str]:
    names = file_names(folder)
    weights = weight_names(names, mistral_first)
    if not weights:
        for patterns, advice in _UNMERGED_SHARDS.items():
            if matching(names, patterns):
                raise InputError(f"{folder} holds {advice}")
        inner = matching(names, ["checkpoint-*"])
        hint = f' For its checkpoints, give "{folder}/checkpoint-*".' if inner else ""
        raise InputError(f"{folder} holds no model weights.{hint}")
    for name in weights:
        if name.endswith(".json"):
            listed = set(read_json(folder / name).get("weight_map", {}).values())
            if absent := sorted(listed - set(names)):
                raise InputError(f"{folder / absent[0]} is missing. Copy the checkpoint again.")
        elif not _is_whole(folder / name):
            raise InputError(f"{folder / name} is cut short or damaged. Copy or download it again.")
    return weights


def _is_whole(path: Path) -> bool:
    if path.suffix == ".bin":
        return zipfile.is_zipfile(path)
    with path.open("rb") as file:
        header_bytes = int.from_bytes(file.read(8), "little")
        try:
            header = json.loads(file.read(min(header_bytes, _MAX_HEADER_BYTES)))
        except ValueError:
            return False
    ends = [tensor["data_offsets"][1] for name, tensor in header.items() if name != "__metadata__"]
    return bool(path.stat().st_size == 8 + header_bytes + max(ends, default=0))


def read_json(path: Path) -> dict[str, Any]:
    """The file's content, which is empty if there is no such file."""
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path} is not a JSON object: {error}.") from error


def _configs(folder: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """The whole config, and the same overlaid with its text model's."""
    config = read_json(folder / "config.json") or read_json(folder / "params.json")
    if not config:
        raise InputError(f"{folder} has no config.json. Copy it there from the base model.")
    text = config | (config.get("text_config") or config.get("llm_config") or {})
    return config, _UNSTATED.get(text.get("model_type", ""), {}) | text


def check_vllm_serves(adapter: Path) -> None:
    """vLLM leaves out an adapter's embedding layers, and dies with the whole load on the rest."""
    lora = read_json(adapter / ADAPTER_CONFIG)
    targets = lora.get("target_modules") or []
    # PEFT takes a pattern for the whole name, or a list of its endings.
    pattern = targets if isinstance(targets, str) else rf"(.*\.)?({'|'.join(targets)})"
    unserved = [name for name in _MORE_THAN_LORA if lora.get(name)]
    unserved += [name for name in _EMBEDDINGS if re.fullmatch(pattern, name)]
    if unserved:
        raise InputError(
            f'{adapter / ADAPTER_CONFIG}: vLLM does not apply "{unserved[0]}". Merge the adapter '
            "into its base with PEFT, or pass --engine transformers."
        )


def native_context(folder: Path) -> int | None:
    _, text = _configs(folder)
    keys = ("max_position_embeddings", "n_positions", "max_seq_len", "seq_length")
    return next((int(text[key]) for key in keys if text.get(key)), None)


def read_shape(folder: Path, adapter: Path | None, weight_bytes: int) -> Shape:
    config, text = _configs(folder)
    heads = text.get("num_attention_heads") or text.get("n_heads") or text.get("n_head") or 1
    window = text.get("sliding_window") and text.get("use_sliding_window", True)
    layers = text.get("layer_types") or ["sliding_attention" if window else "full_attention"]
    stop_ids: set[int] = set()
    for source in (config, text, read_json(folder / "generation_config.json")):
        ids = source.get("eos_token_id")
        stop_ids.update([ids] if isinstance(ids, int) else ids or [])
    lora = read_json(adapter / ADAPTER_CONFIG) if adapter else {}
    return Shape(
        weight_bytes=weight_bytes,
        attention_heads=heads,
        kv_heads=text.get("num_key_value_heads") or text.get("n_kv_heads") or heads,
        layer_types=tuple(sorted(set(layers))),
        stop_ids=tuple(sorted(stop_ids)),
        multimodal="vision_config" in config or "vision_encoder" in config,
        adapter_rank=max([lora.get("r", 0), *(lora.get("rank_pattern") or {}).values()]),
    )
