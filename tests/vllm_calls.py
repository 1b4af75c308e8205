"""Checks our calls against the vLLM that is first on the path. tests/test_vllm.py runs it."""

import dataclasses
import inspect
import sys

import vllm
from vllm.config import CacheConfig, LoRAConfig, SchedulerConfig
from vllm.engine.arg_utils import EngineArgs
from vllm.outputs import CompletionOutput, RequestOutput
from vllm.v1.engine.llm_engine import LLMEngine

from evaluator.engines import vllm_engine
from evaluator.engines.jobs import Completion, Readout
from evaluator.engines.vllm_options import vllm_options
from evaluator.models.config import bundled_configs, read_configs
from evaluator.models.model import Model, Shape

assert vllm.__file__.startswith(sys.argv[1]), vllm.__file__

known = {field.name for field in dataclasses.fields(EngineArgs)}
for layers in ("full_attention", "sliding_attention", "linear_attention"):
    shape = Shape(layer_types=(layers,), multimodal=True, adapter_rank=24)
    model = Model(
        label="m",
        weights="w",
        tokenizer="t",
        engine="vllm",
        engine_version="",
        dtype="bfloat16",
        context=99,
        shape=shape,
    )
    options = vllm_options([model], 64, on_cpu=False)
    assert options.keys() <= known, options.keys() - known
    CacheConfig(**{name: value for name, value in options.items() if "prefix" in name})
    LoRAConfig(max_lora_rank=options["max_lora_rank"])
for name in bundled_configs():
    assert read_configs(name)[0].vllm.keys() <= known, name

writing = vllm_engine.completion_params(
    Completion(
        prompt=[1],
        max_tokens=5,
        stop_ids=frozenset([2]),
        stop_text="x",
        temperature=0.7,
        seed=2**59,
    )
)
writing.update_from_generation_config({"eos_token_id": [7]}, 8)
assert writing.stop_token_ids == [2]
assert (writing.top_p, writing.top_k, writing.min_p, writing.repetition_penalty) == (1, 0, 0, 1)
assert options["generation_config"] == "vllm"
reading = vllm_engine.readout_params(Readout(prompts=[[1]], token_ids=[3, 4]))
assert reading.num_logprobs == 2

lora = vllm_engine.LoRARequest("name", 1, "path")
assert (lora.lora_name, lora.lora_path) == ("name", "path")
prompt = vllm_engine.tokens_input([1, 2])
inspect.signature(LLMEngine.add_request).bind(
    None, "1", prompt, reading, lora_request=lora, priority=0
)
outputs = inspect.signature(RequestOutput.__init__).parameters.keys()
assert {"request_id", "prompt_token_ids", "num_cached_tokens", "outputs"} <= outputs
fields = {
    field.name
    for field in dataclasses.fields(CompletionOutput) + dataclasses.fields(SchedulerConfig)
}
assert {"token_ids", "logprobs", "finish_reason", "max_num_seqs"} <= fields
