"""Finding lists of articles in text: "Articles 13-15 and 22", "Annex III", "第二十四条"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from evaluator.laws.numerals import CHINESE_NUMERALS, annex, read_number

# A longer range cites a whole law loosely, so it counts as its two ends.
MAX_RANGE = 30

_PART = r"[(（](?:\d{1,2}[a-z]?|[a-z]{1,2}|iii)[)）]"
_PARTS = rf"(?:\.\d{{1,2}}(?!\d))?(?: ?{_PART}){{0,6}}"
_GLOSS = r"(?: \([^()\n]{3,60}\))?"
_QUANTITY = r"[,.]\d{3}|/\d{4}| ?%| (?:hours?|days?|weeks?|months?|years?|million|Working Party)\b"
_TO = r" ?[-–‑~] ?| (?:to|through) "
_AND = r",? (?:and|or|and/or|&) |, ?|/"

_ENGLISH = r"[Aa]rt(?:icles?|s?\.?)|ART(?:ICLES?|S?\.?)"
_ANNEX = r"Annex(?:es)?|annex(?:es)?|ANNEX(?:ES)?"
_START = re.compile(
    rf"(?=[Aa第附])(?:(?<![A-Za-z])(?:(?P<english>{_ENGLISH})|(?P<annex>{_ANNEX}))"
    r"[ \xa0\u202f*]{0,3}|(?P<chinese>第)|(?P<chinese_annex>附件) ?)"
)
_ENGLISH_NUMBER = re.compile(
    rf"(?P<number>\d{{1,4}}+)(?P<letter>[a-z])?(?![A-Za-z])(?!{_QUANTITY})(?P<parts>{_PARTS})"
)
# "5(1)(a) and (b)" goes on within the same article.
_ENGLISH_SIBLING = re.compile(rf"(?:{_AND}|{_TO})(?P<parts>(?:{_PART}){{1,3}})")
_ENGLISH_LINK = re.compile(rf"{_GLOSS}(?:(?P<range>{_TO})(?:(?:{_ENGLISH}) )?|{_AND})")
_ANNEX_NUMBER = re.compile(
    rf"(?:(?P<roman>[IVX]{{1,6}})|(?P<number>[1-3]?\d|[{CHINESE_NUMERALS[1:10]}十]{{1,2}}))"
    rf"(?![A-Za-z\d])(?:,? \(?(?:[Pp]oint|[Ss]ection) (?P<point>\d{{1,2}}))?(?P<parts>{_PARTS})"
)
_ANNEX_LINK = re.compile(rf"(?:{_AND})(?=[IVX]{{1,6}}\b)")

_CHINESE = rf"\d{{1,4}}|[{CHINESE_NUMERALS}]{{1,7}}"
_CHINESE_JOIN = "[、,，和及与或至到~～–—-]"
# In "第十三、十四条" only the last number carries the 条.
_CHINESE_NUMBER = re.compile(
    rf" ?(?P<number>{_CHINESE})(?P<letter>[a-z])?(?P<parts>{_PARTS}) ?"
    rf"(?:[条條](?P<inner>(?:第? ?[(（]?(?:{_CHINESE}|[a-z])[)）]? ?[款项]|{_PART}){{0,3}})"
    rf"|(?=(?:{_CHINESE_JOIN} ?第?(?:{_CHINESE})){{1,12}} ?[条條]))"
)
_CHINESE_LINK = re.compile(r"(?:(?P<range>[至到~～–—-])|[、,，和及与或]|以及) ?第?")
_PART_LABEL = re.compile(rf"\d+[a-z]?|[a-z]+|[{CHINESE_NUMERALS}]+")


@dataclass(frozen=True, slots=True)
class ArticleList:
    start: int
    end: int
    pinpoints: tuple[str, ...]
    """Such as "22", "5(1)(b)" or "Annex III(4)"."""
    chinese: bool


def find_article_lists(text: str) -> Iterator[ArticleList]:
    end = 0
    for start in _START.finditer(text):
        if start.start() < end:
            continue
        if start["english"]:
            pinpoints, end = _read_articles(text, start.end(), _ENGLISH_NUMBER, _ENGLISH_LINK)
        elif start["chinese"]:
            pinpoints, end = _read_articles(text, start.end(), _CHINESE_NUMBER, _CHINESE_LINK)
        else:
            pinpoints, end = _read_annexes(text, start.end())
        if pinpoints:
            yield ArticleList(start.start(), end, tuple(pinpoints), not start[0][0].isascii())


def _read_articles(
    text: str, end: int, numbers: re.Pattern[str], links: re.Pattern[str]
) -> tuple[list[str], int]:
    pinpoints: list[str] = []
    position, range_from = end, None
    while found := numbers.match(text, position):
        number = read_number(found["number"])
        if range_from is not None and number < range_from:
            break  # "Article 5-1" is a paragraph, not a range
        if range_from is not None and number - range_from <= MAX_RANGE:
            pinpoints += map(str, range(range_from + 1, number))
        article = f"{number}{found['letter'] or ''}"
        labels = _labels(found["parts"] + (found.groupdict().get("inner") or ""))
        pinpoints.append(_pinpoint(article, labels))
        end = found.end()
        while labels and (sibling := _ENGLISH_SIBLING.match(text, end)):
            own = _labels(sibling["parts"])
            labels = own if own[0].isdecimal() else labels[:-1][:2] + own
            pinpoints.append(_pinpoint(article, labels))
            end = sibling.end()
        if not (link := links.match(text, end)):
            break
        position, range_from = link.end(), number if link["range"] else None
    return pinpoints, end


def _read_annexes(text: str, end: int) -> tuple[list[str], int]:
    pinpoints, position = [], end
    while found := _ANNEX_NUMBER.match(text, position):
        name = f"Annex {found['roman']}" if found["roman"] else annex(read_number(found["number"]))
        pinpoints.append(_pinpoint(name, _labels(f"{found['point'] or ''} {found['parts']}")))
        end = found.end()
        if not (link := _ANNEX_LINK.match(text, end)):
            break
        position = link.end()
    return pinpoints, end


def _labels(parts: str) -> list[str]:
    return [
        str(read_number(label)) if label[0] in CHINESE_NUMERALS else label
        for label in _PART_LABEL.findall(parts)
    ]


def _pinpoint(article: str, labels: list[str]) -> str:
    return article + "".join(f"({label})" for label in labels)
