"""Citations: deciding which law each list of articles belongs to."""

import re
from dataclasses import dataclass
from itertools import pairwise

from evaluator.laws.articles import ArticleList, find_article_lists
from evaluator.laws.graph import Graph, whole_article
from evaluator.laws.mentions import Mention, find_mentions

# How many characters after a law, or after its last article, a bare article still belongs to it.
REACH = 400

_GLOSS = r"(?: \([^()\n]{1,80}\))?"
_OWNER = r"(?:(?:EU|European(?: Union)?|China|Chinese|PRC)(?:['’]s)? )?"
_OF_LAW = re.compile(
    rf"[*)]{{0,3}}{_GLOSS},? (?:of|in|under|to) [*]{{0,2}}(?:[Tt]he )?[*\"“《]{{0,3}}{_OWNER}"
)
_OF_SOMETHING_ELSE = re.compile(
    rf"{_GLOSS} of (?!(?:the|this|that) (?:same |said )?"
    r"(?i:act|law|regulations?|directive|measures|provisions|norms)\b)"
)
_SPACE = re.compile(r"[ *]{1,5}(?:EU )?")
_PUNCTUATION = re.compile(
    rf"(?: of the (?:PRC|People['’]s Republic of China))?{_GLOSS}(?:['’]s)?[ *,:()–—-]{{0,8}}"
)
_AND = re.compile(rf"{_GLOSS}[ *,]{{0,4}}(?:(?:and|or|&) [*]{{0,2}})?")


@dataclass(frozen=True)
class Citation:
    instrument: str | None
    """None for a law outside the graph."""
    name: str
    pinpoints: tuple[str, ...]
    """The articles with their paragraphs and points, such as "5(1)(b)"."""

    @property
    def articles(self) -> tuple[str, ...]:
        """Whole articles and annexes, such as "5", "4a" and "Annex III"."""
        return tuple(dict.fromkeys(map(whole_article, self.pinpoints)))


def find_citations(text: str, graph: Graph) -> list[Citation]:
    """One citation for each time that `text` names a law, in order."""
    mentions = find_mentions(text, graph)
    parts: list[Mention | ArticleList] = [*mentions, *find_article_lists(text)]
    parts.sort(key=lambda part: part.start)
    _attach_articles(text, parts)
    return [
        Citation(part.instrument, text[part.start : part.end], tuple(dict.fromkeys(part.pinpoints)))
        for part in parts
        if isinstance(part, Mention) and (part.pinpoints or not part.vague)
    ]


def _attach_articles(text: str, parts: list[Mention | ArticleList]) -> None:
    """Articles stand before their law or after it, and the closer tie decides which."""
    following = _following_laws(text, parts)
    law: Mention | None = None
    reached = 0
    # Whether the text still runs on from `law`, as in "GDPR, Article 5 and Article 6".
    running = False
    for index, part in enumerate(parts):
        if isinstance(part, Mention):
            law, reached, running = part, part.end, not part.pinpoints
            continue
        first = law is not None and reached == law.end
        gap = _PUNCTUATION if first else _AND
        running = running and bool(gap.fullmatch(text, reached, part.start))
        owner = following.get(index)
        if owner and running:
            hugs_last = first and _SPACE.fullmatch(text, reached, part.start)
            if hugs_last or not _leads_into(text, part, owner):
                owner = None
        if owner:
            owner.pinpoints += part.pinpoints
        elif _OF_SOMETHING_ELSE.match(text, part.end):
            law = None
        elif law and part.start - reached <= (0 if law.vague and not running else REACH):
            law.pinpoints += part.pinpoints
            reached = part.end


def _following_laws(text: str, parts: list[Mention | ArticleList]) -> dict[int, Mention]:
    """For each list of articles that leads up to a law's name, that law."""
    following: dict[int, Mention] = {}
    for index, (part, after) in reversed(list(enumerate(pairwise(parts)))):
        if isinstance(part, Mention) or part.chinese:
            continue
        gap = text, part.end, after.start
        if isinstance(after, ArticleList):
            if index + 1 in following and _AND.fullmatch(*gap):
                following[index] = following[index + 1]
            continue
        loosely = _PUNCTUATION.fullmatch(*gap) and _opens_clause(text, parts, index)
        if loosely or _leads_into(text, part, after):
            following[index] = after
    return following


def _leads_into(text: str, articles: ArticleList, law: Mention) -> bool:
    """As in "Article 22 GDPR" and "Article 22 of the GDPR"."""
    return any(tie.fullmatch(text, articles.end, law.start) for tie in (_SPACE, _OF_LAW))


def _opens_clause(text: str, parts: list[Mention | ArticleList], index: int) -> bool:
    """In "the GDPR has Article 99, PIPL has none", the comma ties nothing to PIPL."""
    if index == 0:
        return True
    before = text[parts[index - 1].end : parts[index].start]
    return any(stop in before for stop in ("\n", ";", ". ")) or bool(_AND.fullmatch(before))
