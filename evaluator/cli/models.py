"""`evaluator models`: list the bundled configs, or check models without loading them."""

from typing import Annotated

from typer import Argument

from evaluator.cli.options import Given, Names, run_options, with_options
from evaluator.cli.submit import SiteFile
from evaluator.cli.terminal import show_table


@with_options(run_options)
def models(
    given: Given,
    names: Annotated[
        Names, Argument(metavar="[MODEL]...", help="Check these: files, template and GPU count.")
    ] = None,
    site: SiteFile = None,
) -> None:
    """List the bundled model configs, or check models without downloading their weights."""
    from evaluator.launch.inspection import check_models, list_models
    from evaluator.launch.site import hardware_of
    from evaluator.runs.prepare import refuse
    from evaluator.runs.settings import read_settings

    if not names:
        configs = [list(row.values()) for row in list_models().to_pylist()]
        show_table("Model configs", ["name", "hub id", "about"], configs, labels=3)
        return
    hardware = hardware_of(site)
    checked, problems = check_models(read_settings(None, given | {"models": names}), *hardware)
    rows = [
        (
            *(row["model"], row["engine"], row["dtype"]),
            "on" if row["thinks"] else "off",
            "on disk" if row["downloaded"] else "to download",
            *(f"{row['weights_gib']:,.1f}", f"{row['context']:,}", row["gpus"]),
        )
        for row in checked.to_pylist()
    ]
    if rows:
        header = ["model", "engine", "dtype", "thinking", "weights", "GiB", "context", "GPUs"]
        show_table("Ready", header, rows, labels=5)
    refuse(problems)
