"""`report.html`: one file that needs nothing else."""

import hashlib
from base64 import b64encode
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from evaluator import __version__
from evaluator.files import write_text
from evaluator.report.answers import listing
from evaluator.report.boards import leaderboard
from evaluator.report.drawing.svg import svg
from evaluator.report.gallery import gallery
from evaluator.report.metrics import METRICS
from evaluator.report.sections import failed_checks, passed_checks, sections
from evaluator.runs.scoring import Scores
from evaluator.text import spelt_out

FILE_NAME = "report.html"


def write_report(scores: Scores) -> Path:
    run, suites = scores.run, sections(scores)
    style, script = _asset("report.css"), _asset("report.js")
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_harmless,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.from_string(_asset("report.html.jinja")).render(
        scores=scores,
        manifest=run.manifest,
        version=__version__,
        failed_checks=failed_checks(scores),
        passed_checks=passed_checks(scores),
        sections=suites,
        galleries=[gallery(section, run) for section in suites],
        listings=[listing(section, len(suites)) for section in suites],
        leaderboard=leaderboard,
        metrics=METRICS,
        svg=svg,
        style=style,
        script=script,
        # Only our own style and script may run, and nothing may be fetched.
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    write_text(run.folder / FILE_NAME, page)
    return run.folder / FILE_NAME


def _asset(name: str) -> str:
    return (files("evaluator.report") / "assets" / name).read_text(encoding="utf-8")


def _harmless(value: object) -> object:
    return spelt_out(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
