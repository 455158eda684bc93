#!/usr/bin/env python3
# /// script
# requires-python = ">=3.10"
# dependencies = ["distributed>=2024.1", "tqdm>=4.60"]
# ///
"""Run a gridlex batch or proof in shards, or many independent tails or searches, on a Dask cluster.

Options that are not listed here go to gridlex. Finished shards are kept in a folder beside the
result, so the same command carries on after an interruption.

examples:
  gridlex_dask.py batch --boards 1B --dice new --out new.json
  gridlex_dask.py tail --at 3000 --time 10m --out tail.json
  gridlex_dask.py search --size 5 --time 10m --shards 64 --out best.json --scheduler tcp://head:8786
"""

# This is one file so that Dask sends its functions by value: a worker needs only gridlex.

import argparse
import ctypes
import json
import logging
import os
import secrets
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import dask.config
from dask.system import CPU_COUNT  # Heeds affinity and cgroup quotas, as os.cpu_count does not.
from distributed import Client, KilledWorker, LocalCluster, as_completed
from tqdm import tqdm

# Given no address, Dask listens on every interface, and probes an outside one to find its own.
LOOPBACK = "127.0.0.1"
RETRIES = 2
# The commands that are split into shards, and those whose runs differ by their seeds.
SHARDED, INDEPENDENT = ["batch", "prove"], ["tail", "search"]
WORD_FLAGS = ["--drop-names", "--fold-accents"]
WORD_OPTIONS = ["--dict", "--add-words", "--remove-words", "--encoding", "--locale"]
# A worker only waits for gridlex, and by default spends 6% of its core on watching itself do so.
CALM = {
    "distributed.worker.profile.enabled": False,
    "distributed.worker.memory.monitor-interval": "5s",
    "distributed.admin.system-monitor.interval": "5s",
    "distributed.admin.tick.interval": "500ms",
}


class JobError(Exception):
    """A failure whose message is fit to show."""


@dataclass(frozen=True)
class Job:
    """All that decides the shards' results. A folder of shards belongs to one job."""

    command: str
    options: list[str]
    shards: int
    seed: int | None
    identity: str

    def arguments(self, shard: int) -> list[str]:
        if self.command in INDEPENDENT:
            own = ["--seed", str(((self.seed or 0) + shard) % 2**64)]
        else:
            seed = [] if self.seed is None else ["--seed", str(self.seed)]
            own = [*seed, "--shard", f"{shard}/{self.shards}"]
        return [self.command, *self.options, *own, "--json"]


