"""Loads weights with the engine that the model names."""

from collections.abc import Sequence

from evaluator.core import InputError
from evaluator.engines.chat import Chat
from evaluator.engines.jobs import Engine, Readout, Weights
from evaluator.engines.responder import Responder
from evaluator.models.model import Model

# Shorter than a cache block, so that both readings compute all of it in the same way.
_ADAPTER_PROBE = "The law requires that"
_ADAPTER_PROBE_TOKENS = 12
_SMALLEST_ADAPTER_EFFECT = 1e-5


def load_weights(chats: Sequence[Chat], length: int) -> Weights:
    """One load for models that share a `load_key`, sized for sequences of `length` tokens."""
    models = [chat.model for chat in chats]
    if models[0].engine == "vllm":
        from evaluator.engines.vllm_engine import VllmWeights

        return VllmWeights(models, length)
    from evaluator.engines.transformers_engine import TransformersWeights

    return TransformersWeights(models[0], chats[0].tokenizer.decode)


def responder_for(chat: Chat, weights: Weights, length: int) -> Responder:
    adapter = chat.model if chat.model.adapter else None
    if adapter:
        _check_adapter_acts(chat, adapter, weights)
    return Responder(chat, weights.engine(adapter), length, weights.devices)


def _check_adapter_acts(chat: Chat, adapter: Model, weights: Weights) -> None:
    probe = chat.tokenizer.encode([_ADAPTER_PROBE])[0][:_ADAPTER_PROBE_TOKENS]
    without = _logprobs(weights.engine(None), probe)
    adapted = _logprobs(weights.engine(adapter), probe)
    if max(abs(a - b) for a, b in zip(without, adapted, strict=True)) < _SMALLEST_ADAPTER_EFFECT:
        raise InputError(
            f"{adapter.label}: the adapter changes nothing under {adapter.engine}, so its scores "
            "would be its base's. Check that it is trained, or merge it into its base with PEFT."
        )


def _logprobs(engine: Engine, probe: list[int]) -> list[float]:
    job = Readout(prompts=[probe], token_ids=sorted(set(probe)))
    engine.add(job)
    while not engine.step():
        pass
    return job.logprobs[0]
