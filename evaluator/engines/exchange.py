"""One request's way from messages to a reply: render, let the model think, write or choose.

The methods are coroutines. Each yields the jobs that it needs and resumes once they are done,
so the steps read in order while the engine batches thousands of exchanges.
"""

import math
from collections.abc import Generator, Sequence
from typing import TypeVar

from evaluator.core import (
    PENDING,
    TOO_LONG,
    UNCLOSED_THOUGHT,
    Choose,
    Generate,
    Message,
    Record,
    Reply,
    Request,
    Trace,
)
from evaluator.engines.chat import Chat, TemplateRefusal
from evaluator.engines.jobs import Completion, Job, Readout, shared_length

NOT_A_NUMBER = "not_a_number"
TEMPLATE_REFUSED = "template_refused"
CLIP_MARK = " [the rest is cut]"
_ROOM_FOR_LABELS = 4
_ROOM_FOR_TAGS = 16

Result = TypeVar("Result")
Steps = Generator[Sequence[Job], None, Result]


class _Unanswerable(Exception):  # noqa: N818
    """Its argument is the reply's status."""


class Exchange:
    def __init__(self, chat: Chat, request: Request, engine_length: int) -> None:
        self._chat = chat
        self._request = request
        self._engine_length = engine_length
        self._context = chat.model.context
        self._prompts = [""]
        self._lengths = [0]
        self._thought = ""
        self._jobs: list[Job] = []

    def run(self) -> Steps[Record]:
        request = self._request
        try:
            steps = self._write(request) if isinstance(request, Generate) else self._choose(request)
            reply = yield from steps
        except _Unanswerable as failure:
            reply = Reply(str(failure))
        except TemplateRefusal:
            reply = Reply(TEMPLATE_REFUSED)
        shared = shared_length(self._prompts)
        trace = Trace(
            self._prompts[0][:shared],
            [prompt[shared:] for prompt in self._prompts],
            self._thought,
            prompt_tokens=sum(self._lengths),
            computed_tokens=sum(job.computed for job in self._jobs),
            output_tokens=sum(len(job.tokens) for job in self._jobs if isinstance(job, Completion)),
        )
        return Record(request.key, reply._replace(longest_prompt=max(self._lengths)), trace)

    def first_lengths(self) -> list[int]:
        """The token counts of the opening prompts, for checks that run no model."""
        next(self.run(), None)
        return self._lengths

    def _write(self, request: Generate) -> Steps[Reply]:
        chat = self._chat
        prompt = self._render(request.messages, [""])[0]
        thinks_first = chat.thinks and bool(request.reply_start or request.stop or request.thought)
        if thinks_first:
            [thought] = yield from self._think([prompt])
            prompt += chat.closed_thought(thought)
        prompt += chat.inert(request.reply_start)
        [(text, stopped)] = yield from self._continue([prompt], request.max_tokens, request.stop)
        thought, answer = chat.tags.split(text, chat.prompt_opens_thought and not thinks_first)
        self._thought = self._thought or thought
        if answer is None:
            raise _Unanswerable(UNCLOSED_THOUGHT)
        return Reply(text=answer, truncated=not stopped)

    def _choose(self, request: Choose) -> Steps[Reply]:
        chat = self._chat
        prompts, clipped = self._fitted(request)
        replies = [""] * len(prompts)
        if chat.thinks:
            replies = [chat.closed_thought(each) for each in (yield from self._think(prompts))]
        if request.explain_tokens:
            started = _joined(prompts, replies)
            written = yield from self._continue(
                started, request.explain_tokens, request.reply_start
            )
            replies = _joined(replies, [chat.inert(text.strip()) + "\n\n" for text, _ in written])
        replies = [reply + chat.inert(request.reply_start) for reply in replies]
        weighed = yield from self._read_labels(request, prompts, replies)
        probabilities, masses = zip(*weighed, strict=True)
        if any(math.isnan(mass) for mass in masses):
            raise _Unanswerable(NOT_A_NUMBER)
        return Reply(
            text=self._thought, truncated=clipped, probabilities=probabilities, label_mass=masses
        )

    def _think(self, prompts: list[str]) -> Steps[list[str]]:
        if self._request.thought is not None:
            return [self._request.thought] * len(prompts)
        chat = self._chat
        opened = [prompt + chat.opening_thought() for prompt in prompts]
        written = yield from self._continue(opened, chat.model.max_thought_tokens, chat.tags.close)
        thoughts = [text.strip() for text, _ in written]
        self._thought = thoughts[0] if len(thoughts) == 1 else ""
        if not all(chat.tags.close in self._text(job) for job in self._jobs[-len(prompts) :]):
            raise _Unanswerable(UNCLOSED_THOUGHT)
        return thoughts

    def _continue(
        self, prompts: list[str], max_tokens: int, stop: str
    ) -> Steps[list[tuple[str, bool]]]:
        """For each prompt, the text before `stop` and whether it ended within its budget."""
        request = self._request
        jobs = [
            Completion(
                prompt=ids,
                max_tokens=min(max_tokens, self._context - len(ids)),
                stop_ids=self._chat.stop_ids,
                stop_text=stop,
                temperature=request.temperature if isinstance(request, Generate) else 0.0,
                seed=int(request.key[:15], 16),
            )
            for ids in self._encode(prompts)
        ]
        self._check_fit(max(len(job.prompt) + max(job.max_tokens, 1) for job in jobs))
        yield jobs
        self._jobs += jobs
        texts = [self._text(job).partition(stop)[0] if stop else self._text(job) for job in jobs]
        return [(text, job.stopped) for text, job in zip(texts, jobs, strict=True)]

    def _read_labels(
        self, request: Choose, prompts: list[str], replies: list[str]
    ) -> Steps[list[tuple[list[float], float]]]:
        spaced = bool(request.reply_start[-1:].strip())
        encoded = self._encode(_joined(prompts, replies))
        # Prompts share one job unless each ends in a long thought or explanation of its own.
        size = len(encoded) if len(set(replies)) == 1 else 1
        labels = [self._chat.labels(reply, request.labels, spaced) for reply in replies[::size]]
        jobs = [
            Readout(
                prompts=[
                    each.completing(ids) for ids in encoded[index * size : (index + 1) * size]
                ],
                token_ids=each.token_ids,
            )
            for index, each in enumerate(labels)
        ]
        if labels[0].lead_in and not labels[0].dropped:
            self._prompts = [prompt + " " * spaced for prompt in self._prompts]
        self._lengths = [len(ids) for job in jobs for ids in job.prompts]
        self._check_fit(max(self._lengths) + 1)
        yield jobs
        self._jobs += jobs
        return [
            each.weigh(logprobs)
            for each, job in zip(labels, jobs, strict=True)
            for logprobs in job.logprobs
        ]

    def _fitted(self, request: Choose) -> tuple[list[str], bool]:
        """The prompts, with the clippable span shortened if they would not fit otherwise."""
        prompts = self._render(request.messages, request.questions)
        room = self._context - self._room_to_reply(request)
        # A token is at least a byte, so most prompts need no counting.
        if request.clippable is None or max(len(each.encode()) for each in prompts) <= room:
            return prompts, False
        tokenizer = self._chat.tokenizer
        *history, (role, content) = request.messages
        start, end = request.clippable
        span = tokenizer.encode([self._chat.inert(content[start:end])])[0]
        kept = len(span)
        while (excess := max(map(len, tokenizer.encode(prompts))) - room) > 0:
            kept -= excess
            if kept <= 0:
                self._encode(self._render(request.messages, request.questions))
                raise _Unanswerable(TOO_LONG)
            shorter = content[:start] + tokenizer.decode(span[:kept]) + CLIP_MARK + content[end:]
            prompts = self._render([*history, Message(role, shorter)], request.questions)
        return prompts, kept < len(span)

    def _room_to_reply(self, request: Choose) -> int:
        room = (
            len(self._chat.inert(request.reply_start).encode())
            + _ROOM_FOR_LABELS
            + request.explain_tokens
        )
        if self._chat.thinks:
            room += min(self._chat.model.max_thought_tokens, self._context // 4) + _ROOM_FOR_TAGS
        return room

    def _render(self, messages: Sequence[Message], questions: Sequence[str]) -> list[str]:
        chat = self._chat
        *history, last = (Message(role, chat.inert(content)) for role, content in messages)
        return [
            chat.prompt([*history, Message(last.role, last.content + chat.inert(question))])
            for question in questions
        ]

    def _encode(self, prompts: list[str]) -> list[list[int]]:
        """Each prompt is tokenised whole, since joining the ids of pieces gives other ids."""
        encoded = self._chat.tokenizer.encode(prompts)
        self._prompts, self._lengths = prompts, [len(ids) for ids in encoded]
        return encoded

    def _check_fit(self, length: int) -> None:
        if length > self._context:
            raise _Unanswerable(TOO_LONG)
        if length > self._engine_length:
            raise _Unanswerable(PENDING)  # the next load is sized for it

    def _text(self, job: Job) -> str:
        assert isinstance(job, Completion)
        ended_turn = bool(job.tokens) and job.tokens[-1] in job.stop_ids
        return self._chat.tokenizer.decode(job.tokens[:-1] if ended_turn else job.tokens)


def _joined(starts: list[str], endings: list[str]) -> list[str]:
    return [start + ending for start, ending in zip(starts, endings, strict=True)]
