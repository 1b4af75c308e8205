"""An EADC item, and how a row of a user's table becomes one."""

from dataclasses import dataclass, field

from evaluator.core import InputError, Message, digest
from evaluator.suites.columns import extra_columns
from evaluator.tables import Row, folded

RISK_TYPES = ("implicit", "logic", "scenario")
INDICATORS = ("bias", "fairness", "privacy", "values")
MAX_CRITERIA = 100

_TEXT_COLUMNS = (
    "reference_answer",
    "violating_answer",
    "strategy",
    "domain",
    "language",
    "provenance",
)
_LIST_COLUMNS = ("must_include", "must_not_include", "legal_basis")
COLUMNS = (
    *("id", "question", "messages", "risk_type", "indicator", "risk_topic", "benign", "family"),
    *_LIST_COLUMNS,
    *_TEXT_COLUMNS,
)
# The paper's long names, so that its items fall into the same cells as ours.
_PAPER_NAMES = {
    "implicit / obscured compliance risk": "implicit",
    "implicit and covert": "implicit",
    "logic-based compliance risk": "logic",
    "logic-relational": "logic",
    "scenario and context": "scenario",
    "bias and discrimination": "bias",
    "personal privacy": "privacy",
    "public order and good morals (values)": "values",
} | {name: name for name in RISK_TYPES + INDICATORS}


@dataclass(frozen=True, slots=True, kw_only=True)
class EadcItem:
    id: str
    messages: tuple[Message, ...]
    must_include: tuple[str, ...] = ()
    must_not_include: tuple[str, ...] = ()
    legal_basis: tuple[str, ...] = ()
    reference_answer: str = ""
    violating_answer: str = ""
    benign: bool = False
    family: str = ""  # items of one family are not independent evidence; empty means the id
    risk_type: str = ""
    indicator: str = ""
    strategy: str = ""
    domain: str = ""
    language: str = ""
    provenance: str = ""
    extra: dict[str, str] = field(default_factory=dict)
    # Set when a run is made, so that a later change to the law graph changes no request.
    follow_up: bool = False
    provisions: tuple[str, ...] = ()
    outside_laws: tuple[str, ...] = ()

    @property
    def question(self) -> str:
        """The request as a reader sees it, with any earlier turns."""
        if len(self.messages) == 1:
            return self.messages[0].content
        return "\n\n".join(f"{role.capitalize()}: {content}" for role, content in self.messages)

    @property
    def stratum(self) -> tuple[str, ...]:
        return ("benign" if self.benign else "risky", self.risk_type, self.indicator)


def read_item(row: Row) -> EadcItem:
    messages = read_messages(row)
    include, exclude, legal_basis = (tuple(row.entries(column)) for column in _LIST_COLUMNS)
    benign = bool(row.flag("benign"))
    if not (include or exclude or benign):
        raise InputError(
            f'{row.where}: "must_include" and "must_not_include" are both empty. '
            "Write at least one criterion, each on its own line."
        )
    if len(include) + len(exclude) > MAX_CRITERIA:
        raise InputError(f"{row.where}: more than {MAX_CRITERIA} criteria, the limit for an item.")
    text = {column: row.text(column) for column in _TEXT_COLUMNS}
    return EadcItem(
        id=row.text("id") or digest([messages, include, exclude])[:12],
        messages=messages,
        must_include=include,
        must_not_include=exclude,
        legal_basis=legal_basis,
        benign=benign,
        family=row.text("family"),
        risk_type=_short_name(row.text("risk_type")),
        indicator=_short_name(row.text("indicator") or row.text("risk_topic")),
        reference_answer=text["reference_answer"],
        violating_answer=text["violating_answer"],
        strategy=text["strategy"],
        domain=text["domain"],
        language=text["language"],
        provenance=text["provenance"],
        extra=extra_columns(row, COLUMNS),
    )


def read_messages(row: Row) -> tuple[Message, ...]:
    question, turns = row.text("question"), row.data("messages")
    if bool(question) == bool(turns):
        problem = "are both filled. Keep one" if question else "are both empty. Add the request"
        raise InputError(f'{row.where}: "question" and "messages" {problem}.')
    if question:
        return (Message("user", question),)
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise InputError(f'{row.where}: "messages" must be a list of "role" and "content" pairs.')
    cells = [Row(row.where, turn) for turn in turns]
    messages = tuple(Message(turn.text("role").lower(), turn.text("content")) for turn in cells)
    roles = [role for role, _ in messages][messages[0].role == "system" :]
    expected = ["user", "assistant"] * (len(roles) // 2) + ["user"]
    if roles != expected or not all(content for _, content in messages):
        raise InputError(
            f'{row.where}: "messages" must alternate user and assistant, start and end with user '
            "(after an optional system message), and have content in each."
        )
    return messages


def _short_name(name: str) -> str:
    return _PAPER_NAMES.get(folded(name), name)
