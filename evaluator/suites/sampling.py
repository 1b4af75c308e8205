"""Seeded, stratified samples that do not depend on the order of a file's rows."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol, TypeVar

from evaluator.core import digest


class Stratified(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def stratum(self) -> tuple[str, ...]:
        """Its groups, from the broadest to the narrowest."""


Item = TypeVar("Item", bound=Stratified)


def stratified_sample(items: Sequence[Item], count: int | None, seed: int) -> list[Item]:
    """Evenly spaced items from a list shuffled within each stratum, in their first order."""
    if count is None or count >= len(items):
        return list(items)

    @cache
    def shuffled(stratum: tuple[str, ...]) -> list[str]:
        return [digest([seed, stratum[:depth]]) for depth in range(1, len(stratum) + 1)]

    lined_up = sorted(items, key=lambda item: (shuffled(item.stratum), digest([seed, item.id])))
    chosen = {lined_up[(2 * step + 1) * len(items) // (2 * count)].id for step in range(count)}
    return [item for item in items if item.id in chosen]
