"""A folder to run in, and a real Dask cluster on loopback."""

import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

GRIDLEX = os.environ["GRIDLEX"]
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
WORDS = "ant east eat neat nest net sat seat sent set sit stain tan tea ten tin toe"


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def outside_run(text):
    return {key: value for key, value in json.loads(text).items() if key != "run"}


def gridlex(arguments):
    """What a single process gives, outside `run`."""
    command = [GRIDLEX, *shlex.split(arguments), "--json"]
    return outside_run(subprocess.check_output(command, text=True))


def write_script(path, body):
    Path(path).write_text(f"#!/usr/bin/env bash\n{body}\n")
    Path(path).chmod(0o755)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRIDLEX_CACHE", str(tmp_path / "cache"))
    Path("words.txt").write_text(WORDS.replace(" ", "\n"))


class Cluster:
    """A scheduler, and workers that are each one process."""

    def __init__(self):
        self.processes = []
        self.address = None

    def start(self, *arguments, **options):
        process = subprocess.Popen([sys.executable, "-m", "dask", *arguments, *LOOPBACK], **options)
        self.processes.append(process)
        return process

    def start_scheduler(self):
        found = Path("scheduler.json")
        self.start("scheduler", "--port", "0", "--scheduler-file", found)
        wait_until(lambda: found.exists() and found.read_text().rstrip().endswith("}"))
        self.address = json.loads(found.read_text())["address"]

    def add_worker(self, **options):
        return self.start("worker", self.address, "--nthreads", "1", "--no-nanny", **options)


@pytest.fixture
def cluster():
    cluster = Cluster()
    try:
        cluster.start_scheduler()
        yield cluster
    finally:
        for process in cluster.processes:
            process.kill()
            process.wait()
