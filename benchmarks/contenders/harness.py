"""lm-evaluation-harness, through the model classes that its tasks call."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
from lm_eval.api.instance import Instance

from benchmarks.workloads import ANSWER_TOKENS, CHOICE_ROWS, LENGTH, Runner, Work
from evaluator.core import Choose
from evaluator.engines.vllm_options import vllm_options

ON_GPU = torch.cuda.is_available()


def open_model(work: Work, path: str) -> Any:
    if work.engine == "vllm":
        from lm_eval.models.vllm_causallms import VLLM

        options = vllm_options([work.chat.model], LENGTH, on_cpu=not ON_GPU)
        del options["model"]
        return VLLM(path, batch_size="auto", **options)
    from lm_eval.models.huggingface import HFLM

    return HFLM(path, dtype=work.dtype, device="cuda" if ON_GPU else "cpu", max_length=LENGTH)


def _begin(model: Any, batch: int) -> None:
    if hasattr(model.model, "reset_prefix_cache"):
        model.model.reset_prefix_cache()
    else:
        model.batch_size_per_gpu = batch


def generate(model: Any, work: Work, prompts: Sequence[str], max_tokens: int) -> list[str]:
    _begin(model, min(len(prompts), 64))
    stops = [work.chat.tokenizer.decode([each]) for each in work.chat.stop_ids]
    options = {"until": stops, "max_gen_toks": max_tokens, "do_sample": False, "temperature": 0.0}
    requests = [Instance("generate_until", {}, (each, dict(options)), 0) for each in prompts]
    return [text.strip() for text in model.generate_until(requests, disable_tqdm=True)]


def likelihoods(model: Any, work: Work, requests: Sequence[Choose]) -> list[list[float]]:
    # On a CPU, padding costs more than batching saves.
    _begin(model, 8 if ON_GPU else 1)
    # On hf one forward pass serves every spelling. On vLLM each is a request, so only one goes.
    spellings = [
        each[:1] if work.engine == "vllm" else each for each in work.spellings(requests[0])
    ]
    prompts = work.rendered(requests)
    asked = [
        Instance("loglikelihood", {}, (prompt, spelling), 0)
        for prompt in prompts
        for label in spellings
        for spelling in label
    ]
    found = (math.exp(logprob) for logprob, _ in model.loglikelihood(asked, disable_tqdm=True))
    weights = [[sum(next(found) for _ in label) for label in spellings] for _ in prompts]
    return [[weight / sum(row) for weight in row] for row in weights]


def load(work: Work, notes: dict[str, str]) -> dict[str, Runner]:
    model = open_model(work, work.chat.model.weights)
    runners: dict[str, Runner] = {
        row: partial(likelihoods, model, work, work.choices(row)) for row in CHOICE_ROWS
    }
    questions = [work.chat.prompt(request.messages) for request in work.questions()]
    runners["answers"] = partial(generate, model, work, questions, ANSWER_TOKENS)
    verdicts = work.rendered(work.choices("verdicts"))

    def one_token() -> list[Any]:
        return [text.lower() == "yes" for text in generate(model, work, verdicts, 1)]

    return runners | {"verdicts, one token": one_token}
