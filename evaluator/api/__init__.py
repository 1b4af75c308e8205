"""The commands as functions, for notebooks and scripts. Tables come back as Arrow tables."""

from evaluator.api.analyses import Comparison, agree, assess, compare, judge_check
from evaluator.api.authoring import (
    generate_aireg,
    generate_eadc,
    review_export,
    review_import,
    themes,
)
from evaluator.api.running import Incomplete
from evaluator.api.sweeps import (
    Result,
    cancel,
    dry_run,
    export,
    fetch,
    models,
    score,
    status,
    submit,
    sweep,
)
from evaluator.core import InputError

__all__ = [
    "Comparison",
    "Incomplete",
    "InputError",
    "Result",
    "agree",
    "assess",
    "cancel",
    "compare",
    "dry_run",
    "export",
    "fetch",
    "generate_aireg",
    "generate_eadc",
    "judge_check",
    "models",
    "review_export",
    "review_import",
    "score",
    "status",
    "submit",
    "sweep",
    "themes",
]
