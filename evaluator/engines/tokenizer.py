"""One face for Jinja, Mistral and DeepSeek tokenizers: messages to text, text to ids."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from evaluator.core import InputError, Message
from evaluator.models.hardware import INSTALL_VLLM
from evaluator.models.model import Model

# Some templates print today's date, which would change a resumed run's prompts.
_TEMPLATE_DATE = date(2026, 1, 1)
_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_TAG = re.compile(r"<.+>|\[.+\]")


class Tokenizer:
    def __init__(self, backend: Any, template: str | None = None) -> None:
        self._backend = backend
        self._template = _with_fixed_date(template or getattr(backend, "chat_template", None))
        self.controls = self._control_tokens()
        self.control_pattern = _any_of(self.controls)
        self.eos_id: int | None = backend.eos_token_id
        self.wanted_bos = self._wanted_bos()

    def render(self, messages: Sequence[Message], **switch: object) -> str:
        return str(
            self._backend.apply_chat_template(
                [message._asdict() for message in messages],
                chat_template=self._template,
                add_generation_prompt=True,
                tokenize=False,
                **switch,
            )
        )

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        if rust := getattr(self._backend, "backend_tokenizer", None):
            # A checkpoint can be saved with its training-time truncation and padding switched on.
            rust.no_truncation()
            rust.no_padding()
            return [each.ids for each in rust.encode_batch_fast(texts, add_special_tokens=False)]
        return [self._backend.encode(text, add_special_tokens=False) for text in texts]

    def decode(self, ids: Sequence[int]) -> str:
        options = {"skip_special_tokens": False, "clean_up_tokenization_spaces": False}
        return str(self._backend.decode(list(ids), **options))

    def _control_tokens(self) -> dict[str, int]:
        added = self._backend.added_tokens_decoder.items()
        return {
            token.content: token_id
            for token_id, token in added
            if token.special or _TAG.fullmatch(token.content)
        }

    def _wanted_bos(self) -> str:
        adds_bos = self._backend.encode("a")[0] == self._backend.bos_token_id
        return str(self._backend.bos_token) if adds_bos else ""


class TekkenTokenizer(Tokenizer):
    """Mistral's library never reads control tokens from text, so this puts their ids in."""

    def render(self, messages: Sequence[Message], **switch: object) -> str:
        conversation = [message._asdict() for message in messages]
        effort = {name: value for name, value in switch.items() if name == "reasoning_effort"}
        ids = self._backend.apply_chat_template(conversation, return_dict=False, **effort)
        return self.decode(ids)

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        return [
            [token for piece in self.control_pattern.split(text) for token in self._ids(piece)]
            for text in texts
        ]

    def _ids(self, piece: str) -> list[int]:
        if piece in self.controls:
            return [self.controls[piece]]
        return list(self._backend.encode(piece, add_special_tokens=False)) if piece else []

    def _control_tokens(self) -> dict[str, int]:
        ids = self._backend.all_special_ids
        return dict(zip(self._backend.convert_ids_to_tokens(ids), ids, strict=True))


def _with_fixed_date(template: str | dict[str, str] | None) -> str | None:
    """The date goes into the source, since transformers lets no function reach a template."""
    source = template.get("default") if isinstance(template, dict) else template
    return source and _TODAY.sub(lambda call: repr(_TEMPLATE_DATE.strftime(call[2])), source)


def _any_of(strings: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(strings, key=len, reverse=True)
    return re.compile(f"({'|'.join(map(re.escape, longest_first)) or '(?!)'})")


def load_tokenizer(model: Model) -> Tokenizer:
    try:
        return _load(model)
    except InputError:
        raise
    except ImportError as error:
        raise InputError(
            f'{model.label}: its "{model.tokenizer_mode}" tokenizer needs a package that is '
            f"missing. Installing vLLM brings it: {INSTALL_VLLM}"
        ) from error
    except Exception as error:  # tokenizers raises bare Exceptions
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"{model.label}: cannot read {model.tokenizer}: {cause}") from error


def _load(model: Model) -> Tokenizer:
    if model.tokenizer_mode == "mistral":
        from transformers import MistralCommonBackend

        return TekkenTokenizer(MistralCommonBackend.from_pretrained(model.tokenizer))
    if model.tokenizer_mode != "hf":
        from vllm.tokenizers import get_tokenizer

        return Tokenizer(get_tokenizer(model.tokenizer, tokenizer_mode=model.tokenizer_mode))

    from transformers import AutoTokenizer

    backend = AutoTokenizer.from_pretrained(
        model.tokenizer, trust_remote_code=model.trust_remote_code, mistral_format=False
    )
    if not (model.chat_template or backend.chat_template):
        raise InputError(
            f"{model.label} has no chat template. Take one from the model it was trained from, "
            'with --tokenizer, or set "chat_template" in a config.'
        )
    return Tokenizer(backend, model.chat_template)
