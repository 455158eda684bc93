"""A folder to run in, and the command that the package must agree with."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

WORDS = "ant ants east eat neat nest net quit sat seat sent set sit stain tan tea teas ten tin"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRIDLEX_CACHE", str(tmp_path / "cache"))
    Path("words.txt").write_text(WORDS.replace(" ", "\n"))
    Path("boards.txt").write_text("te/as\nTEN ASQ\n")


def command(arguments):
    return subprocess.check_output([os.environ["GRIDLEX"], *shlex.split(arguments)], text=True)


def command_json(arguments):
    return outside_run(json.loads(command(f"{arguments} --json")))


def outside_run(result):
    return {key: value for key, value in result.items() if key != "run"}
