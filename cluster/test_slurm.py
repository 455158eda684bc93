"""The Slurm script, with a stand-in for sbatch that runs each job as it is submitted."""

import os
import subprocess
from pathlib import Path

import pytest

from conftest import gridlex, outside_run, write_script

SCRIPT = Path(__file__).with_name("slurm.sh")
OPTIONS = ["--dict", "my $words", "--boards", "900"]
OUT = "100% 'new'.json"

SBATCH = """
last=0
while [[ $1 == --* ]]; do
    [[ $1 == --array=* ]] && last=${1##*-}
    shift
done
for ((task = 0; task <= last; task++)); do
    [[ $task == "$LOST" ]] || SLURM_ARRAY_TASK_ID=$task "$@" >&2
done
echo "7;cluster"
"""


@pytest.fixture(autouse=True)
def sbatch(folder, monkeypatch):
    write_script("sbatch", SBATCH)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=os.pathsep)
    Path("my $words").write_text(Path("words.txt").read_text())


def submit(*options, lost=""):
    command = [SCRIPT, "4", OUT, *OPTIONS, *options]
    environment = {**os.environ, "LOST": lost}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_a_lost_shard_is_named_and_a_second_submission_finishes_it():
    assert "shard 2 of 4" in submit("--seed", "1", lost="2").stderr
    assert not Path(OUT).exists()
    assert submit("--seed", "1").returncode == 0
    single = gridlex("batch --dict words.txt --boards 900 --seed 1")
    assert outside_run(Path(OUT).read_text()) == single


def test_mistakes_are_found_before_anything_is_queued():
    for options, cause in [([], "give --seed"), (["--seed=1", "--size=9"], "64 cells")]:
        ran = submit(*options)
        assert (ran.returncode != 0, cause in ran.stderr) == (True, True), ran.stderr
    assert not Path(f"{OUT}.shards").exists()
