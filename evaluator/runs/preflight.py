"""Checks that need no weights, and a forecast of the work that is left."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from evaluator.core import Generate, InputError, Reply, Request
from evaluator.engines.chat import Chat
from evaluator.engines.exchange import Exchange
from evaluator.files import suggestion
from evaluator.models.model import Model
from evaluator.runs.gathering import group_columns
from evaluator.runs.plan import plan_waves, prompt_bytes
from evaluator.runs.run import Run
from evaluator.runs.walk import Asking, Walk, stored

_TOKENISED_PER_STAGE = 100
_TEMPLATE_BYTES = 2000
_STAND_IN_TEXT = " ".join(["An answer of about two hundred ordinary words."] * 25)


@dataclass(frozen=True)
class Forecast:
    model: str
    requests: int
    prompts: int
    prompt_tokens: int | None  # before prefix sharing; None if its tokenizer cannot be read
    too_long: int
    loads: int
    downloaded: bool


def prompting_problems(models: Iterable[Model]) -> list[str]:
    return [found for found in map(_chat, models) if isinstance(found, str)]


def scoring_problems(run: Run) -> list[str]:
    scoring, known = run.manifest.scoring, sorted(group_columns(run.inputs.suites))
    problems = [
        f'--group-by: no item has a value for "{column}".{suggestion(column, known)}'
        for column in scoring.group_by
        if column not in known
    ]
    named = {key.rpartition(":")[0] for key in scoring.thresholds} - {"", *run.manifest.judges}
    return problems + [f'--threshold: this run has no judge "{judge}".' for judge in sorted(named)]


def forecast(run: Run) -> tuple[list[Forecast], list[str]]:
    """Each model's outstanding work and problems. Replies still to come are stood in for."""
    requests = _outstanding(run)
    loads = [label for wave in plan_waves(run) for label, *_ in wave]
    forecasts, problems = [], []
    for label, model in run.manifest.models.items():
        stages = [[*each.values()] for each in requests[label].values()]
        chat = _chat(model)
        tokens, too_long = None, 0
        if isinstance(chat, str):
            problems.append(chat)
        else:
            tokens = sum(_tokens(chat, each) for each in stages)
            too_long = sum(_is_too_long(chat, each) for each in chain(*stages))
        forecasts.append(
            Forecast(
                label,
                requests=sum(map(len, stages)),
                prompts=sum(map(_prompt_count, chain(*stages))),
                prompt_tokens=tokens,
                too_long=too_long,
                loads=loads.count(label) if stages else 0,
                downloaded=model.downloaded,
            )
        )
    return forecasts, problems


def overlong(run: Run) -> Iterator[tuple[Asking, int]]:
    """The opening requests that a model's context cannot hold, each with its token count."""
    chat_of = cache(lambda label: Chat(run.manifest.models[label]))
    for asking in Walk(run, lambda _: None).everything():
        if isinstance(asking, Asking):
            context = run.manifest.models[asking.label].context
            if _might_overflow(asking.request, context):
                tokens = max(_lengths(chat_of(asking.label), asking.request))
                if tokens >= context:
                    yield asking, tokens


def _chat(model: Model) -> Chat | str:
    try:
        return Chat(model)
    except InputError as error:
        return str(error)


def _outstanding(run: Run) -> dict[str, dict[object, dict[str, Request]]]:
    """Requests by label, stage and key."""
    requests: dict[str, dict[object, dict[str, Request]]] = defaultdict(lambda: defaultdict(dict))
    lookup = stored(run)

    def pretend(asking: Asking) -> Reply:
        request = asking.request
        if reply := lookup(asking):
            return reply
        requests[asking.label][asking.task.name, asking.position][request.key] = request
        if isinstance(request, Generate):
            return Reply(text=f"{asking.fingerprint[:6]} {request.key[:6]} {_STAND_IN_TEXT}")
        even = [1 / len(request.labels)] * len(request.labels)
        count = len(request.questions)
        return Reply(probabilities=[even] * count, label_mass=[1.0] * count)

    for _ in Walk(run, pretend).everything():
        pass
    return requests


def _prompt_count(request: Request) -> int:
    return 1 if isinstance(request, Generate) else len(request.questions)


def _lengths(chat: Chat, request: Request) -> list[int]:
    return Exchange(chat, request, chat.model.context).first_lengths()


def _tokens(chat: Chat, requests: list[Request]) -> int:
    """Scaled up from an even sample."""
    sample = requests[:: -(-len(requests) // _TOKENISED_PER_STAGE)]
    return sum(sum(_lengths(chat, each)) for each in sample) * len(requests) // len(sample)


def _is_too_long(chat: Chat, request: Request) -> bool:
    context = chat.model.context
    return _might_overflow(request, context) and max(_lengths(chat, request)) >= context


def _might_overflow(request: Request, context: int) -> bool:
    return prompt_bytes(request) + _TEMPLATE_BYTES >= context
