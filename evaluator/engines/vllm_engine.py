"""vLLM, offline and streaming: `add_request` and `step` give each reply as it finishes."""

import itertools
from collections.abc import Sequence
from typing import Any

from vllm import LLM, SamplingParams
from vllm.inputs import tokens_input
from vllm.lora.request import LoRARequest
from vllm.platforms import current_platform
from vllm.sampling_params import RequestOutputKind

from evaluator.engines.jobs import Completion, Job, Readout, reusable_length
from evaluator.engines.vllm_options import needs_primers, vllm_options
from evaluator.models.model import Model

_PRIMER = -1
_URGENT, _NORMAL = 0, 1  # vLLM serves the lower number first
_FINAL_ONLY = RequestOutputKind.FINAL_ONLY


class VllmWeights:
    def __init__(self, models: Sequence[Model], length: int) -> None:
        self.llm = LLM(**vllm_options(models, length, on_cpu=current_platform.is_cpu()))
        self.devices = int(self.llm.llm_engine.vllm_config.parallel_config.world_size)
        self._primers = needs_primers(models[0])
        self._numbers = itertools.count(1)

    def engine(self, adapter: Model | None) -> "VllmEngine":
        # The name keys vLLM's prefix cache, so it must stand for the content.
        lora = adapter and LoRARequest(adapter.fingerprint, next(self._numbers), adapter.adapter)
        return VllmEngine(self.llm.llm_engine, lora, self._primers, self._numbers)


class VllmEngine:
    def __init__(
        self, core: Any, lora: Any, primers: bool, numbers: "itertools.count[int]"
    ) -> None:
        self._core = core
        self._lora = lora
        self._primers = primers
        self._numbers = numbers
        # A second batch waits in vLLM's queue, so the device never waits for tokenising.
        self._capacity = 2 * int(core.vllm_config.scheduler_config.max_num_seqs)
        self._sent: dict[str, tuple[Job, int]] = {}

    @property
    def has_room(self) -> bool:
        return len(self._sent) < self._capacity

    def add(self, job: Job, urgent: bool = False) -> None:
        if isinstance(job, Completion):
            self._send(job, 0, job.prompt, completion_params(job), urgent)
        elif self._primers and len(job.prompts) > 1:
            primer = job.prompts[0][: reusable_length(job.prompts) + 1]
            self._send(job, _PRIMER, primer, readout_params(job), urgent)
        else:
            self._send_prompts(job, urgent)

    def step(self) -> list[Job]:
        finished: list[Job] = []
        for output in self._core.step():
            job, index = self._sent.pop(output.request_id)
            job.computed += len(output.prompt_token_ids) - (output.num_cached_tokens or 0)
            result = output.outputs[0]
            if result.finish_reason not in ("stop", "length"):
                raise RuntimeError(f'vLLM ended a request with "{result.finish_reason}"')
            if isinstance(job, Completion):
                job.tokens, job.stopped = list(result.token_ids), result.finish_reason == "stop"
                finished.append(job)
            elif index == _PRIMER:
                self._send_prompts(job, urgent=True)
            else:
                # The sampled token comes back too, so look up by id.
                job.logprobs[index] = [result.logprobs[0][each].logprob for each in job.token_ids]
                if all(job.logprobs):
                    finished.append(job)
        return finished

    def _send_prompts(self, job: Readout, urgent: bool) -> None:
        job.logprobs = [[] for _ in job.prompts]
        params = readout_params(job)
        for index, prompt in enumerate(job.prompts):
            self._send(job, index, prompt, params, urgent)

    def _send(self, job: Job, index: int, prompt: list[int], params: Any, urgent: bool) -> None:
        name = str(next(self._numbers))
        self._sent[name] = job, index
        priority = _URGENT if urgent else _NORMAL
        self._core.add_request(
            name, tokens_input(prompt), params, lora_request=self._lora, priority=priority
        )


def completion_params(job: Completion) -> SamplingParams:
    # vLLM's CPU runner crashes when it splits the prompt of a request that has a seed.
    is_seeded = job.temperature and not current_platform.is_cpu()
    return SamplingParams(
        max_tokens=job.max_tokens,
        temperature=job.temperature,
        top_p=1.0,
        top_k=0,
        min_p=0.0,
        repetition_penalty=1.0,
        seed=job.seed if is_seeded else None,
        stop_token_ids=sorted(job.stop_ids),
        ignore_eos=True,  # `stop_ids` is the whole list, on both engines
        stop=[job.stop_text] if job.stop_text else None,
        detokenize=bool(job.stop_text),
        skip_special_tokens=False,
        spaces_between_special_tokens=False,
        output_kind=_FINAL_ONLY,
    )


def readout_params(job: Readout) -> SamplingParams:
    return SamplingParams(
        max_tokens=1,
        temperature=0.0,
        logprob_token_ids=job.token_ids,
        detokenize=False,
        output_kind=_FINAL_ONLY,
    )
