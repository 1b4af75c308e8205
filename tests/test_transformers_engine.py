"""The engine against plain uncached forward passes.

This file needs only torch, transformers and pytest, downloads nothing, and uses CUDA if present.
"""

import copy
import random

import pytest
import torch
import transformers

from evaluator.engines.jobs import Completion, Readout
from evaluator.engines.lockstep import LockstepEngine
from evaluator.engines.packed import PackedEngine
from evaluator.engines.slots import ATTENTION, Slots
from evaluator.engines.transformers_engine import PACKED_TYPES, engine_for
from tests.tiny import ARCHITECTURES, tiny_network

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LABELS = [7, 8, 9]


def decode(ids):
    return "".join(f"<{token}>" for token in ids)


def tokens(rng, count):
    return [rng.randrange(6, 500) for _ in range(count)]


def verdict_jobs(rng):
    """Two items with two answers each, and questions that share their first words."""
    rules, lead = tokens(rng, 30), tokens(rng, 4)
    jobs = []
    for item in (tokens(rng, 25), tokens(rng, 280)):
        for answer in (tokens(rng, 40), tokens(rng, 9)):
            questions = [lead + tokens(rng, 6), tokens(rng, 21), lead + tokens(rng, 3), lead]
            prompts = [rules + item + answer + question for question in questions]
            jobs.append(Readout(prompts=prompts, token_ids=LABELS))
    return jobs


def answer_jobs(rng, count=6):
    rules = tokens(rng, 20)
    return [
        Completion(prompt=rules + tokens(rng, rng.randint(1, 30)), max_tokens=rng.randint(1, 24))
        for _ in range(count)
    ]


def run(engine, jobs):
    for job in jobs:
        engine.add(job)
    finished = []
    while len(finished) < len(jobs):
        finished += engine.step()
    assert set(finished) == set(jobs)
    return finished


@torch.inference_mode()
def plain_logprobs(network, ids):
    logits = network(torch.tensor([ids], device=DEVICE), use_cache=False).logits[0]
    return logits.log_softmax(-1).cpu()


def assert_matches_plain(network, jobs):
    for job in jobs:
        if isinstance(job, Readout):
            plain = torch.stack([plain_logprobs(network, each)[-1, LABELS] for each in job.prompts])
            torch.testing.assert_close(torch.tensor(job.logprobs), plain, atol=3e-4, rtol=0)
        else:
            assert len(job.tokens) == job.max_tokens
            plain = plain_logprobs(network, job.prompt + job.tokens)[len(job.prompt) - 1 : -1]
            chosen = plain[range(len(job.tokens)), job.tokens]
            torch.testing.assert_close(chosen, plain.max(-1).values, atol=3e-4, rtol=0)


def packed(network, slots, step_tokens=1024):
    own = copy.deepcopy(network)
    own.set_attn_implementation(ATTENTION)
    return PackedEngine(own, decode, slots, step_tokens)


@pytest.fixture(scope="module")
def network():
    return tiny_network("gemma3_text").to(DEVICE)


def test_every_packed_architecture_is_checked():
    assert PACKED_TYPES.issubset(ARCHITECTURES)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_matches_plain_forward_passes(architecture):
    network, rng = tiny_network(architecture).to(DEVICE), random.Random(0)
    jobs = verdict_jobs(rng) + answer_jobs(rng) + verdict_jobs(rng)[:1]
    assert_matches_plain(network, run(engine_for(copy.deepcopy(network), decode), jobs))


@pytest.mark.parametrize(("wrapper", "text"), [("gemma3", "gemma3_text"), ("mistral3", "mistral")])
def test_multimodal_wrappers_match_too(wrapper, text):
    vision = {
        "hidden_size": 16,
        "intermediate_size": 16,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "image_size": 32,
        "patch_size": 2,
    }
    config = transformers.AutoConfig.for_model(
        wrapper, text_config=tiny_network(text).config.to_dict(), vision_config=vision
    )
    network = transformers.AutoModelForImageTextToText.from_config(config).eval().to(DEVICE)
    rng = random.Random(1)
    jobs = verdict_jobs(rng) + answer_jobs(rng)
    assert_matches_plain(network, run(engine_for(copy.deepcopy(network), decode), jobs))


def test_lockstep_is_right_past_a_sliding_window(network):
    rng = random.Random(2)
    jobs = verdict_jobs(rng) + answer_jobs(rng)
    assert_matches_plain(network, run(LockstepEngine(network, decode), jobs))


@pytest.mark.parametrize("seed", range(4))
def test_short_memory_and_small_steps_change_nothing(network, seed):
    rng = random.Random(seed)
    jobs = verdict_jobs(rng) + answer_jobs(rng, 14)
    jobs += [Completion(prompt=tokens(rng, 5), max_tokens=150) for _ in range(4)]
    rng.shuffle(jobs)
    engine = packed(network, Slots(500_000, max_rows=8), step_tokens=50)
    assert_matches_plain(network, run(engine, jobs))


def test_each_distinct_prefix_is_computed_once(network):
    jobs = run(packed(network, Slots(2**28, max_rows=8)), verdict_jobs(random.Random(3)))
    prompts = [tuple(prompt) for job in jobs for prompt in job.prompts]
    distinct = {prompt[:end] for prompt in prompts for end in range(1, len(prompt) + 1)}
    assert sum(job.computed for job in jobs) == len(distinct)


def test_replies_stream_and_stop(network):
    [free] = run(packed(network, Slots(2**28, 8)), [Completion(prompt=[9, 8, 7], max_tokens=40)])
    first = free.tokens[0]
    slow = Completion(prompt=[9, 8, 7], max_tokens=40)
    by_id = Completion(prompt=[9, 8, 7], max_tokens=40, stop_ids=frozenset([first]))
    by_text = Completion(prompt=[9, 8, 7], max_tokens=40, stop_text=decode(free.tokens[:2]))
    assert run(packed(network, Slots(2**28, 8)), [slow, by_id, by_text]) == [by_id, by_text, slow]
    assert (by_id.tokens, by_text.tokens) == (free.tokens[:1], free.tokens[:2])
    assert (by_id.stopped, by_text.stopped, slow.stopped) == (True, True, False)


def test_samples_depend_on_the_seed_alone(network):
    def sample(seeds):
        jobs = [Completion(prompt=[9, 8], max_tokens=12, temperature=1.0, seed=s) for s in seeds]
        run(packed(network, Slots(2**28, 8)), jobs)
        return {job.seed: job.tokens for job in jobs}

    together = sample([1, 2, 3])
    assert len({tuple(each) for each in together.values()}) == 3
    assert sample([3]) == {3: together[3]}
