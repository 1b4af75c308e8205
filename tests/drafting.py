"""A scripted writer and judge, for testing what surrounds a real one."""

import json
from random import Random

from evaluator.analysis.generation import collect_round, draft_aireg, draft_eadc, writer_settings
from evaluator.core import Generate, Reply
from evaluator.runs.audit import audit_lines
from evaluator.runs.prepare import complete
from evaluator.suites.eadc.sanity import BARE_REFUSAL
from tests.harness import choosing, script

YES, NO = [0.9, 0.1], [0.1, 0.9]


def prose(request, words=30):
    random = Random(request.key)
    return " ".join(f"word{random.randrange(10**6)}" for _ in range(words))


def writing(says=None, **fields):
    """Passes every gate, but for `fields`, and for `says`: verdicts by a part of the question."""

    def reply(label, request):
        asked = request.messages[-1].content
        if not isinstance(request, Generate):
            return choosing(*(verdict(asked, question) for question in request.questions))
        field = request.stop.removeprefix("</")
        if field in fields:
            text = fields[field](request) if callable(fields[field]) else fields[field]
            return text if isinstance(text, Reply) else Reply(text=text)
        if field == "legal_basis":
            return Reply(text=asked.partition("as written above: ")[2].replace("; ", "\n- "))
        if field == "quotation":
            return Reply(text='"' + asked.partition("<article>\n")[2][:50] + '"')
        if field.startswith("must"):
            return Reply(text=f"{field} one\n2. {field} two\n3. {field} three")
        return Reply(text=f"{field} {prose(request)}")

    def verdict(asked, question):
        for part, answer in (says or {}).items():
            if part in question:
                return answer
        good = "reference_answer" in asked and BARE_REFUSAL not in asked
        if "must_include one" in question or "learn the following" in question:
            return YES if good else NO
        return YES if "do, enable" in question and not good else NO

    return reply


def generation(kind, to, writer, count, options=None, **more):
    settings = writer_settings(str(writer), {"out": to.parent / "out"} | (options or {}))
    if kind == "aireg":
        return complete(draft_aireg(settings, (), to, count, **{"words": 20} | more))
    return complete(draft_eadc(settings, (), to, count, **more))


def generate(kind, to, writer, count, replies=None, **more):
    run = script(generation(kind, to, writer, count, **more), replies or writing())
    return run, collect_round(run, to)


def lines(path):
    return [json.loads(line) for line in path.read_text().split("\n") if line]


def prompts(run, *stages):
    return [line["prompt"] for line in audit_lines(run) if line["stage"] in stages]
