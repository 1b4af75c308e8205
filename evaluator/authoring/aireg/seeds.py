"""One seed for each excerpt: its use, its system, its article and how it is steered."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

from evaluator.authoring.collection import Collection
from evaluator.authoring.feedback import Feedback, latest_feedback
from evaluator.core import InputError, digest
from evaluator.files import BUNDLED
from evaluator.suites.aireg.items import article_number, article_summaries
from evaluator.suites.aireg.repository import ARTICLES
from evaluator.tables.documents import read_document

COMPLIANT, VIOLATION = "compliant", "violation"
MAX_ARTICLE_CHARACTERS = 50_000
MAX_USES = 1000
# Two violations of one article by one system differ because each comes from its own half.
_PROFILES = ((VIOLATION, "first"), (COMPLIANT, ""), (VIOLATION, "second"))


@dataclass(frozen=True, slots=True, kw_only=True)
class AiregSeed:
    id: str
    round: int
    draw: int  # seeds with one use and draw ask for the same outline, so it is written once
    use: str
    article: str
    article_text: str
    steered: str
    half: str
    words: int
    feedback: Feedback


def read_articles(sources: Sequence[str]) -> dict[str, str]:
    """Texts by name. A source is the number of a bundled summary, or NAME=FILE."""
    articles: dict[str, str] = {}
    for source in sources or ARTICLES:
        written, _, file = source.partition("=")
        name = article_number(written.strip())
        text = read_document(Path(file).expanduser()) if file else article_summaries().get(name)
        if not (name and text):
            raise InputError(
                f"--article {source}: there are summaries only of {', '.join(article_summaries())}."
                " Give any other text as NAME=FILE."
            )
        if len(text) > MAX_ARTICLE_CHARACTERS:
            raise InputError(
                f"{file}: more than {MAX_ARTICLE_CHARACTERS:,} characters, the limit. "
                "Give each article a file of its own."
            )
        if articles.setdefault(name, text) != text:
            raise InputError(f'--article: two different texts are named "{name}". Rename one.')
    return articles


def read_uses(path: Path | None) -> list[str]:
    lines = read_document(path or BUNDLED / "data/uses.txt").splitlines()
    uses = list(dict.fromkeys(filter(None, map(str.strip, lines))))
    if len(uses) > MAX_USES:
        raise InputError(f"{path}: more than {MAX_USES:,} uses, the limit. Split it.")
    return uses


def aireg_seeds(
    collection: Collection,
    count: int,
    articles: Mapping[str, str],
    uses: Sequence[str],
    words: int,
    seed: int = 0,
) -> list[AiregSeed]:
    """In threes, each for the use and article that have the fewest excerpts."""
    number, feedback = collection.next_round, latest_feedback(collection)
    pairs = list(product(uses, articles))
    Random(f"{seed} {number}").shuffle(pairs)
    filled: Counter[object] = Counter()
    for row in collection.rows.values():
        use, article = str(row.get("use")), str(row["article"])
        filled.update([(use, article), use, article])
    systems: Counter[tuple[str, str]] = Counter()
    seeds: list[AiregSeed] = []
    while len(seeds) < count:
        use, article = min(pairs, key=lambda p: (filled[p], filled[p[0]] + filled[p[1]]))
        systems[use, article] += 1
        for steered, half in _PROFILES[: count - len(seeds)]:
            filled.update([(use, article), use, article])
            seeds.append(
                AiregSeed(
                    id=f"round-{number}-{len(seeds) + 1}",
                    round=number,
                    draw=int(digest([seed, number, systems[use, article]])[:7], 16),
                    use=use,
                    article=article,
                    article_text=articles[article],
                    steered=steered,
                    half=half,
                    words=words,
                    feedback=feedback,
                )
            )
    return sorted(seeds, key=lambda each: (each.use, each.draw, each.article))
