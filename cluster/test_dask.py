"""The Dask driver, run as its users run it."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import GRIDLEX, gridlex, outside_run, wait_until, write_script

DRIVER = [sys.executable, str(Path(__file__).with_name("gridlex_dask.py"))]
BATCH = "batch --dict words.txt --dice new --boards 6000 --word-stats"


def driver(arguments, program=GRIDLEX):
    return [*DRIVER, *shlex.split(arguments), "--out", "out.json", "--json", "--gridlex", program]


def drive(arguments, program=GRIDLEX):
    command = driver(arguments, program)
    return subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)


def test_a_worker_killed_in_mid_shard_changes_nothing(cluster):
    # The doomed worker finishes one shard and hangs in its next. The other waits for that.
    write_script(
        "program",
        """
        if [[ $1 == batch && -n $DOOMED ]]; then
            [[ -e first ]] && touch hanging && exec sleep 600
            touch first
        fi
        while [[ $1 == batch && -z $DOOMED && ! -e hanging ]]; do sleep 0.05; done
        exec "$GRIDLEX" "$@"
        """,
    )
    doomed = cluster.add_worker(env={**os.environ, "DOOMED": "1"})
    cluster.add_worker()
    command = driver(f"{BATCH} --seed 3 --shards 12 --scheduler {cluster.address}", "./program")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        cluster.processes.append(running)
        wait_until(lambda: Path("hanging").exists() or running.poll() is not None)
        assert not Path("out.json").exists()
        doomed.kill()
        printed, _ = running.communicate(timeout=300)

    assert running.returncode == 0
    assert outside_run(printed) == gridlex(f"{BATCH} --seed 3")
    assert Path("out.json").read_text() == printed


def test_a_second_run_keeps_the_seed_and_does_only_what_is_missing():
    batch = f"{BATCH} --shards 5 --workers 1"
    first = drive(batch)
    assert first.returncode == 0, first.stderr
    seed = json.loads(first.stdout)["config"]["seed"]
    assert f"seed {seed}" in first.stderr
    assert "out.json exists" in drive(batch).stderr

    shards = Path("out.json.shards")
    kept = (shards / "0.json").read_text()
    (shards / "3.json").unlink()
    second = drive(f"{batch} --force")
    assert "4 of 5 shards are already" in second.stderr
    assert (shards / "0.json").read_text() == kept
    assert outside_run(second.stdout) == gridlex(f"{BATCH} --seed {seed}")

    other = drive(f"{batch} --force --qu")
    assert (other.returncode, "belongs to another job" in other.stderr) == (1, True)


@pytest.mark.parametrize(
    ("words", "version", "cause"),
    [("tea", "", "with 1 words"), (None, "gridlex 0.0.0", "has gridlex 0.0.0")],
)
def test_a_worker_that_differs_is_refused(cluster, words, version, cause):
    Path("elsewhere").mkdir()
    Path("elsewhere/words.txt").write_text(words or Path("words.txt").read_text())
    write_script(
        "program",
        '[[ $1 == --version && -n $VERSION ]] && exec echo "$VERSION"\nexec "$GRIDLEX" "$@"',
    )
    cluster.add_worker(cwd="elsewhere", env={**os.environ, "VERSION": version})
    ran = drive(f"{BATCH} --scheduler {cluster.address}", str(Path("program").resolve()))
    assert (ran.returncode, cause in ran.stderr) == (1, True), ran.stderr
    assert not list(Path("out.json.shards").glob("*.json"))


def test_mistakes_are_named():
    for arguments, program, status, cause in [
        (f"{BATCH} --shard 0/2", GRIDLEX, 2, "--shard cannot be used"),
        (BATCH, "./absent", 1, "cannot run ./absent"),
        ("batch --dict absent.txt", GRIDLEX, 1, "absent.txt"),
        (f"{BATCH} --size 9 --workers 1", GRIDLEX, 1, "limit of 64 cells"),
    ]:
        ran = drive(arguments, program)
        assert (ran.returncode, cause in ran.stderr) == (status, True), ran.stderr
        assert "Traceback" not in ran.stderr


def test_each_search_has_its_own_seed_and_all_are_merged():
    # The stand-in's result is its arguments, and its merge lists the results.
    write_script(
        "program",
        """
        case $1 in
        search) echo "$@" ;;
        merge) cat "${@: -1}"/*.json ;;
        *) exec "$GRIDLEX" "$@" ;;
        esac
        """,
    )
    ran = drive(f"search --time 1s --seed {2**64 - 1} --shards 2 --workers 1", "./program")
    expected = [f"search --time 1s --seed {seed} --json --threads 1" for seed in (2**64 - 1, 0)]
    assert ran.stdout.splitlines() == expected, ran.stderr


def test_tails_of_several_seeds_are_merged():
    tail = "tail --dict words.txt --size 2 --at 2 --replicates 2 --population 32"
    ran = drive(f"{tail} --seed 7 --shards 3 --workers 1")
    assert ran.returncode == 0, ran.stderr
    for seed in (7, 8, 9):
        gridlex(f"{tail} --seed {seed} --out {seed}.json")
    assert outside_run(ran.stdout) == gridlex("merge 7.json 8.json 9.json")


def test_the_shards_of_a_proof_make_a_complete_one():
    prove = "prove --dict words.txt --size 2x3 --at 12"
    ran = drive(f"{prove} --shards 5 --workers 1")
    assert ran.returncode == 0, ran.stderr
    merged = outside_run(ran.stdout)
    assert (merged["complete"], merged) == (True, gridlex(prove))


def test_the_result_never_replaces_an_input():
    Path("out.json").symlink_to("words.txt")
    ran = drive(f"{BATCH} --force")
    assert (ran.returncode, "is also an input" in ran.stderr) == (1, True), ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs processor affinity")
def test_a_local_cluster_uses_only_the_cores_that_it_was_given():
    write_script("program", '[[ $1 == batch ]] && echo $PPID >> workers\nexec "$GRIDLEX" "$@"')
    one_core = [min(os.sched_getaffinity(0))]
    command = driver(f"{BATCH} --shards 8", "./program")
    subprocess.run(command, preexec_fn=lambda: os.sched_setaffinity(0, one_core), check=True)
    assert len(set(Path("workers").read_text().split())) == 1
