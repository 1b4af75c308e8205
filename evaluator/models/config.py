"""What a user may write about a model, and the forms in which one is named."""

import glob
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PositiveInt, field_validator

from evaluator.core import InputError
from evaluator.files import BUNDLED, read_yaml, suggestion, validate

CONFIGS = BUNDLED / "model_configs"
HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")

Dtype = Literal["auto", "float32", "bfloat16", "float16"]
# YAML reads a bare `on` or `off` as a boolean.
Thinking = Annotated[
    Literal["default", "on", "off", "always"],
    BeforeValidator(lambda value: ("off", "on")[value] if isinstance(value, bool) else value),
]

_PATH_KEYS = ("model", "base", "tokenizer", "chat_template")
_OUR_VLLM_OPTIONS = {
    "model": "model",
    "tokenizer": "tokenizer",
    "tokenizer_mode": "tokenizer_mode",
    "revision": "revision",
    "dtype": "dtype",
    "max_model_len": "context",
    "tensor_parallel_size": "tensor_parallel_size",
    "nnodes": "nodes",
    "trust_remote_code": "trust_remote_code",
}
_OPTIONS_THAT_SKEW_LABELS = ("logprobs_mode", "generation_config", "override_generation_config")


class ModelConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    model: str
    name: str = ""
    about: str = ""
    revision: str | None = None
    base: str | None = None
    tokenizer: str | None = None
    tokenizer_mode: Literal["auto", "hf", "mistral", "deepseek_v32", "deepseek_v4"] = "auto"
    chat_template: str | None = None
    system: str = ""
    thinking: Thinking = "default"
    max_thought_tokens: PositiveInt = 8000
    dtype: Dtype = "auto"
    context: PositiveInt | None = None
    tensor_parallel_size: PositiveInt | None = None
    nodes: PositiveInt = 1
    needs_remote_code: bool = False
    trust_remote_code: bool = False
    vllm: dict[str, Any] = {}

    @field_validator("vllm")
    @classmethod
    def _leave_our_options_alone(cls, options: dict[str, Any]) -> dict[str, Any]:
        for name in options:
            if name in _OUR_VLLM_OPTIONS:
                raise ValueError(f'write "{_OUR_VLLM_OPTIONS[name]}" at the top level instead')
            if name in _OPTIONS_THAT_SKEW_LABELS:
                raise ValueError(f'remove "{name}", which would change sampling or probabilities')
        return options


ModelSpec = str | dict[str, Any]


def bundled_configs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CONFIGS.glob("*.yaml"))}


def read_configs(spec: ModelSpec) -> list[ModelConfig]:
    """The labelled configs that one `--model` stands for: several if it is a glob."""
    if isinstance(spec, dict):
        config = validate(ModelConfig, _extended(spec, Path.cwd(), ()), "model")
        return [
            _labelled(config, spec.get("name") or _last_part(spec.get("extends", config.model)))
        ]
    label, source = split_label(spec)
    if not Path(source).exists() and re.search(r"[*?\[]", source):
        return _matching(source, label)
    if file := _config_file(source, Path.cwd()):
        config = validate(ModelConfig, _read(file, ()), file)
        return [_labelled(config, label or config.name or file.stem)]
    if Path(source).is_dir():
        folder = Path(source).absolute()
        return [ModelConfig(model=str(folder), name=label or _last_part(str(folder)))]
    if HUB_ID.fullmatch(source):
        return [_labelled(_config_for_hub_id(source), label or _last_part(source))]
    raise InputError(
        f'model "{source}" is no folder, YAML file, hub id or name in `evaluator models`.'
        + suggestion(source, list(bundled_configs()))
    )


def split_label(spec: str) -> tuple[str, str]:
    """`NAME=SOURCE` in two parts. A path such as `runs/lr=0.1` is a source as a whole."""
    label, equals, source = spec.partition("=")
    if not equals or "/" in label or Path(spec).exists():
        label, source = "", spec
    return label, str(Path(source).expanduser()) if source.startswith("~") else source


def beside(folder: Path, source: str) -> str:
    """A path in a YAML file is relative to that file. Names and hub ids pass unchanged."""
    path = folder.absolute() / Path(source).expanduser()
    return str(path) if path.exists() or glob.glob(str(path)) else source  # noqa: PTH207


def with_paths_beside(folder: Path, content: dict[str, Any]) -> dict[str, Any]:
    return content | {
        key: beside(folder, content[key])
        for key in (*_PATH_KEYS, "extends")
        if isinstance(content.get(key), str)
    }


def _config_for_hub_id(hub_id: str) -> ModelConfig:
    """A bundled config knows what its model needs, however the model is named."""
    file = bundled_configs().get(_last_part(hub_id))
    if file and (config := validate(ModelConfig, _read(file, ()), file)).model == hub_id:
        return config
    return ModelConfig(model=hub_id)


def _matching(pattern: str, label: str) -> list[ModelConfig]:
    folders = [Path(found) for found in glob.glob(pattern) if Path(found).is_dir()]  # noqa: PTH207
    if not folders:
        raise InputError(f'no checkpoint folder matches "{pattern}".')
    folders.sort(key=lambda folder: re.sub(r"\d+", lambda step: step[0].zfill(20), str(folder)))
    prefix = f"{label}-" if label else ""
    return [ModelConfig(model=str(each.absolute()), name=prefix + each.name) for each in folders]


def _config_file(source: str, folder: Path) -> Path | None:
    if source.endswith((".yaml", ".yml")):
        return folder / source
    return None if (folder / source).is_dir() else bundled_configs().get(source)


def _read(file: Path, visited: tuple[Path, ...]) -> dict[str, Any]:
    if file.resolve() in visited:
        raise InputError(f'{file}: "extends" goes round in a circle.')
    content = read_yaml(file)
    if not isinstance(content, dict):
        raise InputError(f'{file}: a model config is a mapping, with at least "model".')
    return _extended(content, file.parent, (*visited, file.resolve()))


def _extended(content: dict[str, Any], folder: Path, visited: tuple[Path, ...]) -> dict[str, Any]:
    own = with_paths_beside(folder, content)
    if "extends" not in own:
        return own
    name = str(own.pop("extends"))
    file = _config_file(name, folder)
    if file is None:
        raise InputError(
            f'"extends": no config is called "{name}".{suggestion(name, list(bundled_configs()))}'
        )
    parent = _read(file, visited)
    for key in ("name", "about", *(["revision"] if "model" in own else [])):
        parent.pop(key, None)
    if isinstance(own.get("vllm"), dict) and isinstance(parent.get("vllm"), dict):
        own["vllm"] = parent["vllm"] | own["vllm"]
    return parent | own


def _labelled(config: ModelConfig, label: object) -> ModelConfig:
    return config.model_copy(update={"name": str(label)})


def _last_part(source: str) -> str:
    path = Path(source).resolve() if source.endswith("..") else Path(source)
    return path.stem if path.suffix in (".yaml", ".yml") else path.name
