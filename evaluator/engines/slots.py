"""Keys and values for many sequences, behind transformers' attention hook.

The model sees one flat row of tokens with no padding. The hook stores each token's key and
value in its sequence's slot, and lets the token attend to that slot alone.
"""

import math
import mmap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from evaluator.engines.jobs import shared_length

ATTENTION = "evaluator_slots"
_EMPTY = -1
_HEADROOM = 256  # tokens, so that most answers end before their slots must grow
_QUERY_BLOCK = 256  # a block skips the keys after it, as causal attention would


@dataclass
class Span:
    """Prompts laid out in one slot as a tree, depth first, so that each prefix stands once."""

    row: int
    source: int  # the row that already holds the first `kept` tokens
    kept: int
    tokens: list[int]
    positions: list[int]
    hidden_from: list[int]  # per token: the first later token that is not its descendant
    ends: list[int]  # per prompt: the index of its last token

    @classmethod
    def of(cls, prompts: Sequence[list[int]], row: int, source: int, kept: int) -> "Span":
        span = cls(row, source, kept, [], [], [], [0] * len(prompts))
        never = sum(map(len, prompts))
        previous: list[int] = []
        path: list[int] = []
        for number, prompt in sorted(enumerate(prompts), key=lambda pair: pair[1]):
            shared, start = shared_length([previous, prompt]), len(span.tokens)
            for index in path[shared:]:
                span.hidden_from[index] = start
            span.tokens += prompt[shared:]
            span.positions += range(shared, len(prompt))
            span.hidden_from += [never] * (len(prompt) - shared)
            path[shared:] = range(start, len(span.tokens))
            span.ends[number], previous = path[-1], prompt
        return span


