"""Moves cases through their stages as far as the stored replies take them."""

import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from evaluator.core import OK, Case, Reply, Request, Stage, Task
from evaluator.runs.run import Run


class Shard(NamedTuple):
    number: int = 0
    of: int = 1

    def holds(self, case: Case) -> bool:
        return self.of == 1 or zlib.crc32(case.item_id.encode()) % self.of == self.number


WHOLE = Shard()


class Asking(NamedTuple):
    """A case at a stage that has a request for a model."""

    task: Task
    case: Case
    position: int
    fingerprint: str
    request: Request

    @property
    def stage(self) -> Stage:
        return self.task.stages[self.position]

    @property
    def label(self) -> str:
        return self.case.label_of(self.stage.role)

    def repeats_another(self, judges: Sequence[str]) -> bool:
        """Each judge of a panel has a case of its own, and they all ask the target the same."""
        return self.stage.role != "judge" and self.case.judge in judges[1:]


Lookup = Callable[[Asking], Reply | None]


class Walk:
    """Yields each case that has passed its last stage, and an `Asking` for each that must wait.

    With `only`, it goes no further than the last stage of the models with those fingerprints.
    """

    def __init__(self, run: Run, lookup: Lookup, only: Collection[str] | None = None) -> None:
        self._run = run
        self._lookup = lookup
        self._fingerprints = run.manifest.fingerprints
        self._only = only

    def everything(self, shard: Shard = WHOLE) -> Iterator[Asking | Case]:
        for task in self._run.tasks:
            yield from self.through(task, shard)

    def through(self, task: Task, shard: Shard = WHOLE) -> Iterator[Asking | Case]:
        for case in task.cases():
            if shard.holds(case):
                yield from self._advance(task, case, 0)

    def resume(self, asking: Asking, reply: Reply) -> Iterator[Asking | Case]:
        for case in asking.stage.read(asking.case, reply):
            yield from self._advance(asking.task, case, asking.position + 1)

    def _advance(self, task: Task, case: Case, start: int) -> Iterator[Asking | Case]:
        for position in range(start, self._end(task, case)):
            stage = task.stages[position]
            request = stage.ask(case) if case.status == OK else None
            if request is not None:
                fingerprint = self._fingerprints[case.label_of(stage.role)]
                asking = Asking(task, case, position, fingerprint, request)
                reply = self._lookup(asking)
                yield from [asking] if reply is None else self.resume(asking, reply)
                return
        yield case

    def _end(self, task: Task, case: Case) -> int:
        end = len(task.stages)
        while self._only is not None and end:
            if self._fingerprints.get(case.label_of(task.stages[end - 1].role)) in self._only:
                break
            end -= 1
        return end


def stored(run: Run) -> Lookup:
    replies = run.replies()
    return lambda asking: replies.get(asking.fingerprint, asking.request.key)
