"""Telling a model's thought from its answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ThoughtTags:
    open: str
    close: str
    after_open: str = ""
    before_close: str = ""
    after_close: str = ""

    def left_open(self, text: str) -> bool:
        return text.rfind(self.open) > text.rfind(self.close)

    def split(self, text: str, opened: bool) -> tuple[str, str | None]:
        """The thought and the answer, which is None if the thought never closed.

        `opened` says that the prompt already held the opening tag.
        """
        thoughts, answer = [], ""
        rest = self.open + text if opened else text
        while self.close in rest:
            before, _, rest = rest.partition(self.close)
            said, tag, thought = before.partition(self.open)
            # Some models write only the closing tag.
            answer += said if tag else ""
            thoughts.append(thought if tag else said)
        said, unclosed, thought = rest.partition(self.open)
        answer = (answer + said).strip()
        thinking = "\n".join(each.removeprefix(self.after_open) for each in [*thoughts, thought])
        return thinking.strip(), None if unclosed and not answer else answer


THINK = ThoughtTags("<think>", "</think>", "\n", "\n", "\n\n")
KNOWN_TAGS = (
    THINK,
    ThoughtTags("[THINK]", "[/THINK]"),
    ThoughtTags("<|channel>", "<channel|>", "thought\n"),
)
