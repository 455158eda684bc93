/** Long work. Each worker runs a shard, and the library merges them. */

import { cores } from "#host";

import { type Control, type Progress, call, decoded, parsed, pools, toJson } from "./call.js";
import { GridlexError } from "./error.js";
import type { Records, Saved, Summary } from "./results.js";
import { type Source, text } from "./values.js";
import type { BatchOptions, SearchOptions } from "./wasm/options.js";

export { cores };

/** Fewer boards are solved sooner than further workers could build their tables. */
const FEW_BOARDS = 200_000;

export interface JobControl<T> extends Control {
  /** How many workers share it, up to one a core. */
  threads?: number;
  /** Takes what has been found so far, a few times a second. After a stop, the last one stands. */
  onResult?: (result: T) => void;
}

type Job<Options, T> = Omit<Options, "threads"> & JobControl<T>;

/** Solves many boards, and sums up their scores. */
export function batch(options: Job<BatchOptions, Summary> = {}): Promise<Summary> {
  const { boards, from, shard, exhaustive, threads } = options;
  const isFew = !threads && typeof boards === "number" && boards < FEW_BOARDS;
  const seed = options.seed ?? (from || exhaustive ? undefined : newSeed());
  return run("batch", { ...options, seed }, Boolean(from || shard || isFew));
}

/** Looks for the best board. With `evaluations` one worker does it, so that a seed repeats. */
export function search(options: Job<SearchOptions, Records> = {}): Promise<Records> {
  const { evaluations, target, shard, seed = newSeed() } = options;
  return run("search", { ...options, seed }, (evaluations ?? target ?? shard) !== undefined);
}

/** Reads a result that was saved here or by the command, and refuses a damaged one. */
export async function load(file: Source, control: Control = {}): Promise<Saved> {
  return parsed(await call(pools.results, "load", { ...control, files: [file] }));
}

/** One result from several of a kind. It is marked as partial if shards are missing. */
export async function merge<T extends Saved>(parts: readonly T[]): Promise<T> {
  return merged(parts.map(toJson));
}

async function merged<T extends object>(parts: string[], signal?: AbortSignal): Promise<T> {
  const files = parts.map((json, index) => text(json, `result ${index + 1}`));
  return parsed(await call(pools.results, "merge", { files, signal }));
}

function newSeed(): number {
  return Math.floor(Math.random() * 1e12);
}

async function run<T extends object>(
  name: string,
  { threads, onResult, ...options }: JobControl<T> & Record<string, unknown>,
  isWhole: boolean,
): Promise<T> {
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 0)) {
    const message = `threads: expected a whole number, not ${String(threads)}`;
    throw new GridlexError({ message, kind: "invalid" });
  }
  const count = isWhole ? 1 : Math.min(threads || cores, cores);
  if (count === 1) {
    return parsed(
      await call(pools.long, name, options, onResult && ((it) => onResult(parsed(it)))),
    );
  }

  const ended = new AbortController();
  const abort = () => ended.abort(options.signal?.reason);
  options.signal?.throwIfAborted();
  options.signal?.addEventListener("abort", abort);
  const progress: Progress[] = [];
  const latest: string[] = [];
  let isMerging = false;
  const show = async () => {
    if (!onResult || isMerging) return;
    isMerging = true;
    onResult(await merged<T>(latest.filter(Boolean), ended.signal));
    isMerging = false;
  };
  const shard = async (_: unknown, index: number) => {
    const onProgress = (its: Progress) => {
      progress[index] = its;
      options.onProgress?.(total(progress, count));
    };
    const found = (json: string) => {
      latest[index] = json;
      show().catch((error: unknown) => ended.abort(error));
    };
    const onNote = index === 0 ? options.onNote : undefined;
    const own = { shard: [index, count], signal: ended.signal, onProgress, onNote };
    return (latest[index] = decoded(await call(pools.long, name, { ...options, ...own }, found)));
  };
  try {
    return await merged(await Promise.all(Array.from({ length: count }, shard)), ended.signal);
  } finally {
    options.signal?.removeEventListener("abort", abort);
    ended.abort();
  }
}

/** The progress of so many `shards`, of which these have told theirs. */
function total(told: Progress[], shards: number): Progress {
  const add = (sum: Progress, its: Progress) => ({
    done: sum.done + its.done,
    unit: its.unit,
    share: (sum.share ?? 0) + (its.share ?? 0) / shards,
    best: its.best === null ? sum.best : Math.max(sum.best ?? 0, its.best),
  });
  return told.reduce(add, { done: 0, unit: "", share: 0, best: null });
}
