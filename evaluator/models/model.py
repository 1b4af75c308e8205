"""A resolved model: all that a worker needs to load it, frozen in `run.json`."""

from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal

from evaluator.core import digest

EngineName = Literal["vllm", "transformers"]

# Raise this whenever the same request would reach a model as different token ids.
RENDERING_VERSION = 1

# Every other field is part of the fingerprint. `files` and `shape` stand for the folders' content.
HARMLESS_FIELDS = frozenset(
    {
        "label",
        "config",
        "weights",
        "adapter",
        "tokenizer",
        "shape",
        "downloaded",
        "tensor_parallel_size",
        "nodes",
        "trust_remote_code",
    }
)
HARMLESS_VLLM_OPTIONS = frozenset(
    {
        "cpu_offload_gb",
        "enable_expert_parallel",
        "enforce_eager",
        "gpu_memory_utilization",
        "kv_cache_memory_bytes",
        "max_num_batched_tokens",
        "max_num_seqs",
    }
)


@dataclass(frozen=True, kw_only=True)
class Shape:
    """Facts read from the checkpoint's own files."""

    weight_bytes: int = 0
    attention_heads: int = 1
    kv_heads: int = 1
    layer_types: tuple[str, ...] = ()
    stop_ids: tuple[int, ...] = ()
    multimodal: bool = False
    adapter_rank: int = 0


@dataclass(frozen=True, kw_only=True)
class Model:
    label: str
    config: dict[str, Any] = field(default_factory=dict)  # resolves to this model again
    weights: str
    adapter: str | None = None
    tokenizer: str
    files: dict[str, str] = field(default_factory=dict)  # SHA-256 by "part/file name"
    shape: Shape = Shape()
    downloaded: bool = True
    engine: EngineName
    engine_version: str
    dtype: str
    context: int
    tokenizer_mode: str = "hf"
    chat_template: str | None = None
    system: str = ""
    thinking: Literal["default", "on", "off", "always"] = "default"
    max_thought_tokens: int = 8000
    batch_invariant: bool = False
    vllm: dict[str, Any] = field(default_factory=dict)
    rendering_version: int = RENDERING_VERSION
    tensor_parallel_size: int | None = None
    nodes: int = 1
    trust_remote_code: bool = False

    @cached_property
    def identity(self) -> dict[str, Any]:
        """Everything that can change the model's output."""
        identity = {
            name: kept for name, kept in asdict(self).items() if name not in HARMLESS_FIELDS
        }
        identity["vllm"] = {
            name: value for name, value in self.vllm.items() if name not in HARMLESS_VLLM_OPTIONS
        }
        return identity

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.identity)

    @cached_property
    def load_key(self) -> str:
        """Models with one key share a load: vLLM serves a base and its adapters together."""
        if self.engine != "vllm":
            return self.fingerprint
        base = {name: sha for name, sha in self.files.items() if name.startswith("weights/")}
        placement = [self.tensor_parallel_size, self.nodes, self.trust_remote_code]
        return digest([base, self.dtype, self.context, self.batch_invariant, self.vllm, placement])
