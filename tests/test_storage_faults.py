"""Full, read-only, damaged and shared storage: right results or a clear message, and no loss."""

import errno
import fcntl
import os
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest

from evaluator import store
from evaluator.core import InputError, Record, Reply, Trace
from evaluator.launch.site import Site
from evaluator.launch.slurm import submit_run
from evaluator.runs.plan import backlogs
from evaluator.runs.scoring import score_run
from evaluator.runs.worker import Worker
from evaluator.store import Replies, SegmentWriter
from tests.cluster import wait_for
from tests.conftest import require
from tests.harness import (
    COMMAND,
    ScriptedResponder,
    eadc_items,
    environment,
    indifferent,
    prepare,
    script,
    work,
    write_items,
)

ITEMS = 6


@pytest.fixture
def make(tiny_models, tmp_path):
    suite = write_items(tmp_path / "items.jsonl", eadc_items(ITEMS))

    def make(*models, name="run"):
        cast = {
            "models": [tiny_models[each] for each in models or ["alpha"]],
            "judges": [tiny_models["judge"]],
        }
        return prepare(tmp_path / "out", suites=[suite], name=name, **cast)

    return make


def segments(run):
    return {path: path.read_bytes() for path in run.store.glob("*/*.arrow")}


def responses(run):
    return score_run(run).results["items"]["response"].to_pylist()


def failing(prefix, *arguments):
    """What the command says as it fails, which must not be a traceback."""
    command = [*prefix, *COMMAND, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.returncode in (1, 2), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


def saved(folder, fingerprint, **texts):
    with SegmentWriter(folder, fingerprint) as writer:
        for key, text in texts.items():
            writer.add(Record(key, Reply(text=text), Trace(prompt=key)))


@pytest.mark.slow
def test_a_worker_that_runs_out_of_room_says_so_and_the_sweep_resumes(make):
    """The kernel refuses to let a file grow, as it does on a full disk or past a quota."""
    require(shutil.which("prlimit"), "needs util-linux")
    run = script(make(), indifferent, ["alpha"])
    before = segments(run)
    job = ["-m", "evaluator.launch.job", run.folder, "--model=judge"]
    done = subprocess.run(
        ["prlimit", "--fsize=2000", COMMAND[0], *job],
        capture_output=True,
        text=True,
        env=environment(PYTHONDONTWRITEBYTECODE="1"),
    )
    [message] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "cannot store replies" in message and os.strerror(errno.EFBIG) in message
    assert segments(run) == before
    assert not list(run.store.rglob("*.tmp"))
    assert score_run(script(run, indifferent)).complete


def test_scoring_on_a_full_disk_leaves_the_earlier_results_whole(make):
    require(shutil.which("prlimit"), "needs util-linux")
    run = script(make(), indifferent)
    score_run(run)
    files = {path: path.read_bytes() for path in run.folder.rglob("*") if path.is_file()}
    prefix = ["env", "PYTHONDONTWRITEBYTECODE=1", "prlimit", "--fsize=2000"]
    assert "Stored replies are safe" in failing(prefix, "score", run.folder)
    assert {path: path.read_bytes() for path in run.folder.rglob("*") if path.is_file()} == files


def test_a_disk_that_was_full_for_a_moment_stops_the_work_and_keeps_every_reply(
    tmp_path, monkeypatch
):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    def keep_adding():
        added.append(str(len(added)))
        writer.add(Record(added[-1], Reply(), Trace()))

    added = []
    monkeypatch.setattr(store, "FLUSH_SECONDS", 0.01)
    with (
        pytest.raises(InputError, match="No space left"),
        SegmentWriter(tmp_path, "m") as writer,
        monkeypatch.context() as patch,
    ):
        patch.setattr(Path, "write_bytes", full)
        wait_for(keep_adding, seconds=30)
    replies = Replies(tmp_path, tmp_path / "absent")
    assert all(replies.get("m", key) for key in added)


def test_a_read_only_output_folder_is_refused_before_any_load_and_stays_readable(make, tmp_path):
    prefix = []
    if os.geteuid() == 0:  # root writes anywhere, unless it gives that up
        prefix = ["setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override"]
        allowed = shutil.which("setpriv") and subprocess.run([*prefix, "true"]).returncode == 0
        require(allowed, "needs util-linux and the right to drop a capability")
    run = script(make(), indifferent)
    before = segments(run)
    subprocess.run(["chmod", "-R", "a-w", tmp_path / "out"], check=True)
    try:
        refusal = failing(prefix, "sweep", run.folder / "run.json")
        assert "cannot write to" in refusal and "--out" in refusal and "Loading" not in refusal
        assert "Permission denied" in failing(prefix, "score", run.folder)
        subprocess.run([*prefix, *COMMAND, "status", run.folder], env=environment(), check=True)
    finally:
        subprocess.run(["chmod", "-R", "u+w", tmp_path / "out"], check=True)
    assert segments(run) == before
    assert score_run(run).complete


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: bytes(len(b)), lambda b: b[:-1], lambda b: b.replace(b"m", b"n")],
    ids=["emptied", "zeroed", "cut", "altered"],
)
def test_a_damaged_segment_costs_only_its_own_replies(tmp_path, damage, caplog):
    for key in "abc":
        saved(tmp_path, "m", **{key: key})
    middle = sorted((tmp_path / "m").iterdir())[1]
    middle.write_bytes(damage(middle.read_bytes()))
    (tmp_path / "m/.left-by-a-kill.tmp").write_bytes(b"ARROW1")
    replies = Replies(tmp_path, tmp_path / "absent")
    assert [reply.text for key in "abc" if (reply := replies.get("m", key))] == ["a", "c"]
    assert [record.getMessage().split()[0] for record in caplog.records] == [str(middle)]


