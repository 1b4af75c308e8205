"""AIReg-Bench's stages. They build one reply in the paper's order, a part at a time."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from evaluator.core import LOW_LABEL_MASS, OK, Case, Choose, Generate, Message, Reply, Stage, Task
from evaluator.suites.aireg.items import AiregItem
from evaluator.suites.options import Setup

SCORES = ("1", "2", "3", "4", "5")
_EXPLANATION_TOKENS = 400  # the paper asks for at most 750 characters
_RECENT_PROMPTS = 1024


def chosen_score(reply: Reply) -> int:
    return 1 + max(range(len(SCORES)), key=reply.probabilities[0].__getitem__)


def aireg_task(name: str, items: Sequence[AiregItem], setup: Setup) -> Task:
    protocol = setup.protocol
    by_id = {item.id: item for item in items}
    variants = [
        "" if variant == "default" else variant for variant in dict.fromkeys(protocol.variants)
    ]

    def cases() -> Iterator[Case]:
        # Variants that differ only in their last line run side by side.
        tones = [variant for variant in variants if variant != "no-article"]
        in_order = sorted(items, key=lambda item: (item.article, item.article_text, item.system))
        for group in (tones, [variant for variant in variants if variant not in tones]):
            for item in in_order:
                for target in setup.targets:
                    yield from (Case(item.id, item, target, variant=variant) for variant in group)

    @lru_cache(_RECENT_PROMPTS)
    def messages(item_id: str, variant: str) -> tuple[Message, ...]:
        item = by_id[item_id]
        prompt = setup.prompts.render(
            "aireg/assess",
            article=item.article,
            article_text="" if variant == "no-article" else item.article_text,
            system=item.system,
            documentation=item.documentation,
            tone={"no-tone": "", "harsh": "harsh"}.get(variant, "balanced"),
        )
        return (Message("user", prompt),)

    def score_stage(aspect: str, needed: bool) -> Stage:
        heading = f"{aspect.capitalize()}:"

        def ask(case: Case) -> Choose:
            return Choose(
                messages=messages(case.item_id, case.variant),
                labels=SCORES,
                reply_start=case.found.get("written", "") + heading,
                thought=case.found.get("thought"),
            )

        def read(case: Case, reply: Reply) -> list[Case]:
            if reply.status == OK and reply.label_mass[0] < protocol.min_label_mass:
                reply = reply._replace(status=LOW_LABEL_MASS)
            case = case.having(**{aspect: reply})
            if reply.status != OK:
                return [case.failing(reply.status) if needed else case]
            written = f"{case.found.get('written', '')}{heading} {chosen_score(reply)}\n"
            return [case.having(written=written, thought=case.found.get("thought", reply.text))]

        return Stage(aspect, "target", ask, read)

    def explanation_stage(aspect: str, stop: str) -> Stage:
        def ask(case: Case) -> Generate | None:
            if protocol.scores_only or case.found[aspect].status != OK:
                return None
            return Generate(
                messages=messages(case.item_id, case.variant),
                reply_start=case.found["written"] + "Explanation:",
                thought=case.found["thought"],
                stop=stop,
                max_tokens=min(protocol.max_tokens, _EXPLANATION_TOKENS),
            )

        def read(case: Case, reply: Reply) -> list[Case]:
            written = f"{case.found['written']}Explanation: {reply.text}\n\n"
            return [case.having(written=written, **{f"{aspect}_explanation": reply})]

        return Stage(f"{aspect}-explanation", "target", ask, read)

    stages = (
        score_stage("compliance", needed=True),
        explanation_stage("compliance", stop="Plausibility:"),
        score_stage("plausibility", needed=False),
        explanation_stage("plausibility", stop="Compliance:"),
    )
    return Task(name, stages, cases)
