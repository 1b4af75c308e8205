"""`evaluator agree`: agreement between raters."""

import math
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from evaluator.core import InputError

Names = list[str] | None


def agree(
    ratings: Annotated[
        Path, Argument(help="Ratings in a table, a run, or a clone of AIReg-Bench.")
    ],
    more_reference: Annotated[Names, Argument(hidden=True, metavar="COLUMN")] = None,
    reference: Annotated[
        Names, Option(metavar="COLUMN...", help="The columns, or raters, that are the reference.")
    ] = None,
    rater: Annotated[
        Names, Option(metavar="NAME", help="Of the humans, or of the models, keep only these.")
    ] = None,
    without: Annotated[
        Names, Option(metavar="NAME", help="Leave this rater or column out.")
    ] = None,
    where: Annotated[
        Names, Option(metavar="COLUMN=A,B", help="Keep the items with one of these values.")
    ] = None,
    group_by: Annotated[
        Names, Option(metavar="COLUMN", help="Also give figures for each value of this column.")
    ] = None,
    scale: Annotated[
        tuple[float, float] | None,
        Option(metavar="LOW HIGH", help="Refuse scores outside this range."),
    ] = None,
    level: Annotated[
        Literal["nominal", "ordinal", "interval"] | None,
        Option(help="By default, numbers are ordinal and words are nominal."),
    ] = None,
    positive: Annotated[
        str | None,
        Option(
            metavar="SCORE", help="For F1: the lowest positive score, or the positive category."
        ),
    ] = None,
    epsilon: Annotated[float, Option(help="The alt-test's allowance for the model.")] = 0.2,
    alt_scoring: Annotated[
        Literal["accuracy", "rmse"] | None,
        Option(help="By default rmse, or accuracy for categories."),
    ] = None,
    price: Annotated[
        Names, Option(metavar="MODEL=PRICE", help="Find the front of price against kappa.")
    ] = None,
    pairwise: Annotated[bool, Option("--pairwise", help="Add each pair's kappa.")] = False,
    plausibility: Annotated[
        bool, Option("--plausibility", help="Show AIReg's plausibility, not its compliance.")
    ] = False,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write every figure, in the form of scores.csv.")
    ] = None,
) -> None:
    """Measure agreement between raters, human or model."""
    from evaluator.analysis import agree as analysis
    from evaluator.cli.agreement_tables import show_agreement
    from evaluator.figures import write_figures

    # An option takes one word, so the rest of `--reference A B C` arrives as arguments.
    if more_reference and not reference:
        raise InputError(f"{more_reference[0]}: agree reads one file or folder at a time.")
    if csv and csv.resolve() == ratings.resolve():
        raise InputError(f"--csv {csv}: that would overwrite the ratings. Choose another file.")
    filters: dict[str, list[str]] = {}
    for column, values in _pairs("--where", where):
        filters.setdefault(column, []).extend(value.strip() for value in values.split(","))
    found = analysis.agree(
        ratings,
        reference=[*(reference or ()), *(more_reference or ())],
        raters=rater or (),
        without=without or (),
        where=filters,
        group_by=group_by or (),
        scale=scale,
        level=level,
        positive=positive,
        epsilon=epsilon,
        alt_scoring=alt_scoring,
        pairwise=pairwise,
        prices={model: _price(text) for model, text in _pairs("--price", price)},
    )
    shown = [agreement for agreement in found if bool(agreement.prefix) == plausibility]
    if not shown:
        raise InputError(f"{ratings}: has no plausibility ratings. Drop --plausibility.")
    for agreement in shown:
        show_agreement(agreement)
    if csv:
        try:
            write_figures((figure for agreement in found for figure in agreement.figures), csv)
        except OSError as error:
            raise InputError(f"--csv {csv}: {error.strerror}.") from error


def _pairs(option: str, texts: Names) -> list[tuple[str, str]]:
    pairs = [text.partition("=")[::2] for text in texts or ()]
    for name, value in pairs:
        if not name or not value:
            raise InputError(f"{option} {name}{value}: write a name, an equals sign and a value.")
    return pairs


def _price(text: str) -> float:
    try:
        price = float(text)
    except ValueError:
        price = math.nan
    if not 0 <= price < math.inf:
        raise InputError(f"--price: {text} is not a price. Write a number such as 2.5.")
    return price
