"""Site files, scripts and configs: all that needs no Slurm."""

import subprocess

import pytest

from evaluator.core import InputError
from evaluator.files import BUNDLED
from evaluator.launch.inspection import check_models, list_models
from evaluator.launch.site import Site, read_site, time_seconds
from evaluator.launch.slurm import submit_run
from evaluator.models.config import read_configs
from evaluator.runs.prepare import draft_sweep
from evaluator.runs.settings import read_settings
from tests.harness import cli, eadc_items, indifferent, prepare, script, write_items

EXAMPLE = BUNDLED / "slurm/site.example.yaml"


@pytest.fixture
def run(tiny_models, tmp_path):
    return prepare(
        tmp_path,
        models=[tiny_models["alpha"], tiny_models["beta"]],
        judges=tiny_models["judge"],
        suites=write_items(tmp_path / "items.jsonl", eadc_items(8)),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("partiton: gpu", 'unknown key "partiton". Did you mean "partition"'),
        ("time: tomorrow", '"time": write minutes'),
        ('account: "a\\nrm x"', '"account": give a name'),
        ("sbatch: [exclusive]", '"sbatch": give one option'),
        ("- gpu", "is a mapping"),
    ],
)
def test_a_bad_site_file_gets_one_line(tmp_path, text, cause):
    (tmp_path / "site.yaml").write_text(text)
    with pytest.raises(InputError, match=f"site.yaml: .*{cause}"):
        read_site(tmp_path / "site.yaml")


@pytest.mark.parametrize(
    ("time", "seconds"), [("12:00:00", 43_200), ("90", 5400), ("5:30", 330), ("1-2", 93_600)]
)
def test_times_keep_slurms_meaning(tmp_path, time, seconds):
    (tmp_path / "site.yaml").write_text(f"time: {time}\ngpus_per_node: 1")
    assert read_site(tmp_path / "site.yaml").time == time
    assert time_seconds(time) == seconds


def test_the_example_site_reaches_the_scripts(run):
    *workers, finish = submit_run(run, EXAMPLE, shards=2, dry_run=True)
    assert [job.script.stem for job in workers] == ["wave1-alpha", "wave1-beta", "wave2-judge"]
    wanted = ["partition=gpu", "account=my-project", "qos=normal", "gres=gpu:h100:1", "mem=96G"]
    assert {f"#SBATCH --{each}" for each in wanted} <= set(workers[0].text.splitlines())
    assert "--partition=cpu" in finish.text and "--gres" not in finish.text
    for job in (*workers, finish):
        assert "\nmodule load cuda\n" in job.script.read_text()
        subprocess.run(["bash", "-n", job.script], check=True)


def test_only_what_is_missing_gets_a_job(run):
    def names():
        submit_run(run, EXAMPLE, dry_run=True)
        return {path.stem for path in (run.folder / "slurm").iterdir()}

    script(run, indifferent, labels=["alpha", "judge"])
    assert names() == {"wave1-beta", "wave2-judge", "finish"}
    script(run, indifferent)
    assert names() == {"finish"}


def test_the_last_command_gets_its_arguments_as_text(run, tmp_path):
    awkward = ["a b", "$(touch pwned)", "it's\n#SBATCH --x", "`id`", "*"]
    site = Site(gpus_per_node=0, python=["printf", "%s\\0"])
    finish = submit_run(run, site, dry_run=True, finish=awkward)[-1]
    printed = subprocess.run(["bash", finish.script], capture_output=True, text=True).stdout
    assert printed.split("\0") == ["-m", "evaluator", *awkward, ""]


@pytest.mark.parametrize(("capability", "dtype"), [(9.0, "bfloat16"), (7.0, "float16")])
def test_the_dtype_follows_the_site(tiny_models, tmp_path, capability, dtype):
    given = {"models": tiny_models["alpha"], "suites": "aireg-starter", "out": tmp_path}
    site = Site(gpus_per_node=2, gpu_capability=capability)
    draft = draft_sweep(read_settings(None, given), site.gpus)
    assert draft.run.manifest.models["alpha"].dtype == dtype


def test_without_sbatch_nothing_is_written(tiny_models, tmp_path):
    sweep = ("--model", tiny_models["alpha"], "--suite", "aireg-starter", "--out", tmp_path)
    assert "there is no sbatch here" in cli("submit", *sweep, expect=2, PATH="").stderr
    assert not list(tmp_path.iterdir())


def test_a_dry_run_writes_only_scripts(tiny_models, tmp_path):
    sweep = ("--model", tiny_models["alpha"], "--suite", "aireg-starter", "--out", tmp_path)
    assert "prompt tokens" in cli("submit", *sweep, "--dry-run", PATH="").stdout
    written = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {"wave1-alpha.sbatch", "finish.sbatch"}


def test_bundled_configs_are_named_after_their_models_and_trust_no_code():
    rows = list_models().to_pylist()
    for row in rows:
        [config] = read_configs(row["name"])
        assert row["name"].removesuffix("-judge") == row["hub_id"].split("/")[1]
        assert row["about"] and not config.trust_remote_code
    assert read_configs("Qwen3-32B-judge")[0].thinking == "off"
    for preset in ("gpu", "eadc-paper", "aireg-paper"):
        settings = read_settings(preset, {})
        assert all(read_configs(spec) for spec in settings.models + settings.judges)


def test_checking_models_gives_the_good_and_names_the_bad(tiny_models):
    settings = read_settings(None, {"models": [tiny_models["alpha"], "Kimi-K2.6"]})
    checked, [problem] = check_models(settings, Site(gpus_per_node=2).gpus)
    assert [(row["model"], row["gpus"]) for row in checked.to_pylist()] == [("alpha", 1)]
    assert "--trust-remote-code" in problem


def test_status_shows_the_store_when_the_queue_cannot_be_read(run):
    (run.folder / "slurm").mkdir()
    done = cli("status", run.folder, PATH="")
    assert "jobs are not shown" in done.stderr
    assert "requests are pending" in done.stdout
    assert "No job is left" not in done.stdout
