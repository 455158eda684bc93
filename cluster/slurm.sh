#!/usr/bin/env bash
# Runs a gridlex job as a Slurm job array, and merges it. The script submits itself.
set -euo pipefail

usage() {
    cat <<'USAGE'
usage: slurm.sh SHARDS OUT [batch|tail|search|prove] OPTIONS...

Submits SHARDS array tasks, which checkpoint into the folder OUT.shards, and a job that merges
them into OUT. The job is a batch unless another is named. Run it again to finish any shards that
were cut short.

  GRIDLEX   the program, on a file system that the nodes share [gridlex]
  CPUS      cores for each shard [1]
  SBATCH_*  read by sbatch: SBATCH_PARTITION, SBATCH_ACCOUNT, SBATCH_TIMELIMIT and so on

examples:
  CPUS=16 slurm.sh 100 new.json --boards 1T --seed 1 --dice new
  slurm.sh 64 proof.json prove --size 3x4 --at 1500
USAGE
}

fail() {
    echo "error: $1" >&2
    exit "$2"
}

# Finds any mistake in the options now, and not after the queue.
check() {
    local gridlex=$1 shards=$2 job=$3 status=0
    shift 3
    [[ $job == prove || " $* " =~ \ --(seed[\ =]|exhaustive\ ) ]] ||
        fail "give --seed, so that the shards agree" 2
    if [[ $job == batch ]]; then
        # A shard of no boards.
        "$gridlex" batch "$@" --shard 0/18446744073709551615 --threads 1 >/dev/null
    else
        # Other jobs have no empty shard, so one is begun and stopped.
        local said
        said=$(timeout 3 "$gridlex" "$job" "$@" --shard "0/$shards" --threads 1 2>&1 >/dev/null) || status=$?
        ((status == 0 || status == 124)) || { echo "$said" >&2 && exit "$status"; }
    fi
}

# The most tasks in one array: the least of the site's limits, or else Slurm's default.
array_limit() {
    local limit
    limit=$(scontrol show config 2>/dev/null |
        sed -nE 's/.*(MaxArraySize|max_array_tasks) *= *([0-9]+).*/\2/p' | sort -n | head -1) || true
    echo "${limit:-1001}"
}

submit() {
    local shards=$1 out=$2 job=batch
    shift 2
    case ${1-} in batch | tail | search | prove) job=$1 && shift ;; esac
    [[ $shards =~ ^[1-9][0-9]*$ ]] || fail "SHARDS must be a number above 0, not $shards" 2
    [[ ! -e $out ]] || fail "$out exists; remove it, or choose another name" 1
    local gridlex limit
    gridlex=$(command -v "${GRIDLEX:-gridlex}") || fail "cannot find gridlex; set GRIDLEX" 1
    limit=$(array_limit)
    ((limit > 0)) || fail "this cluster takes no job arrays: its MaxArraySize is 0" 1
    check "$gridlex" "$shards" "$job" "$@"
    mkdir -p -- "$out.shards"

    # The limit is on a task's number too, so each array counts from 0, and is told its first shard.
    local logs=${out//%/%%}.shards arrays="" first tasks log id
    for ((first = 0; first < shards; first += limit)); do
        tasks=$((shards - first < limit ? shards - first : limit))
        log=$first+%a
        id=$(sbatch --parsable --job-name=gridlex --array="0-$((tasks - 1))" --requeue \
            --cpus-per-task="${CPUS:-1}" --output="$logs/${log#0+}.log" --open-mode=append \
            "$0" --step=shard "$gridlex" "$first" "$shards" "$out" "$job" "$@")
        arrays+=:${id%%;*}
    done
    # It runs after failures too, and then names the shards that are missing.
    id=$(sbatch --parsable --job-name=gridlex-merge --dependency="afterany$arrays" \
        --output="$logs/merge.log" --open-mode=append "$0" --step=merge "$gridlex" "$out")
    echo "job ${arrays#:} runs $shards shards; job ${id%%;*} merges them, and logs to $out.shards/merge.log"
}

shard() {
    local gridlex=$1 index=$(($2 + SLURM_ARRAY_TASK_ID)) shards=$3 out=$4
    shift 4
    # With exec, the SIGTERM of a time limit or a preemption reaches gridlex, which saves.
    exec "$gridlex" "$@" --shard "$index/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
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
