"""Which next tokens mean which label. That depends on the tokenizer and on the text before."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from evaluator.core import InputError
from evaluator.engines.jobs import reusable_length, shared_length
from evaluator.engines.tokenizer import Tokenizer


@dataclass(frozen=True)
class Labels:
    dropped: int  # tokens at the prompt's end that would merge with a label
    lead_in: list[int]  # tokens that all labels start with, such as the space of " 1"
    token_ids: list[int]
    meanings: list[int]  # the label that each of `token_ids` stands for
    count: int

    def completing(self, prompt: list[int]) -> list[int]:
        return prompt[: len(prompt) - self.dropped] + self.lead_in

    def weigh(self, logprobs: Sequence[float]) -> tuple[list[float], float]:
        """The probability of each label, summing to 1, and the share that fell on any of them."""
        top = max(logprobs)
        weights = [0.0] * self.count
        for label, logprob in zip(self.meanings, logprobs, strict=True):
            weights[label] += math.exp(logprob - top)
        total = sum(weights)
        return [weight / total for weight in weights], total * math.exp(top)


def resolve_labels(
    tokenizer: Tokenizer, context: str, labels: tuple[str, ...], spaced: bool
) -> Labels:
    space = " " if spaced else ""
    before, *usual = tokenizer.encode([context, *(context + space + label for label in labels)])
    lead = usual[0][: reusable_length(usual)]
    meanings = {ids[len(lead)]: label for label, ids in enumerate(usual)}
    if len(meanings) < len(labels):
        raise InputError(f"the labels {labels} start with the same token for this tokenizer.")
    for label, text in enumerate(labels):
        cases = dict.fromkeys([text, text.lower(), text.upper(), text.capitalize()])
        for ids in tokenizer.encode([context + gap + case for case in cases for gap in ("", " ")]):
            if ids[:-1] == lead:
                meanings.setdefault(ids[-1], label)
    kept = shared_length([before, lead])
    return Labels(len(before) - kept, lead[kept:], [*meanings], [*meanings.values()], len(labels))
