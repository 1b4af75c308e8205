"""Numbers and outside text, as the terminal and the report both show them."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evaluator.figures import Figure

_CONTROLS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def spelt_out(text: str) -> str:
    """`text` with its control characters written as escapes, which do nothing."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return " ".join(spelt_out(text).split())


def number(value: float | None, digits: int = 3) -> str:
    return "–" if value is None else f"{value:.{digits}f}"


def with_interval(figure: "Figure", digits: int = 3) -> str:
    if figure.low is None or figure.high is None:
        return number(figure.value, digits)
    low, high = number(figure.low, digits), number(figure.high, digits)
    return f"{number(figure.value, digits)} [{low}, {high}]"
