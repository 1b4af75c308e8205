"""`evaluator assess`: have a model rate your documents against AI Act articles."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from evaluator.cli.options import Given, Names, run_options, with_options
from evaluator.cli.saving import check_destination
from evaluator.cli.terminal import say, with_interval

if TYPE_CHECKING:
    from evaluator.analysis.assess import Assessment


def _model_options(
    models: Annotated[
        Names, Option("--model", metavar="M", help="A config, hub id or folder. Repeatable.")
    ] = None,
    max_tokens: Annotated[
        int, Option(metavar="N", min=1, max=400, help="The budget of an explanation.")
    ] = 400,
    scores_only: Annotated[bool, Option("--scores-only", help="Skip the explanations.")] = False,
) -> Given:
    return {"models": models, "max_tokens": max_tokens, "scores_only": scores_only}


@with_options(_model_options, run_options)
def assess(
    given: Given,
    documents: Annotated[
        list[Path], Argument(metavar="DOCUMENT...", help="Text, Markdown, PDF or Word files.")
    ],
    article: Annotated[
        Names, Option(metavar="N", help="An AI Act article, from 9 to 15. Repeatable.")
    ] = None,
    article_text: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="The text to assess against: one for each --article."),
    ] = None,
    system: Annotated[
        Path | None, Option(metavar="FILE", help="An outline of the AI system.")
    ] = None,
    to: Annotated[
        Path | None, Option(metavar="FILE", help="Write the table as .csv or .xlsx.")
    ] = None,
) -> None:
    """Have a model assess your own documentation against AI Act articles."""
    from evaluator.analysis.assess import assessment_items, draft_assessment, read_assessment
    from evaluator.analysis.spreadsheets import check_spreadsheet_name, write_spreadsheet
    from evaluator.cli.running import run_until_stopped
    from evaluator.cli.score import conclude
    from evaluator.models.hardware import visible_gpus
    from evaluator.runs.settings import read_settings

    if to:
        check_spreadsheet_name(to)
        check_destination("--to", to, [])
    items = assessment_items(documents, article or (), article_text or (), system)
    draft = draft_assessment(read_settings(None, given), items, visible_gpus())
    run, problems = run_until_stopped(draft)
    assessment = read_assessment(run)
    _show(assessment)
    if to:
        write_spreadsheet(assessment.table(), to)
    conclude(assessment.scores, problems)


def _show(assessment: "Assessment") -> None:
    from evaluator.analysis.assess import NOTICE

    for row in assessment.table().to_pylist():
        say(f"\n{row['document']}, article {row['article']}, by {row['model']}", "bold")
        if row["score"] is None:
            say(f"No score: {row['status']}.", "red")
            continue
        spread = "  ".join(f"{score}: {row[f'p{score}']:.0%}" for score in range(1, 6))
        say(f"Compliance {row['score']:.0f} of 5   ({spread})")
        if row["explanation"]:
            say(row["explanation"])
        if row["truncated"]:
            say("An explanation ran out of tokens. The document was read whole.", "dim")
        say(f"Assessed against {row['article_text_used']}.", "dim")
    say("\nA score of 1 means very unlikely to comply, and 5 very likely.")
    for model, record in assessment.records.items():
        if record:
            say(
                f"{model} agrees with AIReg-Bench's legal experts at kappa "
                f"{with_interval(record.kappa, 2)}, and is off by {record.mae.value:.2f} points "
                f"on average ({record.kappa.n} items, {record.kappa.failed} failed, {record.run})."
            )
        else:
            say(
                f"{model}'s agreement with legal experts is unmeasured. To measure it, sweep it "
                "with --suite aireg-bench --scores-only and the same --out.",
                "yellow",
            )
    say(NOTICE, "bold")
