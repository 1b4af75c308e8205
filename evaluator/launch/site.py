"""The site file: how to ask one cluster for jobs, and what its nodes hold."""

import logging
import re
import shlex
import shutil
import sys
from os import PathLike
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, field_validator

from evaluator.core import InputError
from evaluator.files import read_yaml, validate
from evaluator.launch.queue import slurm
from evaluator.models.hardware import Gpu, visible_gpus

_TIME = re.compile(r"(?:(\d+)-)?(\d+)(?::(\d+))?(?::(\d+))?")
_GPU_GRES = re.compile(r"\bgpu(?::([^:,(]+))?:(\d+)")
_USUAL_GPUS_PER_NODE = 8

log = logging.getLogger(__name__)


class Site(BaseModel):
    """slurm/site.example.yaml explains each key."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    partition: str | None = None
    cpu_partition: str | None = None
    account: str | None = None
    qos: str | None = None
    time: str = "04:00:00"
    requeues: NonNegativeInt = 5
    gpu_type: str | None = None
    gpus_per_node: Annotated[int, Field(ge=0, le=128)] | None = None
    gpu_memory_gb: Annotated[float, Field(gt=0, le=10_000)] = 80
    gpu_capability: float = 8.0
    max_nodes: Annotated[int, Field(ge=1, le=128)] = 4
    cpus_per_gpu: PositiveInt = 4
    memory_gb_per_gpu: PositiveInt | None = None
    sbatch: list[str] = []
    setup: list[str] = []
    python: list[str] = Field([sys.executable], min_length=1)

    @field_validator("partition", "cpu_partition", "account", "qos", "gpu_type")
    @classmethod
    def _one_word(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[\w.,:+@/-]+", name):
            raise ValueError("give a name with no spaces or quotes")
        return name

    @field_validator("time")
    @classmethod
    def _slurm_time(cls, time: str) -> str:
        if not _TIME.fullmatch(time) or not time_seconds(time):
            raise ValueError("write minutes, HH:MM:SS or D-HH:MM:SS")
        return time

    @field_validator("sbatch", "setup", mode="before")
    @classmethod
    def _lines(cls, given: object) -> object:
        return given.splitlines() if isinstance(given, str) else given or []

    @field_validator("sbatch")
    @classmethod
    def _options(cls, lines: list[str]) -> list[str]:
        if not all(line.startswith("-") and line.isprintable() for line in lines):
            raise ValueError("give one option per entry, such as --constraint=ib")
        return lines

    @field_validator("python", mode="before")
    @classmethod
    def _words(cls, given: object) -> object:
        return shlex.split(given) if isinstance(given, str) else given

    @property
    def gpus(self) -> tuple[Gpu, ...]:
        """Those of one compute node. They decide engine, dtype and placement."""
        memory = int(self.gpu_memory_gb * 2**30)
        return tuple(
            Gpu(str(index), self.gpu_type or "", memory, self.gpu_capability)
            for index in range(self.gpus_per_node or 0)
        )


def read_site(file: PathLike[str] | str | None) -> Site:
    """Asks Slurm for the GPUs per node where the file does not say."""
    content = (read_yaml(Path(file)) if file else None) or {}
    if not isinstance(content, dict):
        raise InputError(f'{file}: a site file is a mapping, with keys such as "partition".')
    site = validate(Site, content, file)
    if site.gpus_per_node is None:
        site = site.model_copy(update={"gpus_per_node": _gpus_per_node(site)})
    if site.gpus and not {"gpus_per_node", "gpu_memory_gb"} <= set(content):
        log.info(
            'Planning for nodes with %d GPUs of %g GB. A site file sets "gpus_per_node" and '
            '"gpu_memory_gb".',
            len(site.gpus),
            site.gpu_memory_gb,
        )
    return site


def hardware_of(site_file: PathLike[str] | str | None) -> tuple[tuple[Gpu, ...], int]:
    """A node's GPUs and the most nodes for a model: the site's, or else this machine's."""
    if not site_file:
        return visible_gpus(), 1
    site = read_site(site_file)
    return site.gpus, site.max_nodes


def time_seconds(time: str) -> int:
    days, *parts = _TIME.findall(time)[0]
    numbers = [int(part) for part in parts if part]
    units = (3600, 60, 1) if days or len(numbers) == 3 else (60, 1)
    return int(days or 0) * 86_400 + sum(n * unit for n, unit in zip(numbers, units, strict=False))


def _gpus_per_node(site: Site) -> int:
    if not shutil.which("sinfo"):
        return _USUAL_GPUS_PER_NODE
    rows = [line.split() for line in slurm("sinfo", "-ah", "--format=%P %G").splitlines()]
    named = (site.partition or "").split(",")
    ours = [
        gres
        for name, gres in rows
        if (name.rstrip("*") in named if site.partition else name.endswith("*"))
    ]
    if site.partition and not ours:
        known = ", ".join(dict.fromkeys(name.rstrip("*") for name, _ in rows))
        raise InputError(f'site file: Slurm has no partition "{site.partition}". It has {known}.')
    offered = _GPU_GRES.findall(" ".join(ours))
    counts = [int(count) for kind, count in offered if site.gpu_type in (None, kind)]
    if site.gpu_type and not counts:
        raise InputError(f'site file: no node of the partition has a GPU "{site.gpu_type}".')
    if not counts:
        log.warning("The partition has no GPUs, so the models will run on CPUs.")
    return max(counts, default=0)
