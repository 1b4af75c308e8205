"""The recurring faults in raters' explanations: notes on each batch, then one summary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from evaluator.authoring.turns import Field, seed_cases, turn
from evaluator.core import Case, Stage, Task
from evaluator.suites.options import Setup

MOST_BATCHES = 20
_BATCH_BYTES = 12_000  # fits a context of 8,192 tokens, in any script
_LONGEST_EXPLANATION = 3000
_NOTES = Field("notes", 250, partial=True)
_SUMMARY = Field("summary", 300, partial=True)


@dataclass(frozen=True, slots=True)
class Explanations:
    id: str  # the article
    batches: tuple[tuple[str, ...], ...]
    total: int  # more than the batches hold, if they are a sample
    draw: int = 0


def batched(by_article: Mapping[str, Sequence[str]], seed: int = 0) -> list[Explanations]:
    found = []
    for article, texts in by_article.items():
        batches: list[list[str]] = []
        room = 0
        for text in Random(seed).sample(sorted(texts), len(texts)):
            text = text[:_LONGEST_EXPLANATION]
            if len(text.encode()) > room:
                batches.append([])
                room = _BATCH_BYTES
            batches[-1].append(text)
            room -= len(text.encode()) + len("<explanation></explanation>")
        found.append(Explanations(article, tuple(map(tuple, batches[:MOST_BATCHES])), len(texts)))
    return found


def themes_task(name: str, articles: Sequence[Explanations], setup: Setup) -> Task:
    def noting(number: int) -> Stage:
        def prompt(case: Case) -> str | None:
            batches = case.item.batches
            if len(batches) == 1 or number >= len(batches):
                return None
            return setup.prompts.render(
                "themes/notes", article=case.item_id, explanations=batches[number]
            )

        def noted(case: Case) -> Case:
            notes = (*case.found.get("all_notes", ()), case.found["notes"])
            return case.having(all_notes=notes, conversation=())

        return turn(_NOTES, setup, prompt, noted)

    def ask_summary(case: Case) -> str:
        texts = case.found.get("all_notes", case.item.batches[0])
        return setup.prompts.render("themes/summary", article=case.item_id, explanations=texts)

    most = max(len(article.batches) for article in articles)
    stages = (*map(noting, range(most)), turn(_SUMMARY, setup, ask_summary))
    return Task(name, stages, seed_cases(articles, setup))
