/** One call to the library, with whoever watches it. */

import { cores } from "#host";

import { GridlexError } from "./error.js";
import type { Event } from "./host/messages.js";
import { Pool } from "./pool.js";
import { sendable } from "./values.js";

/** How far a call has come. */
export interface Progress {
  /** How much is done, in `unit`s. */
  done: number;
  unit: string;
  /** From 0 to 1, if the extent of the work is known. */
  share: number | null;
  /** The best score so far, for work that looks for one. */
  best: number | null;
}

/** What every call takes, beside its options. */
export interface Control {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Takes each remark that the command would print, such as how many entries a list skipped. */
  onNote?: (note: string) => void;
}

/** Brief calls have workers of their own, so that they never wait for a long one. */
export const pools = {
  brief: new Pool("solver", 1),
  results: new Pool("full", 1),
  long: new Pool("full", Math.max(cores, 2)),
};

/** The key under which a `Dictionary` has the options that open it. */
export const WORDS = Symbol("words");

async function sent({ dict, ...options }: Record<string, unknown>): Promise<object> {
  const words = (dict as { [WORDS]?: object } | undefined)?.[WORDS] ?? { dict };
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const entries = Object.entries({ ...words, ...Object.fromEntries(given) }).map(
    async ([key, value]) => {
      if (typeof value === "function" || typeof value === "symbol") {
        throw new GridlexError({ message: `${key} cannot be a ${typeof value}`, kind: "invalid" });
      }
      return [key, await sendable(key, value)] as const;
    },
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** Makes the call of this `name`. `onResult` takes the JSON of what a job has found so far. */
export function call(
  pool: Pool,
  name: string,
  { signal, onProgress, onNote, ...options }: Control & Record<string, unknown>,
  onResult?: (json: string) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const own = new AbortController();
  const abort = () => own.abort(signal?.reason);
  const tell = ({ event, text }: Event) => {
    if (own.signal.aborted) return;
    try {
      if (event === "progress") onProgress?.(JSON.parse(text) as Progress);
      else (event === "note" ? onNote : onResult)?.(text);
    } catch (error) {
      own.abort(error);
    }
  };
  return new Promise<Uint8Array<ArrayBuffer>>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    own.signal.addEventListener("abort", () => reject(own.signal.reason as Error));
    sent(options)
      .then((options) => pool.call(name, options, tell, own.signal))
      .then(resolve, reject);
  }).finally(() => signal?.removeEventListener("abort", abort));
}

export function decoded(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

const sources = new WeakMap<object, string>();

export function parsed<T extends object>(json: Uint8Array | string): T {
  const source = typeof json === "string" ? json : decoded(json);
  const result = JSON.parse(source) as T;
  sources.set(result, source);
  return result;
}

/**
 * A result as the command would save it. `JSON.stringify` writes numbers in another way, which the
 * checksum in a saved result does not allow.
 */
export function toJson(result: object): string {
  const source = sources.get(result);
  if (source !== undefined) return source;
  throw new GridlexError({ message: "expected a result, as gridlex gave it", kind: "invalid" });
}
