"""A config to a model: find its parts, check them, and hash their content."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from evaluator.core import InputError
from evaluator.models import checkpoint, hub
from evaluator.models.config import HUB_ID, ModelConfig, read_configs
from evaluator.models.digests import file_digests
from evaluator.models.model import EngineName, Model


@dataclass(frozen=True, kw_only=True)
class Resolver:
    engine: EngineName
    engine_version: str
    dtype: str  # for a config that sets none
    batch_invariant: bool = False
    download: bool = False  # otherwise weights stay on the hub, and the model says so
    pins: Mapping[str, str] = field(default_factory=dict)  # commits by hub id
    commits: dict[str, str] = field(default_factory=dict)  # the same, as found

    def resolve(self, config: ModelConfig) -> Model:
        if config.needs_remote_code and not config.trust_remote_code:
            raise InputError(
                f"{config.name} runs code from its repository. If you trust that code, "
                "pass --trust-remote-code."
            )
        own = self._locate(config.model, config.revision, config)
        is_adapter = (own.folder / checkpoint.ADAPTER_CONFIG).exists()
        base = self._locate(_base_of(own.folder, config), None, config) if is_adapter else own
        adapter = own.folder if is_adapter else None
        if adapter and self.engine == "vllm":
            checkpoint.check_vllm_serves(adapter)
        tokenizer = self._tokenizer(config, own.folder, base.folder)

        files = _part("tokenizer", tokenizer, checkpoint.TOKENIZER_FILES)
        files |= self._weight_files("weights", base, config)
        files |= _part("weights", base.folder, checkpoint.CONFIG_FILES)
        if adapter:
            files |= self._weight_files("adapter", own, config)
            files |= _part("adapter", adapter, [checkpoint.ADAPTER_CONFIG])
        on_disk = sum(path.stat().st_size for name, path in files.items() if "weights/" in name)
        return Model(
            label=config.name,
            config=config.model_dump(exclude_defaults=True)
            | ({"revision": own.commit} if own.commit else {}),
            weights=str(base.folder),
            adapter=str(adapter) if adapter else None,
            tokenizer=str(tokenizer),
            files=file_digests(files),
            shape=checkpoint.read_shape(base.folder, adapter, base.absent_bytes or on_disk),
            downloaded=own.absent_bytes is None and base.absent_bytes is None,
            engine=self.engine,
            engine_version=self.engine_version,
            dtype=self.dtype if config.dtype == "auto" else config.dtype,
            context=_context(config, base.folder),
            tokenizer_mode=_tokenizer_mode(config, tokenizer),
            chat_template=_chat_template(config),
            system=config.system,
            thinking=config.thinking,
            max_thought_tokens=config.max_thought_tokens,
            batch_invariant=self.batch_invariant,
            vllm=config.vllm if self.engine == "vllm" else {},
            tensor_parallel_size=config.tensor_parallel_size,
            nodes=config.nodes,
            trust_remote_code=config.trust_remote_code,
        )

    def _locate(
        self, source: str, revision: str | None, config: ModelConfig, needs_weights: bool = True
    ) -> hub.Snapshot:
        if Path(source).is_dir():
            return hub.Snapshot(Path(source).absolute())
        if not HUB_ID.fullmatch(source):
            raise InputError(f'{config.name}: "{source}" is no folder or hub id.')
        pin = self.pins.get(source) if revision in (None, self.pins.get(source)) else None
        found = hub.snapshot(
            source,
            revision or pin,
            mistral_first=self._mistral_first(config),
            needs_weights=needs_weights,
            download=self.download,
            pinned=pin is not None,
        )
        self.commits[source] = str(found.commit)
        return found

    def _mistral_first(self, config: ModelConfig) -> bool:
        return self.engine == "vllm" and config.vllm.get("load_format") == "mistral"

    def _weight_files(self, part: str, found: hub.Snapshot, config: ModelConfig) -> dict[str, Path]:
        if found.absent_bytes is not None:
            return {}
        names = checkpoint.checked_weights(found.folder, self._mistral_first(config))
        return {f"{part}/{name}": found.folder / name for name in names}

    def _tokenizer(self, config: ModelConfig, own: Path, base: Path) -> Path:
        if config.tokenizer:
            return self._locate(
                _source_of(config.tokenizer), None, config, needs_weights=False
            ).folder
        for folder in (own, base):
            if checkpoint.matching(checkpoint.file_names(folder), checkpoint.VOCABULARIES):
                return folder
        if config.base:
            return self._locate(_source_of(config.base), None, config, needs_weights=False).folder
        checkpoint.checked_weights(base, self._mistral_first(config))  # the likelier cause
        raise InputError(f"{own} has no tokenizer. Name one with --tokenizer or --base.")


def changed_files(model: Model) -> list[str]:
    """The model's files that are no longer as they were when it was resolved."""
    folders = {"weights": model.weights, "adapter": model.adapter, "tokenizer": model.tokenizer}
    paths = {}
    for name in model.files:
        part, file = name.split("/", 1)
        paths[name] = Path(str(folders[part]), file)
    now = file_digests({name: path for name, path in paths.items() if path.exists()})
    return [str(path) for name, path in paths.items() if now.get(name) != model.files[name]]


def _part(part: str, folder: Path, patterns: Iterable[str]) -> dict[str, Path]:
    names = checkpoint.matching(checkpoint.file_names(folder), patterns)
    return {f"{part}/{name}": folder / name for name in names}


def _source_of(spec: str) -> str:
    return read_configs(spec)[0].model


def _base_of(adapter: Path, config: ModelConfig) -> str:
    if config.base:
        return _source_of(config.base)
    settings = checkpoint.read_json(adapter / checkpoint.ADAPTER_CONFIG)
    named = str(settings.get("base_model_name_or_path") or "")
    if named and (Path(named).is_dir() or HUB_ID.fullmatch(named)):
        return named
    raise InputError(
        f'{adapter} is an adapter whose base, "{named}", is gone. Name it with --base.'
    )


def _context(config: ModelConfig, folder: Path) -> int:
    native = checkpoint.native_context(folder)
    if context := config.context or native:
        return context
    raise InputError(f'{folder} does not state its context length. Set "context" in a config.')


def _tokenizer_mode(config: ModelConfig, folder: Path) -> str:
    if config.tokenizer_mode != "auto":
        return config.tokenizer_mode
    return "mistral" if (folder / "tekken.json").exists() and not config.chat_template else "hf"


def _chat_template(config: ModelConfig) -> str | None:
    if config.chat_template is None:
        return None
    try:
        return Path(config.chat_template).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(
            f'{config.name}: "chat_template" must name a Jinja file: {error}'
        ) from error
