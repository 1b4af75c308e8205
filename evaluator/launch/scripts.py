"""The jobs that a run still needs, as sbatch scripts."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from evaluator.core import InputError
from evaluator.files import BUNDLED
from evaluator.launch.local import cases_for
from evaluator.launch.placement import Placement, place
from evaluator.launch.queue import load_name, name_ending
from evaluator.launch.site import Site, time_seconds
from evaluator.runs.plan import Load, backlogs, plan_waves
from evaluator.runs.run import Run
from evaluator.runs.walk import Shard, stored

_WARNING_SECONDS = 120

_TEMPLATES = Environment(
    loader=FileSystemLoader(BUNDLED / "slurm"),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters["quote"] = lambda value: shlex.quote(str(value))


@dataclass(frozen=True)
class Job:
    script: Path
    text: str
    labels: Load = ()
    shards: tuple[int, ...] = ()
    placement: Placement = Placement(1, 0)  # noqa: RUF009
    id: str = ""  # once it is submitted


def plan_jobs(run: Run, site: Site, shards: int, finish: Sequence[str]) -> list[list[Job]]:
    """Each list of jobs waits for the one before it. The last holds the job that scores."""
    lookup = stored(run)
    waiting = [backlogs(run, Shard(number, shards), lookup=lookup) for number in range(shards)]
    unfinished: set[int] = set()  # shards for which an earlier wave will make more work
    chain = []
    for number, wave in enumerate(plan_waves(run)):
        jobs = []
        for load in wave:
            ready = {shard for shard, each in enumerate(waiting) if cases_for(run, load, each)}
            if needed := tuple(sorted(ready | unfinished)):
                placement = place(run.manifest.models[load[0]], site.gpus, site.max_nodes)
                script, text = _render(
                    "worker",
                    load_name(number, load),
                    run,
                    site,
                    placement,
                    labels=load,
                    array=needed,
                    shards=shards,
                    # Slurm may send it a minute early, and a short job must get some work done.
                    warning_seconds=min(_WARNING_SECONDS, time_seconds(site.time) // 4),
                )
                jobs.append(Job(script, text, load, needed, placement))
        unfinished.update(shard for job in jobs for shard in job.shards)
        chain += [jobs] if jobs else []
    last = _render("finish", "finish", run, site, Placement(1, 0), arguments=finish)
    return [*chain, [Job(*last)]]


def _render(
    template: str, name: str, run: Run, site: Site, placement: Placement, **values: object
) -> tuple[Path, str]:
    text = _TEMPLATES.get_template(f"{template}.sbatch.jinja").render(
        name=name,
        name_ending=name_ending(run.folder),
        run=run,
        site=site,
        placement=placement,
        logs=_in_output_option(run.folder / "logs"),
        submitted_from=Path.cwd(),
        **values,
    )
    return run.folder / "slurm" / f"{name}.sbatch", text


def _in_output_option(folder: Path) -> str:
    """sbatch has quoting of its own, and reads a per cent sign as a placeholder."""
    if "\\" in str(folder) or not str(folder).isprintable():
        raise InputError(
            f"Slurm cannot write logs to {str(folder)!r}. Choose an --out and a --name with no "
            "backslash or control character."
        )
    return str(folder).replace("%", "%%").replace('"', '\\"')
