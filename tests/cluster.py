"""A real Slurm on loopback, with two nodes of four fake GPUs, and namespaces with no network."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from tests.conftest import require
from tests.harness import COMMAND, environment

PATH = os.environ["PATH"] + os.pathsep + "/usr/sbin"
NODES = ("n1", "n2")
GPUS = 4


def wait_for(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return found


def processes_with(variable, value):
    """Every descendant inherits a variable, even one that has lost its parent."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get(variable) == str(value):
                found.append(process)
    return found


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@contextmanager
def only_loopback():
    """Gives the words that run a command in a network namespace of its own."""
    tools = all(shutil.which(tool, path=PATH) for tool in ("unshare", "nsenter", "ip"))
    allowed = tools and subprocess.run(["unshare", "--net", "true"]).returncode == 0
    require(allowed, "needs iproute2 and the right to make a network namespace")
    # Slurm looks names up with AI_ADDRCONFIG, which finds nothing while 127.0.0.1 is all there is.
    bring_up = "ip link set lo up && ip address add 127.0.0.2/8 dev lo"
    with subprocess.Popen(
        ["unshare", "--net", "sh", "-c", f"{bring_up} && echo up && read _"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={"PATH": PATH},
    ) as holder:
        assert holder.stdout.readline() == b"up\n"
        yield ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]


class Cluster:
    def __init__(self, folder, prefix):
        self.folder, self.prefix = folder, prefix
        self.variables = {"SLURM_CONF": str(folder / "slurm.conf"), "PATH": PATH}

    def call(self, *command, expect=0, cwd=None, **variables):
        done = subprocess.run(
            [*self.prefix, *map(str, command)],
            capture_output=True,
            text=True,
            cwd=cwd,
            env=environment(**self.variables | variables),
        )
        assert expect is None or done.returncode == expect, done.stdout + done.stderr
        return done

    def evaluator(self, *arguments, **options):
        return self.call(*COMMAND, *arguments, **options)

    def queue(self, *options):
        return self.call("squeue", "--noheader", "--array", "--format=%i", *options).stdout.split()

    def drain(self):
        wait_for(lambda: not self.queue(), seconds=600)

    def ended(self):
        """The fields of each attempt at a job, in the order in which they ended."""
        lines = (self.folder / "ended.txt").read_text().splitlines()
        return [dict(word.split("=", 1) for word in line.split() if "=" in word) for line in lines]


@contextmanager
def running_cluster(prefix=()):
    programs = ("munged", "slurmctld", "slurmd", "sbatch")
    require(all(shutil.which(each, path=PATH) for each in programs), "needs Slurm and munge")
    require(os.getuid() == 0, "needs root, to run slurmd")
    host = socket.gethostname().partition(".")[0]
    # The daemons bind to the address of the host's name.
    require(socket.gethostbyname(host).startswith("127."), "needs a host name on loopback")
    with ExitStack() as stack:
        # munge refuses a socket below a folder that others cannot enter, such as pytest's.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        folder.chmod(0o755)
        cluster = Cluster(folder, list(prefix))
        _configure(folder, host)

        def start(*command):
            daemon = subprocess.Popen(
                [*prefix, *command],
                env=environment(**cluster.variables),
                stdout=stack.enter_context((folder / "daemons.log").open("a")),
                stderr=subprocess.STDOUT,
            )
            stack.callback(daemon.wait)
            stack.callback(daemon.terminate)

        files = ("socket", "key-file", "pid-file", "seed-file")
        start("munged", "-F", "--origin=127.0.0.1", *(f"--{f}={folder}/munge.{f}" for f in files))
        wait_for((folder / "munge.socket").exists, seconds=30)
        start("slurmctld", "-D", "-c")
        for node in NODES:
            start("slurmd", "-D", "-N", node)
        states = ("sinfo", "--noheader", "--Node", "--format=%T")
        wait_for(lambda: cluster.call(*states, expect=None).stdout.split() == ["idle"] * 2, 60)
        # A job's processes would outlive the daemons.
        stack.callback(cluster.drain)
        stack.callback(cluster.call, "scancel", "--me")
        yield cluster


def _free_ports(count):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [server.getsockname()[1] for server in servers]


def _configure(folder, host):
    key = folder / "munge.key-file"
    key.touch(mode=0o600)
    key.write_bytes(os.urandom(64))
    for index in range(GPUS):
        (folder / f"gpu{index}").symlink_to(os.devnull)
    (folder / "gres.conf").write_text(f"Name=gpu Type=fake File={folder}/gpu[0-{GPUS - 1}]\n")
    (folder / "ended.txt").touch()
    controller, *ports = _free_ports(1 + len(NODES))
    settings = {
        "ClusterName": "tests",
        "SlurmctldHost": f"{host}(127.0.0.1)",
        "SlurmctldPort": controller,
        "CommunicationParameters": "NoCtldInAddrAny,NoInAddrAny",
        # A requeued job waits until its credential has expired.
        "AuthInfo": f"socket={folder}/munge.socket,cred_expire=5",
        "SchedulerParameters": "batch_sched_delay=0,sched_interval=1,bf_interval=1",
        "StateSaveLocation": folder / "state",
        "SlurmdSpoolDir": folder / "spool-%n",
        "SlurmctldPidFile": folder / "controller.pid",
        "SlurmdPidFile": folder / "%n.pid",
        "JobCompType": "jobcomp/filetxt",
        "JobCompLoc": folder / "ended.txt",
        "ProctrackType": "proctrack/pgid",
        "MailProg": shutil.which("true"),
        "SelectType": "select/cons_tres",
        "SelectTypeParameters": "CR_Core",
        "SlurmdParameters": "config_overrides",
        "ReturnToService": 2,
        "GresTypes": "gpu",
    }
    lines = [f"{name}={value}" for name, value in settings.items()]
    lines += [
        f"NodeName={node} NodeHostname={host} NodeAddr=127.0.0.1 Port={port} CPUs=16 "
        f"RealMemory=64000 Gres=gpu:fake:{GPUS}"
        for node, port in zip(NODES, ports, strict=True)
    ]
    lines.append("PartitionName=main Nodes=ALL Default=YES State=UP")
    (folder / "slurm.conf").write_text("\n".join(lines) + "\n")
