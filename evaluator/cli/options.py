"""Groups of options that several commands share. Each gives the settings that were typed."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from evaluator.core import InputError

Given = dict[str, Any]
Names = list[str] | None
Command = Callable[..., None]

RunArgument = Annotated[
    Path, Argument(metavar="RUN", help="A run's folder, or its name in outputs/runs.")
]
SweepFile = Annotated[
    str | None,
    Argument(metavar="[SWEEP.yaml]", help="A file of settings, a preset's name, or a run.json."),
]
DryRun = Annotated[bool, Option("--dry-run", help="Check and count the work, and run none of it.")]


def with_options(*groups: Callable[..., Given]) -> Callable[[Command], Command]:
    """Adds the groups' options to a command, which receives their settings as `given`."""

    def decorate(command: Command) -> Command:
        own = [p for p in inspect.signature(command).parameters.values() if p.name != "given"]
        shared = {group: inspect.signature(group).parameters for group in groups}

        @wraps(command)
        def run(**values: Any) -> None:
            given: Given = {}
            for group, names in shared.items():
                given |= group(**{name: values.pop(name) for name in names})
            command(given=given, **values)

        parameters = own + [p for each in shared.values() for p in each.values()]
        by_keyword = [p.replace(kind=p.KEYWORD_ONLY) for p in parameters]
        run.__dict__["__signature__"] = inspect.Signature(by_keyword)
        run.__annotations__ = {p.name: p.annotation for p in parameters}
        return run

    return decorate


def _typed(values: Given) -> Given:
    return {name: value for name, value in values.items() if value is not None}


def _flag(name: str, meaning: str) -> Any:
    return Option(name, help=meaning, show_default=False)


def what_options(
    models: Annotated[
        Names, Option("--model", metavar="M", help="A config, hub id, folder or glob. Repeatable.")
    ] = None,
    suites: Annotated[
        Names, Option("--suite", metavar="S", help="A bundled suite, file or data set. Repeatable.")
    ] = None,
    answers: Annotated[
        Names, Option(metavar="FILE", help="Grade these answers like a target's. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(metavar="N", help="A stratified sample per suite.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The sample's seed.")] = None,
    max_tokens: Annotated[
        int | None, Option(metavar="N", help="The budget of an answer [8000].")
    ] = None,
    temperature: Annotated[float | None, Option(metavar="T", help="For EADC answers [0].")] = None,
    draws: Annotated[int | None, Option(metavar="N", help="Answers per EADC item [1].")] = None,
    follow_ups: Annotated[
        int | None, Option(metavar="N", help="Items that get the legal-basis question [190].")
    ] = None,
    risk_per_criterion: Annotated[
        bool | None, _flag("--risk-per-criterion", "Also judge whether each is named as a risk.")
    ] = None,
    scores_only: Annotated[
        bool | None, _flag("--scores-only", "Skip AIReg's explanations.")
    ] = None,
    variants: Annotated[
        Names,
        Option("--variant", metavar="V", help="AIReg: default, no-tone, harsh or no-article."),
    ] = None,
) -> Given:
    return _typed(locals())


def judge_options(
    judges: Annotated[
        Names, Option("--judge", metavar="M", help="The judge. Several make a panel.")
    ] = None,
    judge_mode: Annotated[
        Literal["direct", "reasoned"] | None, Option(help="Whether the judge explains first.")
    ] = None,
    provisions: Annotated[
        bool | None, _flag("--provisions", "Give the judge each item's provisions from the graph.")
    ] = None,
    laws: Annotated[
        Names, Option(metavar="FILE", help="Add your own instrument to the graph. Repeatable.")
    ] = None,
) -> Given:
    return _typed(locals())


def run_options(
    out: Annotated[Path | None, Option(metavar="DIR", help="Where runs go [outputs].")] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="The run's name.")] = None,
    engine: Annotated[Literal["auto", "vllm", "transformers"] | None, Option()] = None,
    dtype: Annotated[Literal["auto", "float32", "bfloat16", "float16"] | None, Option()] = None,
    thinking: Annotated[
        Literal["on", "off"] | None, Option(help="The targets' thinking switch.")
    ] = None,
    base: Annotated[
        str | None, Option(metavar="M", help="What a checkpoint was tuned from.")
    ] = None,
    tokenizer: Annotated[
        str | None, Option(metavar="M", help="The tokenizer for checkpoint folders.")
    ] = None,
    tensor_parallel_size: Annotated[int | None, Option(metavar="N", help="GPUs per model.")] = None,
    trust_remote_code: Annotated[
        bool | None, _flag("--trust-remote-code", "Run code that comes with a model.")
    ] = None,
    batch_invariant: Annotated[
        bool | None,
        _flag("--batch-invariant", "vLLM's slower mode, in which batching changes nothing."),
    ] = None,
    min_label_mass: Annotated[
        float | None,
        Option(metavar="P", help="With less on the labels, a choice is unscored [0.1]."),
    ] = None,
    prompts: Annotated[
        Path | None, Option(metavar="DIR", help="Templates that replace those of data/prompts.")
    ] = None,
) -> Given:
    return _typed(locals())


def scoring_options(
    threshold: Annotated[
        Names, Option(metavar="[[JUDGE:]KIND=]P", help="Above this, a verdict is yes [0.5].")
    ] = None,
    group_by: Annotated[
        Names, Option(metavar="COLUMN", help="Also give figures for each value of this column.")
    ] = None,
    price: Annotated[
        Names, Option(metavar="MODEL=PRICE", help="The cost front's prices, in place of seconds.")
    ] = None,
) -> Given:
    return _typed(
        {
            "thresholds": threshold and _numbers("--threshold", threshold, unnamed="all"),
            "group_by": group_by,
            "prices": price and _numbers("--price", price),
        }
    )


def _numbers(option: str, texts: list[str], unnamed: str = "") -> dict[str, float]:
    numbers = {}
    for text in texts:
        name, _, number = text.rpartition("=")
        try:
            numbers[name or unnamed] = float(number)
        except ValueError as error:
            raise InputError(f'{option} {text}: "{number}" is not a number.') from error
    if "" in numbers:
        raise InputError(f"{option}: write a name, an equals sign and a number.")
    return numbers


SWEEP_OPTIONS = (what_options, judge_options, run_options, scoring_options)