def with_unreadable_replies(content):
    """The first two compressed columns are the index, which stays whole."""
    frame = bytes.fromhex("28b52ffd")
    *index, rest = content.split(frame, 5)
    return frame.join([*index, rest.replace(frame, bytes(4), 4)])


@pytest.mark.parametrize("damage", [lambda content: content[:-40], with_unreadable_replies])
def test_a_damaged_copy_in_a_run_says_how_to_rebuild_it(make, damage):
    run = script(make(), indifferent)
    expected = responses(run)
    copy = run.folder / "replies.arrow"
    copy.write_bytes(damage(copy.read_bytes()))
    with pytest.raises(InputError, match=r"replies\.arrow is damaged\. Move it away"):
        score_run(run)
    copy.unlink()
    assert responses(run) == expected


def test_two_sweeps_that_race_for_the_same_requests_end_with_one_set_of_answers(make):
    first, second = make(name="first"), make(name="second")
    expected = []

    def overtaken(label, request):
        if not expected:
            expected.extend(responses(script(first, indifferent)))
        return Reply(text="later")

    script(second, overtaken, ["alpha"])
    assert len(list((first.store / first.manifest.fingerprints["alpha"]).iterdir())) == 2
    assert not backlogs(second)
    assert responses(second) == responses(first) == expected


def test_a_reader_keeps_its_replies_while_another_process_scores_the_run(tmp_path):
    copy = tmp_path / "replies.arrow"
    saved(tmp_path, "alpha", key="alpha's")
    saved(tmp_path, "beta", key="beta's")

    def score(*models):
        replies = Replies(tmp_path, copy)
        assert all(replies.get(model, "key") for model in models)
        replies.keep_in_run({model: ["key"] for model in models})

    score("beta")
    reader = Replies(tmp_path, copy)
    score("alpha", "beta")
    assert reader.get("beta", "key").text == "beta's"


def test_replies_are_stored_while_the_engine_is_still_busy(make, monkeypatch):
    monkeypatch.setattr(store, "FLUSH_SECONDS", 0.01)
    run = make()
    fingerprint = run.manifest.fingerprints["alpha"]

    class Blocking(ScriptedResponder):
        """Each step gives one reply, but not until the earlier ones can be read from disk."""

        def step(self):
            wait_for(lambda: backlogs(run)[fingerprint].cases == len(self._requests), seconds=30)
            self._requests, later = self._requests[:1], self._requests[1:]
            records, self._requests = super().step(), later
            return records

    Worker(run, lambda _: None).answer("alpha", Blocking("alpha", indifferent), ITEMS)
    assert fingerprint not in backlogs(run)


def test_a_sweep_needs_no_lock_link_or_database(make, monkeypatch):
    def unsupported(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    for module, name in [(fcntl, "flock"), (fcntl, "lockf"), (os, "link"), (sqlite3, "connect")]:
        monkeypatch.setattr(module, name, unsupported)
    assert score_run(work(make())).complete


def test_a_job_writes_to_the_store_s_folders_so_that_its_node_lists_them_afresh(make):
    run = script(make(), indifferent)
    before, folders = sorted(run.store.rglob("*")), [run.store, *run.store.iterdir()]
    finish = submit_run(run, Site(gpus_per_node=0, python=["true"]), dry_run=True)[-1]
    for folder in folders:
        os.utime(folder, (0, 0))
    subprocess.run(["bash", finish.script], check=True)
    assert all(folder.stat().st_mtime for folder in folders)
    assert sorted(run.store.rglob("*")) == before


def test_two_sweeps_that_take_one_name_at_once_both_get_their_models(
    tiny_models, tmp_path, monkeypatch
):
    def start(model):
        return prepare(tmp_path, name="run", models=tiny_models[model], suites="aireg-starter")

    def the_other_saves_meanwhile(_):
        monkeypatch.undo()
        start("beta")
        return []

    monkeypatch.setattr("evaluator.runs.prepare.prompting_problems", the_other_saves_meanwhile)
    assert start("alpha").manifest.targets == ["beta", "alpha"]
