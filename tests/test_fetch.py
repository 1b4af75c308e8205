"""`fetch` from a hub of our own on loopback, then a sweep with no network at all."""

import hashlib
import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlparse

import pytest

from tests.cluster import only_loopback
from tests.harness import COMMAND, cli, environment

HUB_ID = "tests/tiny"
OLD, NEW = "a" * 40, "b" * 40


class Hub(BaseHTTPRequestHandler):
    """One repository. The server's `commits` are folders by commit, with the newest last."""

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        path = urlparse(self.path).path.split("/")
        commits = self.server.commits
        commit = next((part for part in path if part in commits), list(commits)[-1])
        files = {file.name: file.read_bytes() for file in commits[commit].iterdir()}
        if "resolve" in path:
            body = files[path[-1]]
        elif "tree" in path:
            entries = [
                {"type": "file", "path": name, "size": len(data), "oid": _etag(data)}
                for name, data in files.items()
            ]
            body = json.dumps(entries).encode()
        else:
            siblings = [{"rfilename": name, "size": len(data)} for name, data in files.items()]
            body = json.dumps({"id": HUB_ID, "sha": commit, "siblings": siblings}).encode()
        self.send_response(200)
        self.send_header("X-Repo-Commit", commit)
        self.send_header("ETag", _etag(body))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


def _etag(content):
    return hashlib.sha1(content).hexdigest()


@pytest.fixture
def hub(tiny_models, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.commits = {OLD: tiny_models["alpha"]}
        server.variables = {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": "0",
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def sweep_options(out):
    tiny = ["--limit=2", "--max-tokens=8", "--min-label-mass=0", "--engine=transformers"]
    return [f"--model={HUB_ID}", "--suite=aireg-starter", f"--out={out}", *tiny]


@pytest.mark.slow
def test_pins_hold_until_an_update(hub, tiny_models, tmp_path):
    def fetched(*options):
        cli("fetch", *sweep_options(tmp_path), *options, **hub.variables)
        return json.loads((tmp_path / "pins.json").read_text())

    assert fetched() == {HUB_ID: OLD}
    hub.commits[NEW] = tiny_models["beta"]
    assert fetched() == {HUB_ID: OLD}
    assert fetched("--update") == {HUB_ID: NEW}


@pytest.mark.slow
def test_after_fetch_a_sweep_and_its_repeat_need_no_network(hub, tmp_path):
    first, again = tmp_path / "first", tmp_path / "again"
    cli("fetch", *sweep_options(first), **hub.variables)
    with only_loopback() as prefix:
        for options in (
            [*sweep_options(first), "--name=run"],
            [first / "runs/run/run.json", f"--out={again}"],
        ):
            command = [*prefix, *COMMAND, "sweep", *options]
            subprocess.run(command, env=environment(**hub.variables), check=True)
    manifests = [json.loads((out / "runs/run/run.json").read_text()) for out in (first, again)]
    assert manifests[0]["models"]["tiny"]["config"]["revision"] == OLD
    assert manifests[0]["fingerprints"] == manifests[1]["fingerprints"]
    assert manifests[0]["inputs"] == manifests[1]["inputs"]
    assert (again / "runs/run/scores.csv").exists()
