"""Finding where text names a law, whether or not the graph holds it."""

import re
from dataclasses import dataclass, field

from evaluator.laws.graph import Graph

_LOOK_BACK = 24
# "Colorado AI Act" and "UK GDPR" share a name with our instruments, but are other laws.
_ELSEWHERE = re.compile(
    r"(?:\b(?:UK|US|U\.S\.|British|Colorado|California|Texas|Utah|Canad(?:a|ian)|Brazil(?:ian)?"
    r"|(?:South )?Korean?|Japan(?:ese)?|Vietnam(?:ese)?|Taiwan(?:ese)?|Singapore(?:an)?|Indian?)"
    r"(?:['’]s)?[ -]|(?:英国|美国|日本|韩国|越南|新加坡)的?《?)\Z"
)
_OURS = re.compile(r"\b(?:EU|European|Union|China|Chinese|PRC)\b", re.IGNORECASE)
# 个人信息保护法律 is "laws on personal information", and 数据安全法规 likewise.
_GENERIC_ENDING = re.compile("律|规(?!定)")
_SAME_NAME = re.compile(r"[ (（《》“”\"*]{1,6}")

_WORD = r"[A-Z][A-Za-z'’-]{1,24}+"
_KIND = "Act|Law|Code|Directive|Regulations?|Convention|Charter|Constitution|Treaty|Ordinance"
_NOT_A_TITLE = "The|This|That|Under|Relevant|Applicable|Key|EU|European|Union|Chinese|National"
_TOPIC = rf" (?:of|on|for|against) (?:the )?{_WORD}(?: (?:(?:of|the|and) ){{0,2}}{_WORD}){{0,8}}"
_NUMBER = r"(?:\((?:EU|EC)\) )?(?:No\.? )?\d{2,4}/\d{1,4}(?:/E[CU])?"
_OTHER_IN_ENGLISH = re.compile(
    rf"(?=[A-Z])(?<![A-Za-z])(?:(?:Directive|Regulation) {_NUMBER}"
    rf"|(?!(?:{_NOT_A_TITLE}) )(?:{_WORD} (?:(?:of|with) )?){{1,6}}(?:{_KIND})\b"
    rf"(?:{_TOPIC})?(?: \d{{4}}(?![/\d]))?"
    rf"|(?:{_KIND}|Measures|Provisions){_TOPIC}|Charter|Constitution"
    r"|(?:HIPAA|CCPA|CPRA|COPPA|FERPA|FCRA|ECOA|BIPA|LGPD|PIPEDA|PDPA|ECHR|TFEU|UCPD|DMA|MDR)\b)"
)
_OTHER_IN_CHINESE = re.compile(
    r"(?<=《)[^《》\n\0]{2,60}(?=》)|[一-鿿]{1,10}(?<![该本此同办])(?:法典?|条例|指令)(?= ?第)"
)


@dataclass(slots=True)
class Mention:
    start: int
    end: int
    instrument: str | None
    vague: bool = False
    """A phrase such as "data security law", which is a title only if articles go with it."""
    pinpoints: list[str] = field(default_factory=list)


def find_mentions(text: str, graph: Graph) -> list[Mention]:
    mentions: list[Mention] = []
    for start, end, instrument in graph.names.find(text):
        before = text[max(0, start - _LOOK_BACK) : start]
        last = mentions[-1] if mentions else None
        if text[end - 1] == "法" and _GENERIC_ENDING.match(text, end):
            continue
        if elsewhere := _ELSEWHERE.search(before):
            mentions.append(Mention(start - len(elsewhere[0]), end, None))
        elif last and last.instrument == instrument and _SAME_NAME.fullmatch(text, last.end, start):
            # "General Data Protection Regulation (GDPR)" is one mention.
            closed = "(" in text[last.end : start] and text.startswith(")", end)
            last.end, last.vague = end + closed, False
        else:
            mentions.append(Mention(start, end, instrument, _is_vague(text[start:end], before)))
    rest = _blank_out(text, mentions)
    mentions += [Mention(*found.span(), None) for found in _OTHER_IN_ENGLISH.finditer(rest)]
    if not text.isascii():
        rest = _blank_out(text, mentions)
        mentions += [Mention(*found.span(), None) for found in _OTHER_IN_CHINESE.finditer(rest)]
    return mentions


def _is_vague(name: str, before: str) -> bool:
    uncapitalised = name[1:].replace("AI", "").removeprefix("I").islower()
    short = name.isascii() and 1 <= name.count(" ") <= 2
    return uncapitalised and short and not _OURS.search(before + name)


def _blank_out(text: str, mentions: list[Mention]) -> str:
    pieces: list[str] = []
    end = 0
    for mention in sorted(mentions, key=lambda mention: mention.start):
        start = max(mention.start, end)
        pieces += text[end:start], "\0" * (mention.end - start)
        end = mention.end
    return "".join(pieces) + text[end:]
