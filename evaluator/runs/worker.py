"""Works through one model's backlog, and stores each reply as it lands."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from evaluator.core import PENDING, Case, InputError, Reply
from evaluator.engines.chat import Chat
from evaluator.engines.jobs import Weights
from evaluator.engines.loading import load_weights, responder_for
from evaluator.engines.responder import Responder
from evaluator.models.model import Model
from evaluator.models.resolve import changed_files
from evaluator.runs.plan import Backlog, Load, backlogs
from evaluator.runs.run import Run
from evaluator.runs.walk import WHOLE, Asking, Shard, Walk, stored
from evaluator.store import SegmentWriter

Loader = Callable[[Sequence[Chat], int], Weights]

_ROOM_FOR_TEMPLATES_AND_FOLLOW_UPS = 2048
_SUBMITS_PER_STEP = 64  # so that tokenising a long queue never holds up finished replies


@dataclass
class Progress:
    label: str
    total: int = 0  # cases
    done: int = 0
    tokens: int = 0  # computed or written
    deferred: int = 0  # requests too long for this load's engine, which stay pending
    loaded: bool = False
    finished: bool = False
    problem: str = ""  # why this model gave up, while the others of its load went on


class Worker:
    def __init__(self, run: Run, report: Callable[[Progress], None], shard: Shard = WHOLE) -> None:
        self._run = run
        self._report = report
        self._shard = shard
        self._fingerprints = run.manifest.fingerprints
        self._stored = stored(run)
        self._fresh: dict[tuple[str, str], Reply] = {}

    def work(self, load: Load, loader: Loader = load_weights, **placement: Any) -> None:
        """`placement` sets fields of the models that change no output, such as the GPU count."""
        waiting = self._backlogs(load)
        if not waiting:
            return
        self._report(Progress(next(iter(waiting))))
        chats = {}
        for label in load:
            try:
                chats[label] = Chat(
                    _unchanged(replace(self._run.manifest.models[label], **placement))
                )
            except InputError as error:
                self._report(Progress(label, problem=str(error)))
        if not chats:
            return
        length = engine_length([*chats.values()], waiting.values())
        weights = loader([*chats.values()], length)
        # One model's replies can make work for another of the same load, such as its judge.
        while ready := [label for label in waiting if label in chats]:
            answered = len(self._fresh)
            for label in ready:
                try:
                    self.answer(
                        label, responder_for(chats[label], weights, length), waiting[label].cases
                    )
                except InputError as error:
                    self._report(Progress(label, problem=str(error)))
                    del chats[label]
            waiting = self._backlogs(chats) if len(load) > 1 and len(self._fresh) > answered else {}

    def answer(self, label: str, responder: Responder, total: int) -> None:
        fingerprint = self._fingerprints[label]
        walk = Walk(self._run, self._lookup, only={fingerprint})
        progress = Progress(label, total, loaded=True)
        in_flight: dict[str, list[Asking]] = {}  # cases that ask the same share one request

        def ours(steps: Iterable[Asking | Case]) -> Iterable[Asking]:
            return (s for s in steps if isinstance(s, Asking) and s.fingerprint == fingerprint)

        def submit(asking: Asking, urgent: bool) -> None:
            if asking.request.key not in in_flight:
                responder.submit(asking.request, urgent)
            in_flight.setdefault(asking.request.key, []).append(asking)

        queue = iter(ours(walk.everything(self._shard)))
        self._report(progress)
        with SegmentWriter(self._run.store, fingerprint) as writer:
            while True:
                for _ in range(_SUBMITS_PER_STEP):
                    if not responder.has_room or (asking := next(queue, None)) is None:
                        break
                    submit(asking, urgent=False)
                if not responder.busy:
                    break
                for record in responder.step():
                    askings = in_flight.pop(record.key)
                    if record.reply.status == PENDING:
                        progress.deferred += 1
                        continue
                    writer.add(record)
                    self._fresh[fingerprint, record.key] = record.reply
                    progress.tokens += record.trace.computed_tokens + record.trace.output_tokens
                    for asking in askings:
                        following = list(ours(walk.resume(asking, record.reply)))
                        progress.done += not following
                        for each in following:
                            submit(each, urgent=True)
                self._report(progress)
        self._report(replace(progress, done=total, finished=True))

    def _lookup(self, asking: Asking) -> Reply | None:
        return self._stored(asking) or self._fresh.get((asking.fingerprint, asking.request.key))

    def _backlogs(self, labels: Collection[str]) -> dict[str, Backlog]:
        by_fingerprint = {self._fingerprints[label]: label for label in labels}
        found = backlogs(self._run, self._shard, by_fingerprint, self._lookup)
        return {label: found[key] for key, label in by_fingerprint.items() if key in found}


def engine_length(chats: Sequence[Chat], waiting: Collection[Backlog]) -> int:
    """Room for the longest exchange, since reserving a whole context would waste the cache."""
    models = [chat.model for chat in chats]
    thought = max(chat.thinks * chat.model.max_thought_tokens for chat in chats)
    system = max(len(model.system.encode()) for model in models)
    # A follow-up holds the first answer, and has a budget of its own.
    longest = max(each.longest_prompt + 2 * each.longest_output for each in waiting)
    return min(models[0].context, longest + thought + system + _ROOM_FOR_TEMPLATES_AND_FOLLOW_UPS)


def _unchanged(model: Model) -> Model:
    if changed := changed_files(model):
        raise InputError(
            f"{model.label}: {changed[0]} has changed or gone since the run was made. "
            "Start the sweep again to evaluate it as it is now."
        )
    return model
