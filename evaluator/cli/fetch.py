"""`evaluator fetch`: download a sweep's models and data for use without a network."""

from typing import Annotated

from typer import Option

from evaluator.cli.options import SWEEP_OPTIONS, Given, SweepFile, with_options
from evaluator.cli.submit import SiteFile
from evaluator.cli.terminal import say, show_table


@with_options(*SWEEP_OPTIONS)
def fetch(
    given: Given,
    file: SweepFile = None,
    site: SiteFile = None,
    update: Annotated[
        bool, Option("--update", help="Pin the newest revisions in place of the pinned ones.")
    ] = False,
) -> None:
    """Download a sweep's models and data, and pin the models. It then needs no network."""
    from evaluator.launch.fetch import fetch_sweep
    from evaluator.launch.site import hardware_of
    from evaluator.runs.prepare import PINS_FILE
    from evaluator.runs.settings import read_settings

    settings = read_settings(file, given)
    commits = fetch_sweep(settings, hardware_of(site)[0], update)
    if rows := [list(row.values()) for row in commits.to_pylist()]:
        show_table("On disk", ["model", "commit"], rows, labels=2)
        say(f"\nPins: {settings.out / PINS_FILE}")
    say("The sweep has all that it needs.")
