"""Which models to load, in which waves, and what waits for each."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby, pairwise

from evaluator.core import Generate, Request
from evaluator.runs.run import Run
from evaluator.runs.walk import WHOLE, Asking, Lookup, Shard, Walk, stored

Load = tuple[str, ...]  # labels of models that one process serves: a base and its adapters


@dataclass
class Backlog:
    """The requests that are ready for a model."""

    cases: int = 0
    longest_prompt: int = 0  # in bytes, which no tokenizer exceeds
    longest_output: int = 0  # in tokens


def plan_waves(run: Run) -> list[list[Load]]:
    """A wave needs only the waves before it, so its loads can run in any order or at once."""
    manifest = run.manifest
    waves: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for task in run.tasks:
        for number, (role, _) in enumerate(groupby(stage.role for stage in task.stages)):
            for label in manifest.judges if role == "judge" else manifest.targets:
                if label in manifest.models:
                    waves[number][manifest.models[label].load_key].append(label)
    in_order = [waves[number] for number in sorted(waves)]
    for wave, following in pairwise(in_order):
        # A sole judge that is also a target does both jobs in its one load.
        if len(following) == 1 and (key := next(iter(following))) in wave:
            following[key] = wave.pop(key) + following[key]
    return [[tuple(dict.fromkeys(labels)) for labels in wave.values()] for wave in in_order if wave]


def backlogs(
    run: Run,
    shard: Shard = WHOLE,
    only: Collection[str] | None = None,
    lookup: Lookup | None = None,
) -> dict[str, Backlog]:
    """By fingerprint, for the models that have one."""
    found: dict[str, Backlog] = defaultdict(Backlog)
    for asking in Walk(run, lookup or stored(run), only).everything(shard):
        if isinstance(asking, Asking) and (only is None or asking.fingerprint in only):
            backlog, request = found[asking.fingerprint], asking.request
            output = request.max_tokens if isinstance(request, Generate) else request.explain_tokens
            backlog.cases += 1
            longest = prompt_bytes(request) + asking.task.growth
            backlog.longest_prompt = max(backlog.longest_prompt, longest)
            backlog.longest_output = max(backlog.longest_output, output)
    return dict(found)


def prompt_bytes(request: Request) -> int:
    texts = [content for _, content in request.messages]
    texts += [request.reply_start, request.thought or ""]
    if not isinstance(request, Generate):
        texts.append(max(request.questions, key=len))
    return len("".join(texts).encode(errors="replace"))
