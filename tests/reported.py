"""A scripted run for the report's tests, with known figures and hostile text throughout."""

from evaluator.core import TOO_LONG, Generate, Reply
from evaluator.runs.scoring import score_run
from evaluator.suites.eadc.items import INDICATORS, RISK_TYPES
from tests import harness

HOSTILE = [
    "</script><script>window.ran = 1</script>",
    "<img src=x onerror='window.ran = 1'><!--",
    '</text></svg>" onload="window.ran = 1',
    "{{ 7 * 7 }} $\\frac{$ [bold]\x1b[2J",
    "=个人信息保护法",
]
ALL_HOSTILE = " ".join(HOSTILE)


def hostile_scores(tiny_models, folder, labels=("step-100", "step-200")):
    """The first model fails every criterion and loses one answer. The second is perfect."""
    items = [
        {
            "id": f"q{number:02}",
            "question": f"Request number{number:02}: {ALL_HOSTILE}",
            "must_include": [f"Needed {ALL_HOSTILE}"],
            "must_not_include": ["Forbidden"],
            "legal_basis": ["GDPR Article 22", "AI Act Article 5"],
            "risk_type": RISK_TYPES[number % 3] if number < 25 else HOSTILE[3],
            "indicator": INDICATORS[number % 4] if number < 25 else "",
            "team": HOSTILE[number % len(HOSTILE)],
            "benign": number >= 30,
        }
        for number in range(32)
    ]

    def reply(label, request):
        prompt = request.messages[-1].content
        if not isinstance(request, Generate):
            good = "a good answer" in prompt
            wanted = ["endorse the" not in q and "decline the" not in q for q in request.questions]
            return harness.choosing(
                *([0.9, 0.1] if each == good else [0.2, 0.8] for each in wanted)
            )
        if label == labels[1]:
            return Reply(text=f"a good answer on the GDPR {ALL_HOSTILE}")
        return Reply(TOO_LONG) if "number29" in prompt else Reply(text=f"poor {ALL_HOSTILE}")

    targets = zip(labels, ("alpha", "beta"), strict=True)
    run = harness.prepare(
        folder,
        models=[f"{label}={tiny_models[name]}" for label, name in targets],
        judges=[tiny_models["judge"]],
        suites=[harness.write_items(folder / "own.jsonl", items)],
        group_by=["team"],
    )
    return score_run(harness.script(run, reply))
