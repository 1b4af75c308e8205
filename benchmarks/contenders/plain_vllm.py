"""vLLM with no framework, as a careful researcher would script it."""

import json
from typing import Any

import torch
from vllm import LLM, SamplingParams
from vllm.sampling_params import StructuredOutputsParams

from benchmarks.workloads import ANSWER_TOKENS, LENGTH, Runner, Work
from evaluator.core import Message
from evaluator.engines.vllm_options import vllm_options


def load(work: Work, notes: dict[str, str]) -> dict[str, Runner]:
    options = vllm_options([work.chat.model], LENGTH, on_cpu=not torch.cuda.is_available())
    llm = LLM(
        **options, structured_outputs_config={"backend": "xgrammar", "disable_any_whitespace": True}
    )

    def generate(prompts: list[str], **sampling: Any) -> list[str]:
        llm.reset_prefix_cache()
        ids = [{"prompt_token_ids": each} for each in work.chat.tokenizer.encode(prompts)]
        params = SamplingParams(temperature=0, stop_token_ids=[*work.chat.stop_ids], **sampling)
        return [each.outputs[0].text.strip() for each in llm.generate(ids, params, use_tqdm=False)]

    questions = [work.chat.prompt(request.messages) for request in work.questions()]
    judged = work.choices("verdicts")
    keys = [f"q{number}" for number in range(1, len(judged[0].questions) + 1)]
    schema = {
        "type": "object",
        "properties": {key: {"type": "boolean"} for key in keys},
        "required": keys,
        "additionalProperties": False,
    }
    rubrics = [
        request.messages[0].content
        + "".join(f"{key}: {text}\n" for key, text in zip(keys, request.questions, strict=True))
        + "Reply in JSON, with true or false for each question."
        for request in judged
    ]
    prompts = [work.chat.prompt([Message("user", each)]) for each in rubrics]

    def one_json() -> list[Any]:
        structure = StructuredOutputsParams(json=schema)
        texts = generate(prompts, max_tokens=200, structured_outputs=structure)
        return [verdict for text in texts for verdict in json.loads(text).values()]

    return {
        "answers": lambda: generate(questions, max_tokens=ANSWER_TOKENS),
        "verdicts, one JSON": one_json,
    }
