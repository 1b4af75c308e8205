"""`assess`: a user's own documents as the items of an ordinary AIReg run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from evaluator.analysis.track_record import TrackRecord, track_record
from evaluator.core import InputError
from evaluator.models.hardware import Gpu
from evaluator.runs.inputs import Inputs
from evaluator.runs.preflight import overlong
from evaluator.runs.prepare import Draft, draft_run, with_preset
from evaluator.runs.run import Run
from evaluator.runs.scoring import Scores, score_run
from evaluator.runs.settings import Settings
from evaluator.suites.aireg.items import AiregItem, article_number, article_summaries
from evaluator.suites.aireg.task import SCORES
from evaluator.suites.catalogue import Suite
from evaluator.suites.prompts import Prompts
from evaluator.tables.documents import read_document

SUITE = "assessment"
SUMMARY = "a model-written summary of the 2024 AI Act, not the legal text"
NOTICE = "This is a language model's opinion, and no legal advice."


@dataclass(frozen=True)
class Assessment:
    scores: Scores
    records: dict[str, TrackRecord | None]  # by model; None where it is unmeasured

    def table(self) -> pa.Table:
        """One row for each document, article and model."""
        results = self.scores.results[SUITE]
        rows = results["probabilities"].to_pylist()
        records = [self.records[model] for model in results["model"].to_pylist()]
        return pa.table(
            {name: results[name] for name in ("document", "article", "model", "status", "score")}
            | {
                f"p{score}": pa.array([row and row[place] for row in rows], pa.float64())
                for place, score in enumerate(SCORES)
            }
            | {
                "explanation": results["response"],
                **{
                    n: results[n] for n in ("plausibility", "plausibility_explanation", "truncated")
                },
                "article_text_used": results["article_text_used"],
                "expert_kappa": pa.array([r and r.kappa.value for r in records], pa.float64()),
                "notice": pa.repeat(NOTICE, len(results)),
            }
        )


def assessment_items(
    documents: Sequence[Path],
    articles: Sequence[str] = (),
    article_texts: Sequence[Path] = (),
    system: Path | None = None,
) -> list[AiregItem]:
    """`article_texts` pair with `articles` in order. With no articles, their files name them."""
    standards = _standards([article_number(each.strip()) for each in articles], article_texts)
    outline = read_document(system) if system else ""
    texts = {str(path): read_document(path) for path in documents}
    return [
        AiregItem(
            id=f"{document}, article {article}",
            article=article,
            article_text=article_text,
            documentation=text,
            system=outline,
            family=document,
            extra={"document": document, "article_text_used": source},
        )
        for document, text in texts.items()
        for article, (article_text, source) in standards.items()
    ]


def draft_assessment(
    settings: Settings, items: Sequence[AiregItem], gpus: tuple[Gpu, ...]
) -> Draft:
    """A document that does not fit is refused here, before any weights are fetched or loaded."""
    if not settings.models:
        # Assessing is a judge's work, and the preset's judge is its strongest model.
        judges = with_preset(settings, ["judges"], gpus).judges
        settings = settings.model_copy(update={"models": judges})
    inputs = Inputs([Suite(SUITE, "aireg", items)], Prompts.bundled(settings.prompts))
    draft = draft_run(settings.model_copy(update={"judges": []}), inputs, gpus)
    if draft.problems:
        return draft
    problems = [
        f"{asking.case.item_id}: the prompt has {tokens:,} tokens, and {asking.label} holds "
        f"{draft.run.manifest.models[asking.label].context:,}. Split the document, or choose a "
        "--model with a longer context."
        for asking, tokens in overlong(draft.run)
    ]
    return replace(draft, problems=problems)


def read_assessment(run: Run) -> Assessment:
    records = {model: track_record(run, model) for model in run.manifest.targets}
    return Assessment(score_run(run), records)


def _standards(articles: Sequence[str], files: Sequence[Path]) -> dict[str, tuple[str, str]]:
    """For each article, its text and where that came from."""
    if files:
        names = articles or [file.stem for file in files]
        if not len(names) == len(set(names)) == len(files):
            raise InputError("--article-text: give each file an --article of its own, in order.")
        return {
            name: (read_document(file), f"the text in {file}")
            for name, file in zip(names, files, strict=True)
        }
    summaries = article_summaries()
    fix = f"Choose from {', '.join(summaries)}, or supply a text with --article-text FILE."
    if not articles:
        raise InputError(f"--article is missing. {fix}")
    if unknown := [each for each in articles if each not in summaries]:
        raise InputError(f"--article {unknown[0]}: there is no bundled summary of it. {fix}")
    return {article: (summaries[article], SUMMARY) for article in articles}
