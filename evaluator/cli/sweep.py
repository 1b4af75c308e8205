"""`evaluator sweep`: run targets and judge on this machine, then score."""

from evaluator.cli.options import SWEEP_OPTIONS, DryRun, Given, SweepFile, with_options


@with_options(*SWEEP_OPTIONS)
def sweep(given: Given, file: SweepFile = None, dry_run: DryRun = False) -> None:
    """Run targets and judge on this machine, then score. Running it again resumes."""
    from evaluator.cli.forecast import show_forecast
    from evaluator.cli.running import run_until_stopped
    from evaluator.cli.score import score_and_show
    from evaluator.launch.placement import with_placement_problems
    from evaluator.models.hardware import visible_gpus
    from evaluator.runs.prepare import draft_sweep
    from evaluator.runs.settings import read_settings

    draft = draft_sweep(read_settings(file, given), visible_gpus())
    if dry_run:
        show_forecast(with_placement_problems(draft))
    else:
        score_and_show(*run_until_stopped(draft))
