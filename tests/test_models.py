"""Naming models, checkpoints as trainers leave them, and fingerprints."""

import dataclasses
import json
import os
import shutil

import pytest
import transformers

from evaluator.core import Choose, Generate, InputError, Message
from evaluator.models import digests
from evaluator.models.config import read_configs
from evaluator.models.hardware import Gpu, choose_engine, fast_dtype, parse_gpus
from evaluator.models.model import HARMLESS_FIELDS, Model
from evaluator.models.resolve import Resolver
from evaluator.runs.plan import backlogs
from evaluator.runs.scoring import tabulate
from tests.harness import prepare, work
from tests.tiny import save_adapter

SMALL = {"suites": ["aireg-starter"], "limit": 1, "scores_only": True}


def resolve(spec, engine="transformers"):
    [config] = read_configs(spec if isinstance(spec, dict) else str(spec))
    return Resolver(engine=engine, engine_version="1", dtype="float32").resolve(config)


@pytest.fixture
def checkpoint(tiny_models, tmp_path):
    return shutil.copytree(tiny_models["alpha"], tmp_path / "checkpoint")


def remove(folder, *patterns):
    for pattern in patterns:
        for path in folder.glob(pattern):
            path.unlink()


def test_an_overwritten_checkpoint_is_new_and_a_moved_one_is_not(
    checkpoint, tiny_models, tmp_path, monkeypatch
):
    monkeypatch.setattr(digests, "_WORTH_REMEMBERING_BYTES", 0)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    out = tmp_path / "out"
    work(prepare(out, models=[checkpoint], **SMALL))
    moved = shutil.copytree(checkpoint, tmp_path / "renamed")
    assert not backlogs(prepare(out, models=[moved], **SMALL))

    weights = checkpoint / "model.safetensors"
    before = weights.stat()
    weights.write_bytes((tiny_models["beta"] / weights.name).read_bytes())
    os.utime(weights, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert weights.stat().st_size == before.st_size
    assert backlogs(prepare(out, models=[checkpoint], **SMALL))


def changed(value):
    if isinstance(value, dict):
        return value | {"other": "1"}
    if dataclasses.is_dataclass(value):
        return dataclasses.replace(value, kv_heads=99)
    return (
        1 + (value or 0)
        if isinstance(value, int | float | None)
        else value + value[:1] + type(value)("x")
    )


@pytest.mark.parametrize("name", [field.name for field in dataclasses.fields(Model)])
def test_each_setting_changes_the_fingerprint_or_is_listed_as_harmless(tiny_models, name):
    model = resolve(tiny_models["alpha"])
    other = dataclasses.replace(model, **{name: changed(getattr(model, name))})
    assert (other.fingerprint == model.fingerprint) == (name in HARMLESS_FIELDS)


def test_each_field_of_a_request_changes_its_key():
    messages = (Message("user", "a"),)
    for request in (
        Generate(messages=messages, max_tokens=1),
        Choose(messages=messages, labels=("a",)),
    ):
        for name in (field.name for field in dataclasses.fields(request) if field.init):
            assert (
                dataclasses.replace(request, **{name: changed(getattr(request, name))}).key
                != request.key
            )


@pytest.mark.parametrize(
    "name", ["config.json", "generation_config.json", "chat_template.jinja", "tokenizer.json"]
)
def test_every_file_that_matters_is_in_the_fingerprint(checkpoint, name):
    before = resolve(checkpoint).fingerprint
    (checkpoint / "optimizer.pt").write_text("training state")
    assert resolve(checkpoint).fingerprint == before
    (checkpoint / name).write_text((checkpoint / name).read_text() + " ")
    assert resolve(checkpoint).fingerprint != before


def test_a_glob_runs_in_step_order_and_paths_may_hold_an_equals_sign(tmp_path):
    for step in (1000, 50, 200):
        (tmp_path / "lr=0.1" / f"checkpoint-{step}").mkdir(parents=True)
    labels = [config.name for config in read_configs(f"tuned={tmp_path}/lr=0.1/checkpoint-*")]
    assert labels == ["tuned-checkpoint-50", "tuned-checkpoint-200", "tuned-checkpoint-1000"]
    assert read_configs(f"{tmp_path}/lr=0.1/checkpoint-50/")[0].name == "checkpoint-50"


def test_a_config_extends_another_and_its_paths_are_its_own(checkpoint, tmp_path):
    (tmp_path / "base.yaml").write_text("model: checkpoint\nthinking: off\nvllm: {a: 1, b: 2}")
    (tmp_path / "mine.yaml").write_text("extends: base.yaml\nvllm: {b: 3}")
    [config] = read_configs(str(tmp_path / "mine.yaml"))
    assert (config.name, config.model, config.thinking) == ("mine", str(checkpoint), "off")
    assert config.vllm == {"a": 1, "b": 3}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("model: a/b\nthinkng: off", 'unknown key "thinkng". Did you mean "thinking"'),
        ("model: a/b\nmodel: c/d", "given twice"),
        ("extends: bad.yaml", "circle"),
        ("model: a/b\nvllm: {max_model_len: 5}", '"context"'),
        ("model: a/b\nneeds_remote_code: true", "--trust-remote-code"),
        ("- a list", "a mapping"),
    ],
)
def test_a_bad_config_is_named(tmp_path, content, message):
    (tmp_path / "bad.yaml").write_text(content)
    with pytest.raises(InputError, match=message):
        resolve(tmp_path / "bad.yaml")


