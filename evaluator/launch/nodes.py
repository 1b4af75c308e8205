"""A model on several nodes. The first runs the worker; the others run vLLM with no front end.

`python -m evaluator.launch.nodes RENDEZVOUS` is what those others run. Each load on the first
node writes its settings to that file, since every node must build the same engine.
"""

import json
import os
import socket
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from evaluator.engines.chat import Chat
from evaluator.engines.jobs import Weights
from evaluator.files import write_text
from evaluator.launch.group import ProcessGroup
from evaluator.models.checkpoint import read_json

_POLL_SECONDS = 0.5


def load_across_nodes(rendezvous: Path, chats: Sequence[Chat], length: int) -> Weights:
    from evaluator.engines.vllm_engine import VllmWeights
    from evaluator.engines.vllm_headless import shared_options

    with socket.create_server(("localhost", 0)) as probe:
        port = probe.getsockname()[1]
    meeting = {
        "distributed_executor_backend": "mp",
        "nnodes": chats[0].model.nodes,
        "master_addr": os.environ.get("VLLM_HOST_IP") or socket.gethostname(),
        "master_port": port,
    }
    models = [replace(chat.model, vllm=chat.model.vllm | meeting) for chat in chats]
    settings = {
        "options": shared_options(models, length),
        "environment": {"VLLM_BATCH_INVARIANT": str(int(models[0].batch_invariant))},
    }
    write_text(rendezvous, json.dumps(settings))
    return VllmWeights(models, length)


def follow(rendezvous: Path, rank: int) -> None:
    """Joins each load of the first node, until this process is killed."""
    joined, group = None, None
    while True:
        if (settings := read_json(rendezvous)) and settings != joined:
            if group:
                group.close()
            options = json.dumps(settings["options"] | {"node_rank": rank})
            # vLLM binds to this address, and the one that srun passes on is the first node's.
            own = {"VLLM_HOST_IP": _address_facing(settings["options"])}
            group = ProcessGroup(
                "evaluator.engines.vllm_headless", [options], settings["environment"] | own
            )
            joined = settings
        time.sleep(_POLL_SECONDS)


def _address_facing(options: Mapping[str, Any]) -> str:
    """This node's address on its route to the first. Connecting a UDP socket sends nothing."""
    found = socket.getaddrinfo(
        options["master_addr"], options["master_port"], type=socket.SOCK_DGRAM
    )
    family, kind, _, _, address = min(found)  # IPv4 before IPv6
    with socket.socket(family, kind) as probe:
        probe.connect(address)
        return str(probe.getsockname()[0])


if __name__ == "__main__":
    follow(Path(sys.argv[1]), rank=int(os.environ["SLURM_PROCID"]) + 1)
