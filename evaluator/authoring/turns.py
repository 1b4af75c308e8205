"""A draft as one conversation, with a plain turn for each field.

Each turn extends the last, so the engine computes only the new tokens. A reply is started with
the field's tag and ends at the closing one, which leaves no preamble or JSON to repair.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from evaluator.core import OK, Case, Generate, Message, Reply, Stage
from evaluator.suites.options import Setup

_BULLET = re.compile(r"^\s*(?:\d{1,2}[.)、]|[-*•])\s*")
# A small writer may leave its tag open, and run on into the next field.
_NEXT_TAG = re.compile(r"\n<[a-z_]+>\n")
_IN_QUOTES = re.compile(r'^["“]([^"“”]*)["”]$')


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    budget: int  # in tokens
    entries: int = 0  # a list has at most this many
    partial: bool = False  # text that was cut off at the budget is still of use

    @property
    def start(self) -> str:
        return f"<{self.name}>\n" + "1." * bool(self.entries)

    @property
    def stop(self) -> str:
        return f"</{self.name}"

    def value(self, reply: Reply) -> str | tuple[str, ...]:
        if not self.entries:
            return _unquoted(reply.text)
        lines = reply.text.splitlines()[: -1 if reply.truncated else None]
        entries = dict.fromkeys(filter(None, (_unquoted(_BULLET.sub("", line)) for line in lines)))
        return tuple(entries)[: self.entries]

    def fault(self, reply: Reply) -> str:
        if reply.status != OK:
            return reply.status
        value = self.value(reply)
        if reply.truncated and not self.partial and not 0 < self.entries == len(value):
            return f"{self.name} was cut off"
        return "" if value else f"{self.name} is empty"

    def shown(self, value: str | tuple[str, ...]) -> str:
        if isinstance(value, tuple):
            value = "\n".join(f"{number}. {entry}" for number, entry in enumerate(value, 1))
        return f"<{self.name}>\n{value}\n{self.stop}>"


def _unquoted(text: str) -> str:
    return _IN_QUOTES.sub(r"\1", text.strip())


def seed_cases(seeds: Sequence[Any], setup: Setup) -> Callable[[], Iterator[Case]]:
    judge = next(iter(setup.judges), "")
    return lambda: (Case(s.id, s, setup.targets[0], judge, draw=s.draw) for s in seeds)


def extended(case: Case, prompt: str) -> tuple[Message, ...]:
    return (*case.found.get("conversation", ()), Message("user", prompt))


def turn(
    field: Field,
    setup: Setup,
    prompt: Callable[[Case], str | None],
    then: Callable[[Case], Case] = lambda case: case,
    name: str = "",
) -> Stage:
    """Asks for a field, unless `prompt` gives None. `then` sees the case once it has the field."""

    def ask(case: Case) -> Generate | None:
        if (text := prompt(case)) is None:
            return None
        return Generate(
            messages=extended(case, text),
            max_tokens=min(field.budget, setup.protocol.max_tokens),
            reply_start=field.start,
            stop=field.stop,
            temperature=setup.protocol.temperature,
            draw=case.draw,
        )

    def read(case: Case, reply: Reply) -> list[Case]:
        if overrun := _NEXT_TAG.search(reply.text):
            reply = reply._replace(text=reply.text[: overrun.start()], truncated=False)
        if fault := field.fault(reply):
            return [case.failing(fault)]
        value = field.value(reply)
        said = Message("assistant", field.shown(value))
        conversation = (*extended(case, prompt(case) or ""), said)
        return [then(case.having(conversation=conversation, **{field.name: value}))]

    return Stage(name or field.name.replace("_", "-"), "writer", ask, read)
