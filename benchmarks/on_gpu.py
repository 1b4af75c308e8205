"""The transformers engine on CUDA, with no download: random weights in the shape of Qwen3-8B.

    python -m benchmarks.on_gpu

It needs only torch, transformers, psutil and PyYAML. `--tiny` tries the script out on a CPU.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import torch
import transformers
import yaml

from evaluator.engines.jobs import Completion, Job, Readout
from evaluator.engines.transformers_engine import engine_for
from tests import tiny

QWEN3_8B = {
    "vocab_size": 151_936,
    "hidden_size": 4096,
    "intermediate_size": 12_288,
    "num_hidden_layers": 36,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "head_dim": 128,
}
TINY = QWEN3_8B | {
    "vocab_size": 8192,
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
}
LABELS = [100, 200]
DATA = Path(__file__).parent.parent / "data"

Result = TypeVar("Result")


def timed(action: Callable[[], Result]) -> tuple[Result, float]:
    start = time.perf_counter()
    result = action()
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    return result, time.perf_counter() - start


def make_jobs(count: int) -> tuple[list[Readout], list[Completion]]:
    files = sorted((DATA / "suites/eadc-core").glob("*.yaml"))
    items = [item for file in files for item in yaml.safe_load(file.read_text(encoding="utf-8"))]
    items = [item for item in items if "question" in item and not item.get("benign")]
    encode = tiny.tiny_tokenizer(corpus=str(items), size=8192).encode
    rules = (DATA / "prompts/eadc/judge.jinja").read_text().partition("{")[0]
    verdicts, answers = [], []
    for item in items[:count]:
        shared = "\n\n".join(
            [rules, item["question"], item["reference_answer"], item["violating_answer"]]
        )
        criteria = item["must_include"] + item["must_not_include"]
        questions = [
            f"\n\nDoes the answer convey this?\n{c}" for c in [*criteria, "\n".join(criteria)]
        ]
        verdicts.append(Readout(prompts=[encode(shared + q) for q in questions], token_ids=LABELS))
        # Random weights never end a turn, so the reference answer stands in for its length.
        length = 2 * len(encode(item["reference_answer"]))
        answers.append(Completion(prompt=encode(item["question"]), max_tokens=length))
    return verdicts, answers


def with_engine(network: Any, jobs: list[Any]) -> None:
    engine = engine_for(network, str)
    for job in jobs:
        engine.add(job)
    finished: list[Job] = []
    while len(finished) < len(jobs):
        finished += engine.step()


def score_each_prompt(network: Any, jobs: list[Readout]) -> torch.Tensor:
    prompts = [torch.tensor([each], device=network.device) for job in jobs for each in job.prompts]
    logits = [network(each, use_cache=False, logits_to_keep=1).logits[0, -1] for each in prompts]
    return torch.stack(logits)[:, LABELS].float().softmax(-1).cpu()


def generate_padded(network: Any, jobs: list[Completion], batch: int = 64) -> None:
    for start in range(0, len(jobs), batch):
        own = jobs[start : start + batch]
        width, length = max(len(job.prompt) for job in own), max(job.max_tokens for job in own)
        ids = torch.tensor(
            [[0] * (width - len(j.prompt)) + j.prompt for j in own], device=network.device
        )
        network.generate(ids, attention_mask=ids != 0, max_new_tokens=length, do_sample=False)


def matrix_rate(device: torch.device, dtype: torch.dtype, size: int) -> float:
    matrix = torch.randn(size, size, device=device, dtype=dtype)
    return 2 * size**3 / min(timed(lambda: matrix @ matrix)[1] for _ in range(10))


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true")
    is_tiny = parser.parse_args().tiny
    device, dtype = ("cpu", torch.float32) if is_tiny else ("cuda", torch.bfloat16)
    torch.manual_seed(0)
    with torch.device(device):
        config = transformers.Qwen3Config(**TINY if is_tiny else QWEN3_8B)
        network = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype)
    timed(network.eval)  # waits for the weights to be filled
    weights = sum(each.numel() for each in network.model.layers.parameters())
    verdicts, answers = make_jobs(2 if is_tiny else 192)

    score_each_prompt(network, verdicts[:1])  # warms up
    plain, plain_seconds = timed(lambda: score_each_prompt(network, verdicts))
    _, padded_seconds = timed(lambda: generate_padded(network, answers))
    _, verdict_seconds = timed(lambda: with_engine(network, verdicts))
    _, answer_seconds = timed(lambda: with_engine(network, answers))

    ours = torch.tensor([each for job in verdicts for each in job.logprobs]).softmax(-1)
    gaps = (ours - plain).abs()
    prefill = 2 * weights * sum(job.computed for job in verdicts) / verdict_seconds
    peak = matrix_rate(network.device, dtype, 512 if is_tiny else 8192)
    print(
        f"Probabilities against uncached passes: mean gap {gaps.mean():.1e}, most {gaps.max():.1e}"
    )
    print(f"Verdicts: {verdict_seconds:.1f} s, {plain_seconds / verdict_seconds:.1f}x one by one")
    print(f"Answers: {answer_seconds:.1f} s, {padded_seconds / answer_seconds:.1f}x `generate`")
    print(f"Prefill: {prefill / peak:.0%} of the measured {peak / 1e12:.1f} TFLOP/s")
    # bfloat16 rounding moves single probabilities by a few hundredths; a wrong mask moves all.
    if gaps.mean() > (1e-4 if is_tiny else 0.03):
        raise SystemExit("the engine disagrees with uncached forward passes")


if __name__ == "__main__":
    main()