@pytest.mark.parametrize(
    ("leftover", "message"),
    [
        ("pytorch_model_fsdp_0", "merge-weights"),
        ("global_step10", "zero_to_fp32"),
        ("logs", "no model weights"),
    ],
)
def test_unmerged_shards_say_how_to_convert_them(checkpoint, leftover, message):
    remove(checkpoint, "*.safetensors", "config.json", "tokenizer*")
    (checkpoint / leftover).mkdir()
    with pytest.raises(InputError, match=message):
        resolve(checkpoint)


@pytest.mark.parametrize("size", [0, 20, 50_000])
def test_truncated_weights_are_refused(checkpoint, size):
    os.truncate(checkpoint / "model.safetensors", size)
    with pytest.raises(InputError, match="cut short"):
        resolve(checkpoint)


def test_a_checkpoint_borrows_the_tokenizer_that_it_lacks(checkpoint, tiny_models, tmp_path):
    whole = resolve(checkpoint).fingerprint
    remove(checkpoint, "tokenizer*", "chat_template*")
    with pytest.raises(InputError, match="--tokenizer or --base"):
        resolve(checkpoint)
    for option in ("base", "tokenizer"):
        assert (
            resolve({"model": str(checkpoint), option: str(tiny_models["beta"])}).fingerprint
            == whole
        )


def test_a_missing_template_is_refused_before_the_run_is_saved(checkpoint, tmp_path):
    remove(checkpoint, "chat_template*")
    with pytest.raises(InputError, match="no chat template"):
        prepare(tmp_path / "out", models=[checkpoint], **SMALL)
    assert not (tmp_path / "out").exists()


def test_missing_tensors_are_not_left_random(checkpoint, tmp_path):
    config = json.loads((checkpoint / "config.json").read_text())
    config |= {"num_hidden_layers": 3, "layer_types": ["full_attention"] * 3}
    (checkpoint / "config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match="would be left random"):
        work(prepare(tmp_path / "out", models=[checkpoint], **SMALL))


def test_an_adapter_changes_the_output_and_an_idle_one_is_refused(checkpoint, tmp_path):
    first, second = (
        save_adapter(tmp_path / name / "final", checkpoint, seed) for seed, name in enumerate("ab")
    )
    with pytest.raises(InputError, match='two different models are labelled "final"'):
        prepare(tmp_path / "out", models=[first, second], **SMALL)
    run = work(prepare(tmp_path / "out", models=[checkpoint, f"a={first}", f"b={second}"], **SMALL))
    assert len(set(tabulate(run)[0]["aireg-starter"]["expected_score"].to_pylist())) == 3

    idle = save_adapter(tmp_path / "idle", checkpoint, seed=None)
    with pytest.raises(AssertionError, match="the adapter changes nothing"):
        work(prepare(tmp_path / "out", models=[idle], **SMALL))


def test_an_adapter_whose_base_is_gone_takes_another(checkpoint, tiny_models, tmp_path):
    adapter = save_adapter(tmp_path / "adapter", checkpoint, seed=0)
    fingerprint = resolve(adapter).fingerprint
    shutil.rmtree(checkpoint)
    with pytest.raises(InputError, match=r"is gone\. Name it with --base"):
        resolve(adapter)
    assert (
        resolve({"model": str(adapter), "base": str(tiny_models["alpha"])}).fingerprint
        == fingerprint
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"target_modules": ["q_proj", "lm_head"]}, "lm_head"),
        ({"target_modules": ["embed_tokens"]}, "embed_tokens"),
        ({"target_modules": ".*(q_proj|embed_tokens)"}, "embed_tokens"),
        ({"modules_to_save": ["norm"]}, "modules_to_save"),
        ({"use_dora": True}, "use_dora"),
    ],
)
def test_an_adapter_that_vllm_would_not_apply_in_full_is_refused(
    checkpoint, tmp_path, settings, cause
):
    adapter = save_adapter(tmp_path / "adapter", checkpoint, seed=0)
    resolve(adapter, "vllm")
    file = adapter / "adapter_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | settings))
    resolve(adapter)
    with pytest.raises(InputError, match=f'{cause}". Merge the adapter'):
        resolve(adapter, "vllm")


def test_gemma_3_has_the_defaults_that_its_config_leaves_out(checkpoint):
    config = {"model_type": "gemma3", "text_config": {"model_type": "gemma3_text"}}
    (checkpoint / "config.json").write_text(json.dumps(config))
    model, text = resolve(checkpoint), transformers.Gemma3TextConfig()
    assert model.context == text.max_position_embeddings
    assert model.shape.attention_heads == text.num_attention_heads
    assert model.shape.kv_heads == text.num_key_value_heads


def test_gpus_are_those_of_cuda_visible_devices():
    listing = (
        "0, GPU-aaa, H100, 81559, 9.0\n1, GPU-bbb, H100, 81559, 9.0\n2, GPU-ccc, V100, 32768, 7.0"
    )

    def ids(visible):
        return [gpu.id for gpu in parse_gpus(listing, visible)]

    assert [ids(each) for each in (None, "2,0", "GPU-bb", "", "1,-1,0")] == [
        ["0", "1", "2"],
        ["2", "0"],
        ["GPU-bb"],
        [],
        ["1"],
    ]
    assert [fast_dtype(parse_gpus(listing, each)) for each in ("", "0,1", "2")] == [
        "float32",
        "bfloat16",
        "float16",
    ]


@pytest.mark.parametrize(
    ("gpus", "installed", "engine"),
    [((Gpu("0"),), "1", "vllm"), ((Gpu("0"),), None, "transformers"), ((), "1", "transformers")],
)
def test_vllm_is_the_default_where_it_and_a_gpu_are_present(monkeypatch, gpus, installed, engine):
    versions = {"vllm": installed, "transformers": "5"}
    monkeypatch.setattr("evaluator.models.hardware.installed_version", versions.get)
    assert choose_engine("auto", gpus)[0] == engine
