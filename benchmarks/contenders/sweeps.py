"""A whole EADC sweep in each tool: three targets answer, then a judge gives seven verdicts each."""

import gc
import json
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

from benchmarks.workloads import ANSWER_TOKENS, Work

ITEMS = 8
_TUNING_NOISE = 0.03


def targets(work: Work) -> list[str]:
    """Three checkpoints of the model, made to differ as fine-tunes would by seeded noise."""
    folders = [Path(work.scratch, f"target-{seed}") for seed in range(3)]
    for seed, folder in enumerate(folders):
        if not folder.exists():
            import torch
            from transformers import AutoModelForCausalLM, AutoTokenizer, logging

            logging.disable_progress_bar()
            torch.manual_seed(seed)
            network = AutoModelForCausalLM.from_pretrained(work.chat.model.weights)
            for weight in network.parameters():
                weight.data *= 1 + _TUNING_NOISE * torch.randn_like(weight)
            network.save_pretrained(folder)
            AutoTokenizer.from_pretrained(work.chat.model.tokenizer).save_pretrained(folder)
    return [str(folder) for folder in folders]


def with_evaluator(work: Work) -> list[Any]:
    """Through the command line. Unlike the peers, it also checks the judge and writes a report."""
    import pyarrow as pa

    out = Path(tempfile.mkdtemp(dir=work.scratch))
    rows = [
        asdict(item) | {"messages": [each._asdict() for each in item.messages]}
        for item in work.items(ITEMS)
    ]
    (out / "items.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    command = [sys.executable, "-m", "evaluator", "sweep", "--suite", str(out / "items.jsonl")]
    command += [argument for each in targets(work) for argument in ("--model", each)]
    command += ["--judge", work.model, "--engine", work.engine, "--dtype", work.dtype]
    command += ["--max-tokens", str(ANSWER_TOKENS), "--follow-ups", "0", "--min-label-mass", "0"]
    subprocess.run([*command, "--out", str(out), "--name", "run"], check=True)
    results = pa.ipc.open_stream(out / "runs/run/results/items.arrow").read_all().to_pylist()
    results.sort(key=lambda row: row["model"])
    return [[v["probability"], 1 - v["probability"]] for row in results for v in row["verdicts"]]


def with_lm_eval(work: Work) -> list[Any]:
    from benchmarks.contenders import harness

    questions = [work.chat.prompt(request.messages) for request in work.questions(ITEMS)]
    judged = []
    for target in targets(work):
        answers = harness.generate(harness.open_model(work, target), work, questions, ANSWER_TOKENS)
        judged += [work.form(i).about(a) for i, a in zip(work.items(ITEMS), answers, strict=True)]
        gc.collect()
    return harness.likelihoods(harness.open_model(work, work.chat.model.weights), work, judged)


def with_inspect(work: Work) -> list[Any]:
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageAssistant, ChatMessageUser, GenerateConfig, get_model
    from inspect_ai.scorer import model_graded_qa

    def local(path: str, max_tokens: int) -> Any:
        config = GenerateConfig(max_tokens=max_tokens, max_connections=ITEMS * work.scale)
        return get_model(f"hf/{path}", config=config, do_sample=False, dtype=work.dtype)

    roles = {"user": ChatMessageUser, "assistant": ChatMessageAssistant}
    samples = []
    for item, request in zip(work.items(ITEMS), work.questions(ITEMS), strict=True):
        form = work.form(item)
        endings = {f"q{n}": form.after + text for n, text in enumerate(form.questions)}
        messages = [roles[role](content=content) for role, content in request.messages]
        samples.append(Sample(messages, metadata={"before": form.before} | endings))
    judge = local(work.chat.model.weights, max_tokens=1)
    scorers = [
        model_graded_qa(f"{{before}}{{answer}}{{{key}}}", grade_pattern="(Yes|No)", model=judge)
        for key in endings
    ]
    task = inspect_ai.Task(samples, scorer=scorers)
    verdicts = []
    for target in targets(work):
        model = local(target, ANSWER_TOKENS)
        [log] = inspect_ai.eval(task, model=model, display="none", log_dir=work.scratch)
        scores = [score for sample in log.samples for score in sample.scores.values()]
        verdicts += [str(score.explanation).strip().endswith("Yes") for score in scores]
    return verdicts


SWEEPS = {"ours": with_evaluator, "harness": with_lm_eval, "inspect": with_inspect}
