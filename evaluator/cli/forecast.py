"""What a sweep would do, and all that would stop it."""

from evaluator.cli.terminal import say, show_table, warn
from evaluator.runs.kinds import SANITY
from evaluator.runs.preflight import forecast
from evaluator.runs.prepare import Draft, refuse


def show_forecast(draft: Draft) -> None:
    forecasts, problems = forecast(draft.run)
    for suite in draft.run.inputs.suites:
        if suite.kind != SANITY:
            say(f"{suite.label}: {len(suite.items):,} items")
    rows = [
        (
            each.model,
            "on disk" if each.downloaded else "to download",
            f"{each.requests:,}",
            f"{each.prompts:,}",
            "–" if each.prompt_tokens is None else f"{each.prompt_tokens:,}",
            each.loads,
        )
        for each in forecasts
    ]
    if rows:
        header = ["model", "weights", "requests", "prompts", "prompt tokens", "loads"]
        show_table("Still to do", header, rows, labels=2)
        say(
            "Tokens are estimated, with answers of 200 words. Shared prefixes are computed once.",
            "dim",
        )
    for each in forecasts:
        if each.too_long:
            context = draft.run.manifest.models[each.model].context
            warn(
                f"{each.model}: {each.too_long:,} prompts are too long for its context of "
                f"{context:,} tokens. They will get no score."
            )
    refuse(draft.problems + problems)
