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
echo "$*" >>submitted
while [[ $1 == --* ]]; do
    [[ $1 == --array=* ]] && last=${1##*-}
    shift
done
((last < ${LIMIT:-1001})) || { echo "Invalid job array specification" >&2 && exit 1; }
for ((task = 0; task <= last; task++)); do
    [[ $task == "$LOST" ]] || SLURM_ARRAY_TASK_ID=$task "$@" >&2
done
echo "$(wc -l <submitted);cluster"
"""
SCONTROL = 'echo "MaxArraySize            = ${LIMIT:-1001}"'


@pytest.fixture(autouse=True)
def sbatch(folder, monkeypatch):
    write_script("sbatch", SBATCH)
    write_script("scontrol", SCONTROL)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=os.pathsep)
    Path("my $words").write_text(Path("words.txt").read_text())


def submit(*options, job=OPTIONS, lost="", limit=""):
    command = [SCRIPT, "4", OUT, *job, *options]
    environment = {**os.environ, "LOST": lost, "LIMIT": limit}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_a_lost_shard_is_named_and_a_second_submission_finishes_it():
    assert "shard 2 of 4" in submit("--seed", "1", lost="2").stderr
    assert not Path(OUT).exists()
    assert submit("--seed", "1").returncode == 0
    single = gridlex("batch --dict words.txt --boards 900 --seed 1")
    assert outside_run(Path(OUT).read_text()) == single


def test_shards_beyond_the_largest_array_go_into_another_and_logs_are_kept():
    assert submit("--seed", "1", limit="3").returncode == 0
    single = gridlex("batch --dict words.txt --boards 900 --seed 1")
    assert outside_run(Path(OUT).read_text()) == single
    submitted = Path("submitted").read_text().splitlines()
    assert ["--open-mode=append" in line for line in submitted] == [True] * 3
    assert "/3+%a.log" in submitted[1]
    assert "--dependency=afterany:1:2 " in submitted[2]


@pytest.mark.parametrize(
    "job",
    [
        "tail --at 9 --replicates 8 --population 200 --seed 1",
        "search --evaluations 4000 --seed 1",
    ],
)
def test_any_job_that_has_shards_runs(job):
    job = [*job.split(), "--size", "3", "--dict", "words.txt"]
    assert "64 cells" in submit(job=[*job[:-3], "9"]).stderr
    assert submit(job=job).returncode == 0
    assert outside_run(Path(OUT).read_text())["format"] == f"gridlex-{job[0]}"


def test_a_proof_is_complete_only_with_every_shard():
    prove = "prove --dict words.txt --size 2x3 --at 12"
    assert "shard 1 of 4" in submit(job=prove.split(), lost="1").stderr
    assert submit(job=prove.split()).returncode == 0
    merged = outside_run(Path(OUT).read_text())
    assert (merged["complete"], merged) == (True, gridlex(prove))


def test_mistakes_are_found_before_anything_is_queued():
    for options, cause in [([], "give --seed"), (["--seed=1", "--size=9"], "64 cells")]:
        ran = submit(*options)
        assert (ran.returncode != 0, cause in ran.stderr) == (True, True), ran.stderr
    assert not Path(f"{OUT}.shards").exists()
