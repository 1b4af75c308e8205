"""`evaluator submit`: the same sweep as Slurm jobs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from evaluator.cli.options import SWEEP_OPTIONS, Given, SweepFile, with_options
from evaluator.cli.terminal import say, show_table

if TYPE_CHECKING:
    from evaluator.launch.scripts import Job
    from evaluator.runs.run import Run

SiteFile = Annotated[
    Path | None, Option("--site", metavar="FILE", help="The cluster: see slurm/site.example.yaml.")
]
Shards = Annotated[int, Option(metavar="N", min=1, max=1000, help="Jobs per model.")]


@with_options(*SWEEP_OPTIONS)
def submit(
    given: Given,
    file: SweepFile = None,
    site: SiteFile = None,
    shards: Shards = 1,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Check and count the work, and only write the scripts.")
    ] = False,
) -> None:
    """Run a sweep as Slurm jobs. Submitting it again runs only what is missing."""
    from evaluator.cli.forecast import show_forecast
    from evaluator.launch.site import read_site
    from evaluator.launch.slurm import submit_draft
    from evaluator.runs.prepare import draft_sweep
    from evaluator.runs.settings import read_settings

    cluster = read_site(site)
    draft = draft_sweep(read_settings(file, given), cluster.gpus)
    show_jobs(*submit_draft(draft, cluster, shards, dry_run, show_forecast))


def show_jobs(run: "Run", jobs: Sequence["Job"]) -> None:
    rows = [
        (
            job.id or "–",
            job.script.name,
            len(job.shards) or "–",
            job.placement.nodes,
            job.placement.gpus,
        )
        for job in jobs
    ]
    title = "Submitted" if jobs[-1].id else "Written, and not submitted"
    show_table(title, ["job", "script", "shards", "nodes", "GPUs per node"], rows, labels=2)
    say(f"\nScripts: {jobs[-1].script.parent}")
    if jobs[-1].id:
        say(f"Run: {run.folder}")