@dataclass(frozen=True)
class Gridlex:
    """The program, as the driver and every worker start it."""

    path: str
    word_options: list[str]
    threads: int

    def run(self, arguments: list[str]) -> str:
        try:
            done = subprocess.run(
                [self.path, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                preexec_fn=tie_to_parent(),
                check=False,
            )
        except OSError as error:
            raise JobError(f"cannot run {self.path}: {error.strerror}; see --gridlex") from None
        if done.returncode:
            cause = done.stderr.strip().removeprefix("error: ") or f"status {done.returncode}"
            raise JobError(f"gridlex {arguments[0]}: {cause}")
        return done.stdout

    def identity(self) -> str:
        """The release and the dictionary, on which all machines must agree."""
        solved = json.loads(self.run(["solve", "a/", "--json", *self.word_options]))
        words = solved["config"]["dictionary"]
        version = self.run(["--version"]).strip()
        return f"{version} with {words['words']:,} words, fingerprint {words['fingerprint']}"

    def require(self, identity: str) -> None:
        if (found := self.identity()) != identity:
            raise JobError(f"a worker has {found}, but the driver has {identity}")


def tie_to_parent() -> Callable[[], object] | None:
    """On Linux, a hook that ends a child with its parent, so that a lost worker leaves none."""
    if sys.platform != "linux":
        return None
    prctl, set_death_signal = ctypes.CDLL(None).prctl, 1
    return lambda: prctl(set_death_signal, int(signal.SIGKILL))


def run_shard(shard: int, job: Job, gridlex: Gridlex) -> tuple[int, str]:
    # Checked again here, since workers may join at any time.
    gridlex.require(job.identity)
    arguments = [*job.arguments(shard), *gridlex.word_options, "--threads", str(gridlex.threads)]
    return shard, gridlex.run(arguments)


def note(message: str) -> None:
    print(message, file=sys.stderr)


def save(path: Path, text: str) -> None:
    """Write `path` whole or not at all."""
    scratch = path.with_suffix(".tmp")
    with scratch.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    scratch.replace(path)


def open_job(folder: Path, args: argparse.Namespace, options: list[str], identity: str) -> Job:
    """The job that was asked for, which must be that of any shards already in `folder`."""
    record, earlier = folder / "job", None
    if any(folder.glob("*.json")):
        try:
            earlier = Job(**json.loads(record.read_text(encoding="utf-8")))
        except (OSError, ValueError, TypeError):
            raise JobError(f"{folder} holds results, but no readable record of their job") from None

    seed = earlier.seed if earlier and args.seed is None else args.seed
    if seed is None and args.command != "prove" and "--exhaustive" not in options:
        seed = secrets.randbelow(10**12)
        note(f"seed {seed}")
    job = Job(args.command, options, args.shards, seed, identity)
    for name, saved in asdict(earlier or job).items():
        if saved != (wanted := getattr(job, name)):
            raise JobError(
                f"{folder} belongs to another job: it has {name} {saved}, not {wanted};"
                " remove it, or choose another --out"
            )
    folder.mkdir(exist_ok=True)
    save(record, json.dumps(asdict(job)) + "\n")
    return job


@contextmanager
def connect(args: argparse.Namespace) -> Iterator[Client]:
    if args.scheduler:
        with Client(args.scheduler) as client:
            yield client
        return
    dask.config.set(CALM)
    # Workers inherit this, and so leave Ctrl-C to the driver in place of printing tracebacks.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    cluster = LocalCluster(
        n_workers=args.workers or max(1, CPU_COUNT // args.threads),
        threads_per_worker=1,
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        worker_dashboard_address=f"{LOOPBACK}:0",
        silence_logs=logging.CRITICAL,
    )
    signal.signal(signal.SIGINT, handler)
    with cluster, Client(cluster) as client:
        yield client


def run_shards(client: Client, job: Job, gridlex: Gridlex, todo: dict[int, Path]) -> None:
    """Save each shard as it arrives. Dask itself gives a lost worker's shards to the others."""
    checks = client.run(gridlex.require, job.identity, on_error="return")
    for worker, outcome in checks.items():
        if isinstance(outcome, JobError):
            raise JobError(f"{worker}: {outcome}")
    if not checks:
        note("waiting for a worker to join")
    futures = client.map(
        run_shard, list(todo), job=job, gridlex=gridlex, retries=RETRIES, pure=False
    )
    with tqdm(total=job.shards, initial=job.shards - len(todo), unit="shard", disable=None) as bar:
        for future in as_completed(futures):
            shard, result = future.result()
            save(todo[shard], result)
            future.release()
            bar.update()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    add = parser.add_argument
    add("command", choices=SHARDED + INDEPENDENT)
    add("--out", type=Path, required=True, metavar="FILE", help="where to save the merged result")
    add("--force", action="store_true", help="let --out replace a file")
    add("--json", action="store_true", help="print JSON in place of text")
    add("--shards", type=positive, default=64, metavar="N", help="shards or independent runs [64]")
    add("--seed", type=int, metavar="S", help="the seed; run K takes S + K [a new one]")
    add("--threads", type=positive, default=1, metavar="T", help="threads for each shard [1]")
    add("--gridlex", default="gridlex", metavar="PATH", help="the program, on every machine")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--scheduler", metavar="ADDRESS", help="a running scheduler [a local cluster]")
    where("--workers", type=positive, metavar="N", help="local workers [for every usable core]")
    args, options = parser.parse_known_args()
    for option in options:
        if option.split("=")[0] in ("--shard", "--resume", "--from"):
            parser.error(f"{option} cannot be used on a cluster")
    return args, options


def split_word_options(options: list[str]) -> tuple[list[str], list[str]]:
    """The options that choose the dictionary, and the rest."""
    words, rest, tokens = list[str](), list[str](), iter(options)
    for token in tokens:
        if token in WORD_OPTIONS:
            words += [token, next(tokens, "")]
        elif token.split("=")[0] in WORD_OPTIONS + WORD_FLAGS:
            words.append(token)
        else:
            rest.append(token)
    return words, rest


def refuse_inputs(out: Path, options: list[str]) -> None:
    """The merge that writes `out` does not know the files that the shards read."""
    for option in options:
        # Most options name no file.
        with suppress(OSError):
            if out.samefile(option.split("=", 1)[-1] if option.startswith("--") else option):
                raise JobError(f"--out {out} is also an input; choose another")


def drive(args: argparse.Namespace, options: list[str]) -> int:
    if args.out.exists() and not args.force:
        raise JobError(f"{args.out} exists; pass --force to replace it")
    refuse_inputs(args.out, options)
    word_options, options = split_word_options(options)
    gridlex = Gridlex(args.gridlex, word_options, args.threads)
    folder = Path(f"{args.out}.shards")
    job = open_job(folder, args, options, gridlex.identity())

    paths = {shard: folder / f"{shard}.json" for shard in range(job.shards)}
    todo = {shard: path for shard, path in paths.items() if not path.exists()}
    if len(todo) < job.shards:
        note(f"{job.shards - len(todo)} of {job.shards} shards are already in {folder}")
    if todo:
        with connect(args) as client:
            run_shards(client, job, gridlex, todo)

    flags = [f"--{flag}" for flag in ("force", "json") if getattr(args, flag)]
    merge = [gridlex.path, "merge", f"--out={args.out}", *flags, "--", str(folder)]
    return subprocess.run(merge, check=False).returncode


def main() -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return drive(*parse_arguments())
    except (JobError, KilledWorker, OSError) as error:
        note(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        note("stopped early; run the same command to go on")
        return 130


if __name__ == "__main__":
    sys.exit(main())
