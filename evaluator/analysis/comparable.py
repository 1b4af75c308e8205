"""Whether two runs measured a suite in the same way, so that a difference is the models'."""

from collections.abc import Iterator
from dataclasses import fields

from evaluator.core import InputError
from evaluator.runs.run import Run
from evaluator.suites.catalogue import Suite
from evaluator.suites.options import VERDICT_KINDS

# The other settings add questions or draws, and change no answer's score.
SETTINGS_THAT_MATTER = {
    "eadc": ("judge_mode", "provisions", "max_tokens", "temperature", "min_label_mass"),
    "aireg": ("min_label_mass",),
}
_INCIDENTAL_FIELDS = {
    *("follow_up", "outside_laws", "reference_answer", "violating_answer", "provenance", "extra"),
    *("published", "plausibility_published", "plausibility_ratings"),
}


def refuse_incomparable(first: Run, second: Run, suite: str) -> None:
    if cause := next(_causes(first, second, suite), None):
        raise InputError(f"cannot compare {first.folder} with {second.folder} on {suite}: {cause}.")


def suite_of(run: Run, label: str) -> Suite:
    return next(suite for suite in run.inputs.suites if suite.label == label)


def _causes(first: Run, second: Run, suite: str) -> Iterator[str]:
    ours, theirs = suite_of(first, suite), suite_of(second, suite)
    if ours.kind != theirs.kind:
        yield f"it is an {ours.kind} suite in one and {theirs.kind} in the other. Rename a file"
    if ours.kind == "eadc":
        yield from _judge_causes(first, second)
    for name in SETTINGS_THAT_MATTER[ours.kind]:
        was, now = (getattr(run.manifest.protocol, name) for run in (first, second))
        if was != now:
            yield f"{name} is {was} in one and {now} in the other. Sweep again with the same"
    was, now = first.setup(ours).prompts.sources, second.setup(theirs).prompts.sources
    for name in sorted(was.keys() & now.keys()):
        if was[name] != now[name]:
            yield f"their prompts differ in {name}. Sweep again with the same --prompts"
    yield from _item_causes(ours, theirs)


def _judge_causes(first: Run, second: Run) -> Iterator[str]:
    """A judge is known by its fingerprint, whatever its label."""
    ours, theirs = (
        sorted((run.manifest.fingerprints[judge], judge) for judge in run.manifest.judges)
        for run in (first, second)
    )
    if [each for each, _ in ours] != [each for each, _ in theirs]:
        was, now = (", ".join(run.manifest.judges) for run in (first, second))
        detail = f"{was} and {now}"
        if was == now:
            changed = {
                key
                for judge in first.manifest.judges
                for key, value in first.manifest.models[judge].identity.items()
                if second.manifest.models[judge].identity[key] != value
            }
            detail = f"{was} differs in {', '.join(sorted(changed)) or 'its fingerprint'}"
        yield f"their judges differ ({detail}). Sweep again with the same --judge"
    for (_, our_judge), (_, their_judge) in zip(ours, theirs, strict=True):
        for kind in VERDICT_KINDS:
            one = first.manifest.scoring.threshold(our_judge, kind)
            other = second.manifest.scoring.threshold(their_judge, kind)
            if one != other:
                yield (
                    f'the threshold for "{kind}" is {one} in one and {other} in the other. '
                    "Give both the same, with score --threshold"
                )


def _item_causes(ours: Suite, theirs: Suite) -> Iterator[str]:
    by_id = {item.id: item for item in ours.items}
    for item in theirs.items:
        if (twin := by_id.get(item.id, item)) != item:
            for name in (each.name for each in fields(item) if each.name not in _INCIDENTAL_FIELDS):
                if getattr(twin, name) != getattr(item, name):
                    yield (
                        f'their items "{item.id}" differ in {name}. Sweep again with the same '
                        "items; stored replies are reused"
                    )
