"""An AIReg item, from a row of a user's table or from the benchmark's repository."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from evaluator.core import InputError, digest
from evaluator.files import BUNDLED, read_yaml
from evaluator.suites.aireg.repository import read_repository
from evaluator.suites.columns import extra_columns
from evaluator.tables import Row

EXPERTS, MODEL_LABELLED = "experts", "model-labelled"
COLUMNS = (
    *("id", "documentation", "article", "system", "article_text", "use", "family", "steered"),
    *("expert_scores", "intended_score", "provenance"),
)
_EXPERT_COLUMN = re.compile(r"expert_?(score_?)?\d*")
_ARTICLE = re.compile(r"(?:art(?:icle)?\.?\s*)?(\d+[a-z]?)", re.IGNORECASE)


@dataclass(frozen=True, slots=True, kw_only=True)
class AiregItem:
    id: str
    article: str
    article_text: str
    documentation: str
    system: str = ""
    use: str = ""
    family: str = ""
    steered: str = ""  # how it was written, which is no label and reaches no prompt
    reference_kind: str = ""  # who gave `ratings`
    ratings: dict[str, float] = field(default_factory=dict)
    plausibility_ratings: dict[str, float] = field(default_factory=dict)
    published: dict[str, float] = field(default_factory=dict)
    plausibility_published: dict[str, float] = field(default_factory=dict)
    provenance: str = ""
    extra: dict[str, str] = field(default_factory=dict)

    @property
    def stratum(self) -> tuple[str, ...]:
        return (self.article, self.steered, self.use)


@cache
def article_summaries() -> dict[str, str]:
    """Some AI Act articles in our own words, by number."""
    articles = read_yaml(BUNDLED / "data/articles.yaml")
    return {
        number: f"{each['title']} (a summary). {each['summary']}"
        for number, each in articles.items()
    }


def article_number(written: str) -> str:
    """`9` for "Article 9". Any other name, such as a policy's, stays as it is."""
    found = _ARTICLE.fullmatch(written)
    return found[1] if found else written


def read_item(row: Row) -> AiregItem:
    for column in ("documentation", "article"):
        if not row.text(column):
            raise InputError(f'{row.where}: "{column}" is empty. Fill it in, or delete the row.')
    article = article_number(row.text("article"))
    article_text = row.text("article_text") or article_summaries().get(article)
    if not article_text:
        raise InputError(
            f'{row.where}: there is no bundled summary of article "{article}" (only of '
            f'{", ".join(article_summaries())}). Give its text in "article_text".'
        )
    experts, intended = _expert_scores(row), _scores(row, ["intended_score"])
    return AiregItem(
        id=row.text("id") or digest([article, row.text("system"), row.text("documentation")])[:12],
        article=article,
        article_text=article_text,
        documentation=row.text("documentation"),
        system=row.text("system"),
        use=row.text("use"),
        family=row.text("family"),
        steered=row.text("steered"),
        reference_kind=EXPERTS if experts else MODEL_LABELLED if intended else "",
        ratings=experts or intended,
        provenance=row.text("provenance"),
        extra=extra_columns(row, {*COLUMNS, *experts}),
    )


def _expert_scores(row: Row) -> dict[str, float]:
    """From `expert_1`, `expert_2` and so on, or from a list in `expert_scores`."""
    listed = {f"expert_{n}": score for n, score in enumerate(row.entries("expert_scores"), 1)}
    row = Row(row.where, listed | row.cells)
    return _scores(row, [name for name in row.cells if _EXPERT_COLUMN.fullmatch(name)])


def _scores(row: Row, columns: list[str]) -> dict[str, float]:
    scores = {name: score for name in columns if (score := row.number(name)) is not None}
    for name, score in scores.items():
        if score not in (1, 2, 3, 4, 5):
            raise InputError(f'{row.where}: "{name}" is {score:g}. Give a whole score from 1 to 5.')
    return scores


def repository_items(folder: Path) -> list[AiregItem]:
    return [
        AiregItem(
            id=item.id,
            article=item.article,
            article_text=item.article_text,
            documentation=item.documentation,
            system=item.system,
            use=item.use,
            steered=item.steered,
            reference_kind=EXPERTS,
            ratings=dict(item.experts.compliance),
            plausibility_ratings=dict(item.experts.plausibility),
            published=dict(item.published.compliance),
            plausibility_published=dict(item.published.plausibility),
            provenance="AIReg-Bench (Marino et al., 2025), rated by its legal experts",
        )
        for item in read_repository(folder).items
    ]
