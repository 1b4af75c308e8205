"""How one model wants to be spoken to, learnt by rendering probes through its template."""

import re
from collections.abc import Sequence
from functools import lru_cache

from evaluator.core import InputError, Message
from evaluator.engines.labels import Labels, resolve_labels
from evaluator.engines.thoughts import KNOWN_TAGS, THINK
from evaluator.engines.tokenizer import Tokenizer, load_tokenizer
from evaluator.models.model import Model

_SWITCHES: tuple[tuple[dict[str, object], dict[str, object]], ...] = (
    ({"enable_thinking": True}, {"enable_thinking": False}),
    ({"thinking": True}, {"thinking": False}),
    ({"reasoning_effort": "high"}, {"reasoning_effort": "none"}),
)
_QUESTION = Message("user", "Probe question")
_ANSWER = Message("assistant", "Probe answer")
_SYSTEM = Message("system", "Probe system")
_ROUND_TRIP = "Two words, then 42.\nA second line: café 法律"
_ZERO_WIDTH_SPACE = "\u200b"
_SURROGATES = re.compile("[\ud800-\udfff]")
_LABEL_CONTEXT_CHARACTERS = 32


class TemplateRefusal(Exception):  # noqa: N818
    """The chat template will not render these messages."""


class Chat:
    """Raises InputError for a model that cannot be prompted properly. It reads no weights."""

    def __init__(self, model: Model, tokenizer: Tokenizer | None = None) -> None:
        self.model = model
        self.tokenizer = tokenizer or load_tokenizer(model)
        self._check_round_trip()
        try:
            self._switch, switched_on = self._find_switch()
            self._turn_change = self._render([_QUESTION]).rpartition(_QUESTION.content)[2]
            self.stop_ids = self._find_stop_ids()
        except TemplateRefusal as error:
            raise InputError(f"{model.label}: its chat template fails: {error}") from error
        self._takes_system = self._system_text_arrives()
        self.tags = next(
            (tags for tags in KNOWN_TAGS if tags.open in self.tokenizer.controls), THINK
        )
        self.prompt_opens_thought = self.tags.left_open(self._turn_change)
        self.thinks = switched_on or self.prompt_opens_thought or model.thinking == "always"
        self._resolve_labels = lru_cache(256)(resolve_labels)

    def prompt(self, messages: Sequence[Message]) -> str:
        """The conversation up to the start of the model's reply. Contents must be `inert`."""
        system = [self.model.system, *(text for role, text in messages if role == "system")]
        turns = [message for message in messages if message.role != "system"]
        if instructions := "\n\n".join(filter(None, system)):
            if self._takes_system:
                turns.insert(0, Message("system", instructions))
            else:
                turns[0] = Message(turns[0].role, f"{instructions}\n\n{turns[0].content}")
        bos = self.tokenizer.wanted_bos
        return bos + self._render(turns).removeprefix(bos).removeprefix(bos)

    def inert(self, text: str) -> str:
        """`text` with every control token broken by an invisible character, so it stays text."""
        text = text if text.isascii() else _SURROGATES.sub("\ufffd", text)
        return self.tokenizer.control_pattern.sub(
            lambda found: found[0][0] + _ZERO_WIDTH_SPACE + found[0][1:], text
        )

    def opening_thought(self) -> str:
        return "" if self.prompt_opens_thought else self.tags.open + self.tags.after_open

    def closed_thought(self, thought: str) -> str:
        ending = self.tags.before_close + self.tags.close + self.tags.after_close
        return self.opening_thought() + self.inert(thought) + ending

    def labels(self, reply: str, labels: tuple[str, ...], spaced: bool) -> Labels:
        """The tokens of `labels` as the next word of a reply that so far reads `reply`."""
        context = self._turn_change + reply[-_LABEL_CONTEXT_CHARACTERS:]
        return self._resolve_labels(self.tokenizer, context, labels, spaced)

    def _render(self, messages: Sequence[Message], switch: dict[str, object] | None = None) -> str:
        try:
            return self.tokenizer.render(messages, **(self._switch if switch is None else switch))
        except Exception as error:  # a template is a program, and can raise anything
            raise TemplateRefusal(str(error).strip().partition("\n")[0]) from error

    def _check_round_trip(self) -> None:
        decoded = self.tokenizer.decode(self.tokenizer.encode([_ROUND_TRIP])[0])
        if decoded.strip() != _ROUND_TRIP:
            raise InputError(
                f"{self.model.label}: its tokenizer turns {_ROUND_TRIP!r} into {decoded!r}. "
                "Name a sound one with --tokenizer, or try another release of transformers."
            )

    def _find_switch(self) -> tuple[dict[str, object], bool]:
        """The template arguments that give the wanted thinking, and whether that is on."""
        wanted = self.model.thinking
        default = self._render([_QUESTION], {})
        for on, off in _SWITCHES:
            try:
                with_on, with_off = self._render([_QUESTION], on), self._render([_QUESTION], off)
            except TemplateRefusal:
                continue
            if with_on != with_off:
                thinks = default == with_on if wanted == "default" else wanted != "off"
                return (on if thinks else off), thinks
        if wanted in ("on", "off"):
            raise InputError(
                f'{self.model.label}: its template has no thinking switch, so "thinking: {wanted}" '
                'would do nothing. Remove it, or write "always" for a model that always thinks.'
            )
        return {}, False

    def _find_stop_ids(self) -> frozenset[int]:
        """Fine-tunes are often saved with an end token other than the one that ends a turn."""
        dialogue = self._render([_QUESTION, _ANSWER, _QUESTION])
        after_answer = dialogue.rpartition(_ANSWER.content)[2].lstrip()
        end_of_turn = self.tokenizer.control_pattern.match(after_answer)
        ids = {*self.model.shape.stop_ids, self.tokenizer.eos_id}
        ids.add(self.tokenizer.controls[end_of_turn[0]] if end_of_turn else None)
        if ids == {None}:
            raise InputError(
                f"{self.model.label} would never stop: neither its template nor its configs "
                'name an end token. Set "eos_token_id" in its generation_config.json.'
            )
        return frozenset(each for each in ids if each is not None)

    def _system_text_arrives(self) -> bool:
        try:
            return _SYSTEM.content in self._render([_SYSTEM, _QUESTION])
        except TemplateRefusal:
            return False
