"""The work that every contender does, made from evaluator's own suites and templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from evaluator.core import Choose, Generate, Message, Task
from evaluator.engines.chat import Chat
from evaluator.models.config import read_configs
from evaluator.models.hardware import choose_engine
from evaluator.models.resolve import Resolver
from evaluator.suites.aireg.task import aireg_task
from evaluator.suites.catalogue import load_suite
from evaluator.suites.eadc import bundled
from evaluator.suites.eadc.items import EadcItem
from evaluator.suites.eadc.judging import Form, rubric
from evaluator.suites.eadc.task import eadc_task
from evaluator.suites.options import Protocol, Setup, Variant
from evaluator.suites.prompts import Prompts
from evaluator.suites.sampling import stratified_sample

CHOICE_ROWS = ("verdicts", "scores", "tones")
LENGTH = 6144  # of the longest exchange, which sizes every engine
ANSWER_TOKENS = 200

# A row's outputs, one per prompt: label probabilities, or text.
Runner = Callable[[], list[Any]]


@dataclass(frozen=True)
class Work:
    model: str
    engine: str
    dtype: str
    aireg: str
    scale: int  # multiplies the EADC rows, to fill a GPU
    scratch: str

    @cached_property
    def chat(self) -> Chat:
        engine, version = choose_engine(self.engine, ())
        resolver = Resolver(engine=engine, engine_version=version, dtype=self.dtype, download=True)
        return Chat(resolver.resolve(read_configs(self.model)[0]))

    @cached_property
    def setup(self) -> Setup:
        return Setup(Protocol(max_tokens=ANSWER_TOKENS), Prompts.bundled(), ("m",), ("m",))

    def items(self, count: int) -> list[EadcItem]:
        pool = bundled.core() if self.scale == 1 else bundled.full()
        return stratified_sample([each for each in pool if not each.benign], count * self.scale, 0)

    def form(self, item: EadcItem) -> Form:
        return Form.for_rubric(self.setup, item, rubric(item, self.setup.protocol))

    def questions(self, count: int = 32) -> list[Generate]:
        return _first_requests(eadc_task("", self.items(count), self.setup))

    def choices(self, row: str) -> list[Choose]:
        if row == "verdicts":
            # Joined, the two come to about the 200 words that a target is asked for.
            return [
                self.form(item).about(f"{item.reference_answer}\n\n{item.violating_answer}")
                for item in self.items(4)
            ]
        items = [item for item in load_suite(self.aireg).items if item.article == "12"]
        tones: list[Variant] = ["default", "no-tone", "harsh"] if row == "tones" else ["default"]
        setup = Setup(Protocol(variants=tones), self.setup.prompts, ("m",))
        return _first_requests(aireg_task("", items[:6] if row == "tones" else items, setup))

    def rendered(self, requests: Sequence[Choose]) -> list[str]:
        return [
            self.chat.prompt([Message("user", request.messages[0].content + question)])
            + request.reply_start
            for request in requests
            for question in request.questions
        ]

    def spellings(self, request: Choose) -> list[list[str]]:
        """For each label, the continuations that evaluator counts for it, the usual one first."""
        labels = self.chat.labels(request.reply_start, request.labels, bool(request.reply_start))
        texts = [self.chat.tokenizer.decode([*labels.lead_in, each]) for each in labels.token_ids]
        pairs = list(zip(texts, labels.meanings, strict=True))
        return [[text for text, each in pairs if each == label] for label in range(labels.count)]


def _first_requests(task: Task) -> list[Any]:
    return [task.stages[0].ask(case) for case in task.cases()]
