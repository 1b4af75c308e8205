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
    from evaluator.launch.slurm import check_can_submit, draft_for_site, submit_run
    from evaluator.runs.prepare import complete
    from evaluator.runs.settings import read_settings

    cluster = read_site(site)
    draft = draft_for_site(read_settings(file, given), cluster)
    if not (dry_run or draft.problems):
        check_can_submit(draft.run)  # before any download, and before run.json changes
    show_forecast(draft)
    run = draft.run if dry_run else complete(draft)
    show_jobs(run, submit_run(run, cluster, shards, dry_run))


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
