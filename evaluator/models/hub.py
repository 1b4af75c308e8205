"""Hub ids to local snapshots. Workers get folders, and never call the hub."""

from dataclasses import dataclass
from pathlib import Path

from evaluator.core import InputError
from evaluator.models import checkpoint

_TIMEOUT_SECONDS = 10
_SMALL_FILES = (
    *checkpoint.CONFIG_FILES,
    *checkpoint.TOKENIZER_FILES,
    checkpoint.ADAPTER_CONFIG,
    "*processor_config.json",
)


@dataclass(frozen=True)
class Snapshot:
    folder: Path
    commit: str | None = None  # None for a folder of the user's
    absent_bytes: int | None = None  # of the weights, while they are not downloaded


def snapshot(
    hub_id: str,
    revision: str | None,
    *,
    needs_weights: bool,
    mistral_first: bool,
    download: bool,
    pinned: bool,
) -> Snapshot:
    """The repository's small files, and with `download` one layout of its weights too."""
    from huggingface_hub import HfApi, errors, snapshot_download

    cached = _cached(hub_id, revision)
    # A dry run leaves a snapshot with no weights, which must not pass for a downloaded one.
    names = checkpoint.file_names(cached.folder) if cached else []
    offline = cached if not needs_weights or checkpoint.weight_names(names, mistral_first) else None
    if pinned and offline:
        return offline
    try:
        info = HfApi().model_info(
            hub_id, revision=revision, files_metadata=True, timeout=_TIMEOUT_SECONDS
        )
        sizes = {each.rfilename: each.size or 0 for each in info.siblings or []}
        names = [name for name in sizes if "/" not in name]
        large = checkpoint.weight_names(names, mistral_first) if needs_weights else []
        wanted = checkpoint.matching(names, _SMALL_FILES) + (large if download else [])
        if not (cached and cached.commit == info.sha and _holds(cached.folder, wanted)):
            folder = Path(snapshot_download(hub_id, revision=revision, allow_patterns=wanted))
            cached = Snapshot(folder, folder.name)
    except errors.GatedRepoError as error:
        raise InputError(
            f"{hub_id} is gated. Accept its terms at huggingface.co/{hub_id}, "
            "then run `hf auth login`."
        ) from error
    except errors.RevisionNotFoundError as error:
        raise InputError(f'{hub_id} has no revision "{revision}".') from error
    except Exception as error:  # the hub's HTTP client, and so its errors, change by release
        if offline:
            return offline
        refused = isinstance(error, errors.HfHubHTTPError)
        cause = "the hub has no such model for you" if refused else "the hub cannot be reached"
        raise InputError(
            f'model "{hub_id}" is not a folder or a download, and {cause}. Check the name, '
            "or run `evaluator fetch` where there is a network."
        ) from error
    if _holds(cached.folder, large):
        return cached
    return Snapshot(cached.folder, cached.commit, sum(sizes[name] for name in large))


def _cached(hub_id: str, revision: str | None) -> Snapshot | None:
    from huggingface_hub import try_to_load_from_cache

    for name in ("config.json", "params.json", checkpoint.ADAPTER_CONFIG, "tokenizer_config.json"):
        if isinstance(found := try_to_load_from_cache(hub_id, name, revision=revision), str):
            return Snapshot(Path(found).parent, Path(found).parent.name)
    return None


def _holds(folder: Path, names: list[str]) -> bool:
    return all((folder / name).exists() for name in names)
