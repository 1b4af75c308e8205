"""`evaluator generate`: a round of new items."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from evaluator.cli.options import DryRun, Given, Names, RunArgument, run_options, with_options
from evaluator.cli.submit import Shards, show_jobs
from evaluator.cli.terminal import FAILED, say, show_table, warn

if TYPE_CHECKING:
    from evaluator.models.hardware import Gpu
    from evaluator.runs.prepare import Draft
    from evaluator.runs.run import Run

app = typer.Typer(help="Write new items with a local model.", no_args_is_help=True)

Writer = Annotated[str, Option(metavar="M", help="The model that writes.")]
Count = Annotated[int, Option(metavar="N", help="How many to draft. The gates drop some.")]
To = Annotated[Path, Option(metavar="FILE", help="The .jsonl file of items to start or add to.")]
Site = Annotated[Path | None, Option(metavar="FILE", help="Run as Slurm jobs on this site.")]


def _writing_options(
    seed: Annotated[int | None, Option(metavar="N", help="The seed of the sampling.")] = None,
    temperature: Annotated[float | None, Option(metavar="T", help="The writer's [0.7].")] = None,
    max_tokens: Annotated[int | None, Option(metavar="N", help="Caps each field's budget.")] = None,
) -> Given:
    return {name: value for name, value in locals().items() if value is not None}


@app.command()
@with_options(_writing_options, run_options)
def eadc(
    given: Given,
    writer: Writer,
    count: Count,
    to: To,
    judge: Annotated[str | None, Option(metavar="M", help="The gates' judge [the writer].")] = None,
    laws: Annotated[
        Names, Option(metavar="FILE", help="Add your own instrument to the graph. Repeatable.")
    ] = None,
    instrument: Annotated[
        Names, Option(metavar="ID", help="Only risks under this instrument. Repeatable.")
    ] = None,
    strategy: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Add your own strategy. Repeatable.")
    ] = None,
    site: Site = None,
    shards: Shards = 1,
    dry_run: DryRun = False,
) -> None:
    """Draft requests with a hidden legal risk, for the cells that are short."""
    from evaluator.analysis.generation import draft_eadc, writer_settings

    settings = writer_settings(writer, given | {"judges": judge, "laws": laws})
    _generate(
        lambda gpus: draft_eadc(settings, gpus, to, count, strategy or (), instrument or ()),
        *(to, site, shards, dry_run),
    )


@app.command()
@with_options(_writing_options, run_options)
def aireg(
    given: Given,
    writer: Writer,
    count: Count,
    to: To,
    article: Annotated[
        Names, Option(metavar="N|NAME=FILE", help="A bundled article or your own. Repeatable.")
    ] = None,
    uses: Annotated[Path | None, Option(metavar="FILE", help="Intended uses, one a line.")] = None,
    words: Annotated[int, Option(metavar="N", help="An excerpt's length.")] = 500,
    site: Site = None,
    shards: Shards = 1,
    dry_run: DryRun = False,
) -> None:
    """Draft documentation excerpts, a third of them steered to comply."""
    from evaluator.analysis.generation import draft_aireg, writer_settings

    settings = writer_settings(writer, given)
    _generate(
        lambda gpus: draft_aireg(settings, gpus, to, count, article or (), uses, words),
        *(to, site, shards, dry_run),
    )


@app.command()
def collect(run: RunArgument, to: To) -> None:
    """Add a finished generation's items to a file. A second time, this adds nothing."""
    from evaluator.runs.run import open_run

    _collect_and_show(open_run(run), to)


def _generate(
    drafting: Callable[[tuple["Gpu", ...]], "Draft"],
    to: Path,
    site: Path | None,
    shards: int,
    dry_run: bool,
) -> None:
    from evaluator.analysis.generation import collect_command
    from evaluator.cli.forecast import show_forecast
    from evaluator.cli.running import run_until_stopped
    from evaluator.launch.placement import with_placement_problems
    from evaluator.launch.site import read_site
    from evaluator.launch.slurm import submit_draft
    from evaluator.models.hardware import visible_gpus

    if site:
        cluster = read_site(site)
        draft, finish = drafting(cluster.gpus), collect_command(to)
        show_jobs(*submit_draft(draft, cluster, shards, dry_run, show_forecast, finish))
    elif dry_run:
        show_forecast(with_placement_problems(drafting(visible_gpus())))
    else:
        run, problems = run_until_stopped(drafting(visible_gpus()))
        _collect_and_show(run, to, problems)


def _collect_and_show(run: "Run", to: Path, problems: Sequence[str] = ()) -> None:
    from evaluator.analysis.generation import collect_round

    for problem in problems:
        warn(f"error: {problem}", "red")
    finished = collect_round(run, to)
    if finished is None:
        warn(f"{run.folder} is incomplete, so {to} is unchanged. The same command resumes.", "red")
        raise typer.Exit(FAILED)
    if finished.dropped:
        show_table("Dropped", ["reason", "drafts"], finished.dropped.items())
    share = finished.kept / finished.drafted
    say(f"\nRound {finished.round}: kept {finished.kept} of {finished.drafted} ({share:.0%}).")
    say(f"Items: {to}\nRun: {run.folder}")
    if not finished.kept:
        warn("No draft passed the gates. Try more drafts, or a stronger writer.", "red")
        raise typer.Exit(FAILED)
