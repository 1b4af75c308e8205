"""Which models play target and judge, resolved with the sweep's options."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from evaluator.core import InputError
from evaluator.models.config import ModelConfig, ModelSpec, read_configs
from evaluator.models.model import Model
from evaluator.models.resolve import Resolver
from evaluator.runs.settings import Settings
from evaluator.suites.eadc.results import PANEL

_HUB_THREADS = 8


@dataclass
class Cast:
    targets: list[str] = field(default_factory=list)
    judges: list[str] = field(default_factory=list)
    models: dict[str, Model] = field(default_factory=dict)  # lacks those with a problem
    problems: list[str] = field(default_factory=list)


def cast_models(settings: Settings, resolver: Resolver) -> Cast:
    """Goes on past a bad model, so that the user hears of every problem at once."""
    cast = Cast()
    targets = _configs(settings.models, cast.problems)
    judges = _configs(settings.judges, cast.problems)
    configs = [_with_options(each, settings, each in targets) for each in targets + judges]
    cast.targets, cast.judges = (
        [*dict.fromkeys(c.name for c in role)] for role in (targets, judges)
    )
    if len(cast.judges) > 1 and PANEL in cast.judges:
        cast.problems.append(f'"{PANEL}" names the judges together. Relabel that one: NAME=MODEL.')

    def attempt(config: ModelConfig) -> Model | str:
        try:
            return resolver.resolve(config)
        except InputError as error:
            return str(error)
        except OSError as error:
            return f"{config.name}: cannot read {error.filename}: {error.strerror}."

    distinct = [config for place, config in enumerate(configs) if config not in configs[:place]]
    with ThreadPoolExecutor(_HUB_THREADS) as pool:
        for found in pool.map(attempt, distinct):
            if isinstance(found, str):
                cast.problems.append(found)
            elif (
                first := cast.models.setdefault(found.label, found)
            ).fingerprint != found.fingerprint:
                cast.problems.append(
                    f'two different models are labelled "{found.label}": {first.config["model"]} '
                    f"and {found.config['model']}. Label each, as in --model NAME=MODEL."
                )
    return cast


def _configs(specs: Sequence[ModelSpec], problems: list[str]) -> list[ModelConfig]:
    configs = []
    for spec in specs:
        try:
            configs += read_configs(spec)
        except InputError as error:
            problems.append(str(error))
    return configs


def _with_options(config: ModelConfig, settings: Settings, is_target: bool) -> ModelConfig:
    options: dict[str, object] = {
        "trust_remote_code": config.trust_remote_code or settings.trust_remote_code,
        "tensor_parallel_size": settings.tensor_parallel_size or config.tensor_parallel_size,
        "base": config.base or settings.base,
    }
    if settings.dtype != "auto":
        options["dtype"] = settings.dtype
    if is_target and settings.thinking != "default":
        options["thinking"] = settings.thinking
    if is_target and Path(config.model).is_dir():
        options["tokenizer"] = config.tokenizer or settings.tokenizer
    return config.model_copy(update=options)