class Slots:
    """A slot keeps its tokens when its job ends, so the slots are the prefix cache too."""

    def __init__(self, memory_bytes: int, max_rows: int) -> None:
        self._memory_bytes = memory_bytes
        self.max_rows = max_rows
        self.tokens = np.full((0, 0), _EMPTY)
        self._layers: dict[object, list[torch.Tensor]] = {}

    def holds(self, rows: int, length: int) -> bool:
        return rows <= self.tokens.shape[0] and length <= self.tokens.shape[1]

    def reserve(self, rows: int, length: int) -> bool:
        """Reshapes to at least this size, if memory allows. One row is always allowed."""
        if self.holds(rows, length):
            return True
        in_use = sum(tensor.nbytes for pair in self._layers.values() for tensor in pair)
        budget = self._memory_bytes * self.tokens.size // in_use if in_use else 0
        length += length // 2 + _HEADROOM
        affordable = max(1, min(budget // length, self.max_rows))
        if rows > affordable:
            return False
        self._reshape(min(affordable, max(len(self.tokens), 8 * rows)), length)
        return True

    def longest_match(self, prefix: list[int]) -> tuple[int, int]:
        """The row that holds most of `prefix`, and how many tokens that is."""
        length = min(len(prefix), self.tokens.shape[1])
        matched = np.logical_and.accumulate(self.tokens[:, :length] == prefix[:length], 1).sum(1)
        return int(matched.argmax()), int(matched.max())

    def assign(self, row: int, tokens: list[int]) -> None:
        self.tokens[row] = _EMPTY
        self.tokens[row, : len(tokens)] = tokens

    def layer(self, module: object, key: torch.Tensor, value: torch.Tensor) -> list[torch.Tensor]:
        if module not in self._layers:
            self._layers[module] = [self._blank(key), self._blank(value)]
        return self._layers[module]

    def _blank(self, like: torch.Tensor) -> torch.Tensor:
        rows, length = self.tokens.shape
        shape = (rows, like.shape[1], length, like.shape[3])
        if like.device.type != "cpu":
            return like.new_zeros(shape)
        # Fresh pages read as zeros, and cost neither time nor memory until they are written.
        pages = mmap.mmap(-1, math.prod(shape) * like.itemsize, flags=mmap.MAP_PRIVATE)
        return torch.frombuffer(pages, dtype=like.dtype).view(shape)

    def _reshape(self, rows: int, length: int) -> None:
        old = self.tokens[:rows, :length]
        used = old != _EMPTY  # rows fill from the first, and tokens from the left
        kept_rows, kept_length = (int(used.any(axis).sum()) for axis in (1, 0))
        self.tokens = np.full((rows, length), _EMPTY)
        self.tokens[:kept_rows, :kept_length] = old[:kept_rows, :kept_length]
        for pair in self._layers.values():
            for index, tensor in enumerate(pair):
                pair[index] = self._blank(tensor)
                pair[index][:kept_rows, :, :kept_length] = tensor[:kept_rows, :, :kept_length]


class Pass:
    """One forward pass: a token for each decoding row, then the new tokens of each span."""

    def __init__(self, slots: Slots, rows: list[int], places: list[int], spans: list[Span]) -> None:
        self._slots = slots
        self._rows = rows
        self._places = places
        self._spans = spans
        self._prepared: dict[tuple[object, ...], Any] = {}

    def attend(
        self, module: object, qkv: Sequence[torch.Tensor], scale: float | None, window: int | None
    ) -> torch.Tensor:
        stored = self._slots.layer(module, qkv[1], qkv[2])
        query, *fresh = (tensor[0] for tensor in qkv)  # heads, tokens, width
        query = query.unflatten(0, (fresh[0].shape[0], -1))  # grouped by key-value head
        output = query.new_empty(query.shape[2], *query.shape[:2], fresh[1].shape[2])
        if count := len(self._rows):
            rows, places, mask = self._decoding_layout(query, window)
            for cache, new in zip(stored, fresh, strict=True):
                cache[rows, :, places] = new[:, :count].transpose(0, 1)
            # The heads of a group stand in for query tokens, so keys are read once per group.
            queries = query.new_zeros(len(mask), *query.shape[:2], query.shape[3])
            queries[rows] = query[:, :, :count].permute(2, 0, 1, 3)
            keys, values = (cache[: len(mask), :, : mask.shape[3]] for cache in stored)
            attended = scaled_dot_product_attention(queries, keys, values, mask, scale=scale)
            output[:count] = attended[rows]
        for span in self._spans:
            offset, end = count - span.kept, len(span.tokens)
            for cache, new in zip(stored, fresh, strict=True):
                if span.source != span.row:
                    cache[span.row, :, : span.kept] = cache[span.source, :, : span.kept]
                cache[span.row, :, span.kept : end] = new[:, count : offset + end]
            for start in range(span.kept, end, _QUERY_BLOCK):
                stop = min(start + _QUERY_BLOCK, end)
                block = slice(offset + start, offset + stop)
                keys, values = (
                    cache[span.row, :, None, :stop].expand(-1, query.shape[1], -1, -1)
                    for cache in stored
                )
                mask = self._tree_mask(span, start, stop, query, window)
                output[block] = scaled_dot_product_attention(
                    query[:, :, block], keys, values, mask, scale=scale
                ).permute(2, 0, 1, 3)
            count = offset + end
        return torch.flatten(output, 1, 2)[None]

    def _decoding_layout(self, like: torch.Tensor, window: int | None) -> Any:
        name = (like.device, window)
        if name not in self._prepared:
            rows, places = (torch.tensor(each) for each in (self._rows, self._places))
            newest = places.new_zeros(max(self._rows) + 1).index_copy(0, rows, places)
            behind = newest[:, None, None, None] - torch.arange(max(self._places) + 1)
            mask = _additive(behind >= 0, behind, window, like)
            self._prepared[name] = rows.to(like.device), places.to(like.device), mask
        return self._prepared[name]

    def _tree_mask(
        self, span: Span, start: int, stop: int, like: torch.Tensor, window: int | None
    ) -> Any:
        name = (like.device, window, span.row, start)
        if name not in self._prepared:
            positions, hidden_from = (
                torch.tensor(each[:stop], device=like.device)
                for each in (span.positions, span.hidden_from)
            )
            keys = torch.arange(stop, device=like.device)
            queries = keys[start:, None]
            visible = (keys <= queries) & (queries < hidden_from)
            behind = positions[start:, None] - positions
            self._prepared[name] = _additive(visible, behind, window, like)
        return self._prepared[name]


def _additive(
    visible: torch.Tensor, behind: torch.Tensor, window: int | None, like: torch.Tensor
) -> torch.Tensor:
    if window:
        visible = visible & (behind < window)
    return torch.where(visible, 0.0, -torch.inf).to(like)


def _attention(
    module: object, *tensors: torch.Tensor, slot_pass: Pass, **options: Any
) -> tuple[torch.Tensor, None]:
    scale, window = options.get("scaling"), options.get("sliding_window")
    return slot_pass.attend(module, tensors[:3], scale, window), None


AttentionInterface.register(ATTENTION, _attention)
