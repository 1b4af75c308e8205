"""Streams requests through an engine, and gives replies as they finish."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from evaluator.core import Record, Request
from evaluator.engines.chat import Chat
from evaluator.engines.exchange import Exchange, Steps
from evaluator.engines.jobs import Engine, Job


@dataclass(eq=False)
class _Flight:
    steps: Steps[Record]
    jobs_left: int = 0


class Responder:
    def __init__(self, chat: Chat, engine: Engine, length: int, devices: int = 1) -> None:
        self._chat = chat
        self._engine = engine
        self._length = length
        self._devices = devices
        self._flights: dict[Job, _Flight] = {}
        self._finished: list[Record] = []
        self._charged_until = time.perf_counter()

    @property
    def has_room(self) -> bool:
        return self._engine.has_room

    @property
    def busy(self) -> bool:
        return bool(self._flights or self._finished)

    def submit(self, request: Request, urgent: bool = False) -> None:
        self._resume(_Flight(Exchange(self._chat, request, self._length).run()), urgent)

    def step(self) -> list[Record]:
        for job in self._engine.step() if self._flights else ():
            flight = self._flights.pop(job)
            flight.jobs_left -= 1
            if not flight.jobs_left:
                self._resume(flight, urgent=True)
        finished, self._finished = self._finished, []
        return self._charged(finished) if finished else []

    def answer(self, requests: Iterable[Request]) -> Iterator[Record]:
        """The replies to requests that do not depend on each other, as they finish."""
        for request in requests:
            self.submit(request)
            while self.busy and not self.has_room:
                yield from self.step()
        while self.busy:
            yield from self.step()

    def _resume(self, flight: _Flight, urgent: bool) -> None:
        try:
            jobs = next(flight.steps)
        except StopIteration as done:
            self._finished.append(done.value)
            return
        flight.jobs_left = len(jobs)
        for job in jobs:
            self._flights[job] = flight
            self._engine.add(job, urgent)

    def _charged(self, records: list[Record]) -> list[Record]:
        """Shares the time since the last replies among these, by the tokens that each took."""
        now = time.perf_counter()
        seconds = (now - self._charged_until) * self._devices
        self._charged_until = now
        weights = [1 + each.trace.computed_tokens + each.trace.output_tokens for each in records]
        per_token = seconds / sum(weights)
        return [
            Record(key, reply._replace(seconds=weight * per_token), trace)
            for (key, reply, trace), weight in zip(records, weights, strict=True)
        ]
