import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from evaluator.core import InputError
from evaluator.engines.vllm_options import vllm_options
from evaluator.launch import nodes
from evaluator.launch.assignment import Assignment
from evaluator.launch.group import ProcessGroup
from evaluator.launch.local import share_out
from evaluator.launch.placement import Placement, place, with_placement_problems
from evaluator.models.hardware import Gpu
from evaluator.models.model import Model, Shape
from evaluator.runs.prepare import draft_sweep
from evaluator.runs.settings import read_settings


def gpus(count, gib=80):
    return tuple(Gpu(str(index), memory_bytes=gib * 2**30) for index in range(count))


def model(gb, heads=64, kv_heads=8, **fields):
    shape = Shape(weight_bytes=int(gb * 1e9), attention_heads=heads, kv_heads=kv_heads)
    usual = {"weights": "absent", "engine": "vllm", "dtype": "bfloat16"}
    return Model(
        label="m", tokenizer="", engine_version="1", context=99, shape=shape, **usual | fields
    )


@pytest.mark.parametrize(
    ("subject", "node", "expected"),
    [
        (model(16), gpus(8), Placement(1, 1)),
        (model(65.5), gpus(8), Placement(1, 1)),
        (model(72), gpus(8), Placement(2, 2)),  # the weights fit on one, but no cache would
        (model(72, heads=1, kv_heads=1), gpus(8), Placement(1, 1)),
        (model(160), gpus(8), Placement(4, 4)),  # three would hold it, but do not divide 64
        (model(160, heads=24, kv_heads=4), gpus(8), Placement(4, 4)),
        (model(160, engine="transformers"), gpus(8), Placement(3, 3)),
        (model(690, heads=128, kv_heads=1), gpus(8), Placement(16, 8, nodes=2)),
        (model(16, nodes=2), gpus(4), Placement(2, 1, nodes=2)),
        (model(16, tensor_parallel_size=4), gpus(8), Placement(4, 4)),
        (model(690, vllm={"pipeline_parallel_size": 2}), gpus(8), Placement(8, 8, nodes=2)),
        (model(16, vllm={"gpu_memory_utilization": 0.2}), gpus(8), Placement(2, 2)),
        (model(160), gpus(8, gib=0), Placement(1, 1)),
        (model(1, tensor_parallel_size=2), (), Placement(2, 0)),
    ],
)
def test_a_model_gets_the_fewest_gpus_that_suit_it(subject, node, expected):
    assert place(subject, node, max_nodes=4) == expected


@pytest.mark.parametrize(("extra", "size"), [({}, 1), ({"quantization_config": {}}, 2)])
def test_weights_count_in_the_dtype_that_they_run_in(tmp_path, extra, size):
    (tmp_path / "config.json").write_text(json.dumps({"dtype": "float32"} | extra))
    assert place(model(100, weights=str(tmp_path)), gpus(4)).gpus == size


@pytest.mark.parametrize(
    ("subject", "node", "cause"),
    [
        (model(200), gpus(3), "do not fit on 2 × 80 GiB"),
        (model(200, tensor_parallel_size=1), gpus(8), "do not fit on 1 ×"),
        (model(1, tensor_parallel_size=3), gpus(8), "cannot be split 3 ways"),
        (model(1, tensor_parallel_size=8), gpus(4), "on 1 × 4 GPUs"),
        (model(1, tensor_parallel_size=2, engine="transformers"), (), "on 1 × 0 GPUs"),
        (model(1, nodes=2), gpus(4), "evaluator submit"),
        (model(1, nodes=2, engine="transformers"), gpus(4), "--engine vllm"),
    ],
)
def test_an_impossible_count_is_refused(subject, node, cause):
    with pytest.raises(InputError, match=cause):
        place(subject, node)


def test_an_impossible_count_is_reported_with_the_other_problems(tiny_models, tmp_path):
    given = {"models": [tiny_models["alpha"], "misspelt"], "suites": "aireg-starter"}
    settings = read_settings(None, given | {"tensor_parallel_size": 4, "out": tmp_path})
    misspelt, impossible = with_placement_problems(draft_sweep(settings, gpus(2))).problems
    assert "misspelt" in misspelt and "on 1 × 2 GPUs" in impossible


@pytest.mark.parametrize(
    ("work", "count", "expected"),
    [
        ({"a": (1, 5000)}, 4, "a 1/4, a 2/4, a 3/4, a 4/4"),
        ({"a": (1, 130)}, 4, "a 1/2, a 2/2"),
        ({"a": (1, 20), "b": (2, 5000)}, 6, "b 1/2, b 2/2, a"),
        ({"a": (1, 900), "b": (1, 900), "c": (1, 900)}, 2, "a, b, c 1/2, c 2/2"),
        ({"a": (0, 5000), "b": (0, 5000)}, 0, "a, b"),
    ],
)
def test_replicas_fill_the_gpus_that_the_work_is_worth(work, count, expected):
    loads = [(Assignment("", (name,), gpus=size), cases) for name, (size, cases) in work.items()]
    assert ", ".join(each.name for each in share_out(loads, count)) == expected


def options_for(layers, **fields):
    subject = replace(model(54, **fields), shape=Shape(layer_types=("full_attention", layers)))
    return vllm_options([subject], 40_000, on_cpu=False)


def test_qwen_27b_has_a_cache_block_for_each_sequence_on_one_gpu():
    options = options_for("linear_attention")
    block_bytes = 832 * 16 * 4 * 256 * 2 * 2  # tokens, layers, KV heads, width, K and V, bfloat16
    assert options["max_num_seqs"] * block_bytes < 0.15 * 54e9
    assert options["block_size"] % options["prefix_match_unit"] == 0
    assert options_for("linear_attention", vllm={"max_num_seqs": 512})["max_num_seqs"] == 512


def test_gemma_31b_has_room_for_its_window_on_one_gpu():
    reserved = 1024 + 2 * options_for("sliding_attention")["max_num_batched_tokens"]
    assert reserved * 50 * 16 * 256 * 2 * 2 < 0.15 * 62e9


def test_a_further_node_listens_on_an_address_of_its_own(tmp_path, monkeypatch):
    """Linux routes to 127.0.0.2 from 127.0.0.1, so loopback can stand for two nodes."""
    monkeypatch.setenv("VLLM_HOST_IP", "127.0.0.2")
    monkeypatch.setattr(nodes, "ProcessGroup", start := Mock(side_effect=SystemExit))
    settings = {"options": {"master_addr": "127.0.0.2", "master_port": 29500}, "environment": {}}
    (tmp_path / "nodes.json").write_text(json.dumps(settings))
    with pytest.raises(SystemExit):
        nodes.follow(tmp_path / "nodes.json", rank=1)
    assert start.call_args.args[2]["VLLM_HOST_IP"] == "127.0.0.1"


def test_a_worker_finds_the_programs_of_an_environment_that_is_not_active(tmp_path, monkeypatch):
    (tmp_path / "print_path.py").write_text("import os; print(os.environ['PATH'], end='')")
    monkeypatch.setenv("PATH", os.defpath)
    group = ProcessGroup("print_path", [], {"PYTHONPATH": str(tmp_path)}, stdout=subprocess.PIPE)
    printed = group.process.communicate()[0].decode()
    group.close()
    assert printed == f"{os.defpath}{os.pathsep}{Path(sys.executable).parent}"
