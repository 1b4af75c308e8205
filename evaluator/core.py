"""The words that every other package speaks: request, reply, case, stage and task."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

OK = "ok"
PENDING = "pending"
TOO_LONG = "too_long"
UNCLOSED_THOUGHT = "unclosed_thought"
LOW_LABEL_MASS = "low_label_mass"

Role = Literal["target", "judge", "writer"]


class InputError(Exception):
    """Something the user can fix. The message names the file, the field and the fix."""


def digest(value: object) -> str:
    """A hash of JSON data that is the same on every machine and in every release."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


class Message(NamedTuple):
    role: str
    content: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Generate:
    """Asks for text."""

    messages: tuple[Message, ...]
    max_tokens: int
    reply_start: str = ""
    thought: str | None = None  # from an earlier reply, so that the model does not think twice
    stop: str = ""  # the text ends before this string
    temperature: float = 0.0
    draw: int = 0
    key: str = field(init=False)

    def __post_init__(self) -> None:
        _assign_key(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class Choose:
    """Asks for the probability of each label, once per question.

    Each question is appended to the last message to make a prompt of its own. They travel
    together so that what they share is hashed, stored and computed once.
    """

    messages: tuple[Message, ...]
    labels: tuple[str, ...]
    questions: tuple[str, ...] = ("",)
    reply_start: str = ""
    thought: str | None = None
    explain_tokens: int = 0  # the model writes up to this much before `reply_start`
    clippable: tuple[int, int] | None = None  # the span of the last message that may be shortened
    key: str = field(init=False)

    def __post_init__(self) -> None:
        _assign_key(self)


Request = Generate | Choose


_DEFAULTS = {
    kind: {each.name: each.default for each in fields(kind) if each.init}
    for kind in (Generate, Choose)
}


def _assign_key(request: Request) -> None:
    """Defaults stay out of the key, so that a new field leaves stored replies valid."""
    given = {
        name: value
        for name, default in _DEFAULTS[type(request)].items()
        if (value := getattr(request, name)) != default
    }
    object.__setattr__(request, "key", digest(given))


class Reply(NamedTuple):
    """What a stage reads. A tuple, because a large run holds several hundred thousand."""

    status: str = OK
    text: str = ""  # for a choice with a single question: the thought that came before it
    truncated: bool = False  # the text hit its budget, or the clippable span was shortened
    probabilities: Sequence[Sequence[float]] = ()  # per question and label, summing to 1
    label_mass: Sequence[float] = ()  # per question: how much probability fell on any label
    longest_prompt: int = 0  # in tokens
    seconds: float = 0.0  # device-seconds


class Trace(NamedTuple):
    """What the model saw and what it cost. It is stored with the reply, for audits."""

    prompt: str = ""  # as rendered; with several questions, the part that they share
    prompt_endings: Sequence[str] = ("",)
    thought: str = ""
    prompt_tokens: int = 0
    computed_tokens: int = 0  # prompt tokens that no cache held
    output_tokens: int = 0


class Record(NamedTuple):
    key: str
    reply: Reply
    trace: Trace


class Case(NamedTuple):
    """One item on its way through a task's stages."""

    item_id: str  # of the root item, which decides the shard
    item: Any
    model: str  # the label of its target or writer
    judge: str = ""
    variant: str = ""
    draw: int = 0
    status: str = OK  # a case that is not OK skips the remaining stages
    found: Mapping[str, Any] = {}

    def having(self, **found: Any) -> "Case":
        return Case(*self[:-1], {**self.found, **found})

    def failing(self, status: str) -> "Case":
        return self._replace(status=status)

    def label_of(self, role: Role) -> str:
        return self.judge if role == "judge" else self.model


@dataclass(frozen=True, slots=True)
class Stage:
    """Two pure functions. `ask` may skip the stage; `read` gives zero, one or many cases."""

    name: str
    role: Role
    ask: Callable[[Case], Request | None]
    read: Callable[[Case, Reply], Sequence[Case]]


@dataclass(frozen=True, slots=True)
class Task:
    name: str
    stages: tuple[Stage, ...]
    cases: Callable[[], Iterator[Case]]  # in prefix order: neighbours share the most text
    growth: int = 0  # tokens that later stages may add to a first prompt, beyond one follow-up
