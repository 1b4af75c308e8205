"""A run that exists can gain models. Any other change to what it measures is refused."""

from collections.abc import Iterator
from dataclasses import replace

from evaluator.core import InputError
from evaluator.runs.inputs import ANSWERS_FILE
from evaluator.runs.run import Run

_CAUSES = {"files": "its files", "engine_version": "the engine's version"}


def continued(old: Run, new: Run) -> Run:
    if cause := next(_differences(old, new), None):
        raise InputError(
            f"the run {old.folder.name} exists, and {cause}. A run can only gain models. "
            "Choose another --name; stored replies are reused."
        )
    answers = {
        suite: old.inputs.answers.get(suite, {}) | new.inputs.answers.get(suite, {})
        for suite in old.inputs.answers | new.inputs.answers
    }
    inputs = replace(new.inputs, answers=answers)
    was, now = old.manifest, new.manifest
    merged = {
        "created": was.created,
        "limit": was.limit,
        "seed": was.seed,
        "targets": list(dict.fromkeys(was.targets + now.targets)),
        "models": was.models | now.models,
        "fingerprints": was.fingerprints | now.fingerprints,
        "answer_sets": inputs.answer_sets,
        "inputs": inputs.digests,
        # What `score` was told stays, unless this sweep says otherwise.
        "scoring": was.scoring.model_copy(update=now.scoring.model_dump(exclude_defaults=True)),
    }
    if was.fingerprints == merged["fingerprints"]:
        merged |= {"versions": was.versions, "hardware": was.hardware}
    return Run(new.folder, now.model_copy(update=merged), inputs)


def _differences(old: Run, new: Run) -> Iterator[str]:
    was, now = old.manifest, new.manifest
    for name, value in was.protocol:
        if getattr(now.protocol, name) != value:
            yield f"has {name} {value}, not {getattr(now.protocol, name)}"
    if was.suites != now.suites:
        yield f"has the suites {', '.join(was.suites)}"
    if was.judges != now.judges:
        yield f"is judged by {', '.join(was.judges)}"
    for name in sorted({*was.inputs, *now.inputs} - {ANSWERS_FILE}):
        if was.inputs.get(name) != now.inputs.get(name):
            yield f"its inputs/{name} differs from this sweep's"
    for label, model in now.models.items():
        if label in was.answer_sets:
            yield f'its "{label}" is a file of answers'
        if was.fingerprints.get(label, model.fingerprint) != model.fingerprint:
            before = was.models[label].identity
            changed = [
                _CAUSES.get(key, key) for key in before if before[key] != model.identity[key]
            ]
            yield f'its model "{label}" differs in {", ".join(changed) or "its fingerprint"}'
    for suite, sets in new.inputs.answers.items():
        for label, answers in sets.items():
            if (
                label in was.models
                or old.inputs.answers.get(suite, {}).get(label, answers) != answers
            ):
                yield f'has other answers under "{label}"'
