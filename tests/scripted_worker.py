"""Stands in for the worker process in fault tests. Its model's label says how it behaves."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def main(assignment, pipe):
    label = assignment["labels"][0]
    record = Path(assignment["run"], f"{label}.attempts")
    with record.open("a") as file:
        print(json.dumps(dict(os.environ)), file=file)
    attempt = len(record.read_text().splitlines())

    def report(**progress):
        print(json.dumps({"label": label} | progress), file=pipe, flush=True)

    if label == "port-always" or (label == "port-once" and attempt == 1):
        sys.exit("DistNetworkError: EADDRINUSE, message: address already in use")
    if label == "crashes":
        sys.exit("(Worker) OutOfMemoryError: CUDA out of memory" + "\nEngineDeadError: see" * 40)
    if label == "stalls":
        subprocess.Popen(["sleep", "600"])
        print("waiting for a collective", flush=True)
        time.sleep(600)
    if label == "outgrows":
        report(loaded=True, tokens=5, deferred=int(attempt == 1))
    if label == "never-fits":
        report(loaded=True, deferred=2)
    if label.startswith("holds"):
        # Making a folder that exists fails, as a second engine on one GPU would.
        devices = os.environ["CUDA_VISIBLE_DEVICES"].split(",")
        held = [Path(assignment["run"], f"device-{device}") for device in devices]
        for device in held:
            device.mkdir()
        time.sleep(0.3)
        for device in held:
            device.rmdir()


if __name__ == "__main__":
    main(json.loads(sys.argv[1]), os.fdopen(int(sys.argv[2]), "w"))
