#!/usr/bin/env bash
# Runs a gridlex batch as a Slurm job array, and merges it. The script submits itself.
set -euo pipefail

usage() {
    cat <<'USAGE'
usage: slurm.sh SHARDS OUT BATCH-OPTIONS...

Submits SHARDS array tasks, which checkpoint into the folder OUT.shards, and a job that merges
them into OUT. Run it again to finish any that were cut short.

  GRIDLEX   the program, on a file system that the nodes share [gridlex]
  CPUS      cores for each shard [1]
  SBATCH_*  read by sbatch: SBATCH_PARTITION, SBATCH_ACCOUNT, SBATCH_TIMELIMIT and so on

example: CPUS=16 slurm.sh 100 new.json --boards 1T --seed 1 --dice new
USAGE
}

fail() {
    echo "error: $1" >&2
    exit "$2"
}

submit() {
    local shards=$1 out=$2
    shift 2
    [[ $shards =~ ^[1-9][0-9]*$ ]] || fail "SHARDS must be a number above 0, not $shards" 2
    [[ " $* " =~ \ --(seed[\ =]|exhaustive\ ) ]] || fail "give --seed, so that the shards agree" 2
    [[ ! -e $out ]] || fail "$out exists; remove it, or choose another name" 1
    local gridlex
    gridlex=$(command -v "${GRIDLEX:-gridlex}") || fail "cannot find gridlex; set GRIDLEX" 1

    # A shard of no boards finds any mistake in the options now, and not after the queue.
    "$gridlex" batch "$@" --shard 0/18446744073709551615 --threads 1 >/dev/null
    mkdir -p -- "$out.shards"

    local logs=${out//%/%%}.shards array merge
    array=$(sbatch --parsable --job-name=gridlex --array="0-$((shards - 1))" --requeue \
        --cpus-per-task="${CPUS:-1}" --output="$logs/%a.log" \
        "$0" --step=shard "$gridlex" "$shards" "$out" "$@")
    array=${array%%;*}
    # It runs after failures too, and then names the shards that are missing.
    merge=$(sbatch --parsable --job-name=gridlex-merge --dependency="afterany:$array" \
        --output="$logs/merge.log" "$0" --step=merge "$gridlex" "$out")
    echo "job $array runs $shards shards; job ${merge%%;*} merges them, and logs to $out.shards/merge.log"
}

shard() {
    local gridlex=$1 shards=$2 out=$3 index=$SLURM_ARRAY_TASK_ID
    shift 3
    # With exec, the SIGTERM of a time limit or a preemption reaches gridlex, which saves.
    exec "$gridlex" batch "$@" --shard "$index/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
        --out="$out.shards/$index.json" --resume
}

merge() {
    local gridlex=$1 out=$2
    exec "$gridlex" merge --out="$out" -- "$out.shards"
}

case ${1-} in
--step=shard) shard "${@:2}" ;;
--step=merge) merge "${@:2}" ;;
-h | --help) usage ;;
*)
    (($# >= 2)) || { usage >&2 && exit 2; }
    submit "$@"
    ;;
esac
