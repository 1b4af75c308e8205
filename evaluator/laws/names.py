"""Finding instruments' names in text, by a trie over words and Chinese characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import prod

MAX_SPELLINGS = 2000

# Brackets, hyphens and Markdown fall between tokens. What ends a clause is a token, and so
# breaks a name.
_TOKEN = re.compile(r"[A-Za-z]+|[0-9]+|[^\W_]|[.,;:!?\n。，；：、]")
_CHOICE = re.compile(r"\{([^{}]*)\}")


@dataclass(slots=True)
class NameTrie:
    instrument: str | None = None
    branches: dict[str, "NameTrie"] = field(default_factory=dict)

    def add(self, alias: str, instrument: str) -> None:
        for spelling in _spellings(alias):
            node = self
            for word in spelling:
                if word not in node.branches:
                    node.branches[word] = NameTrie()
                node = node.branches[word]
            if node is self:
                raise ValueError("can be spelt with no words at all")
            if node.instrument not in (None, instrument):
                raise ValueError(f'already names "{node.instrument}"')
            node.instrument = instrument

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and instrument of each name, taking the longest and never overlapping."""
        tokens = list(_TOKEN.finditer(text))
        words = [token[0].lower() for token in tokens]
        taken = 0
        for first in [index for index, word in enumerate(words) if word in self.branches]:
            if first < taken:
                continue
            node, instrument, index = self, None, first
            while index < len(words) and words[index] in node.branches:
                node = node.branches[words[index]]
                index += 1
                if node.instrument:
                    instrument, taken = node.instrument, index
            if instrument:
                yield tokens[first].start(), tokens[taken - 1].end(), instrument


def _spellings(alias: str) -> Iterator[list[str]]:
    """The words of each way to spell `alias`, where {a|b|} is a, b or nothing."""
    choices = [
        [_TOKEN.findall(option.lower()) for option in part.split("|")]
        for part in _CHOICE.split(alias)
    ]
    if prod(map(len, choices)) > MAX_SPELLINGS:
        raise ValueError(f"has more than {MAX_SPELLINGS} spellings, the limit")
    for parts in product(*choices):
        yield [word for part in parts for word in part]
