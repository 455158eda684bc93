/** Modules and workers in Node. */

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import type { ModuleName, Reply, Thread } from "./messages.js";

export const cores: number = availableParallelism();

export async function read(name: ModuleName): Promise<BufferSource> {
  return new Uint8Array(await readFile(new URL(`../wasm/${name}_bg.wasm`, import.meta.url)));
}

export function start(hear: (reply: Reply) => void, fail: (cause: string) => void): Thread {
  // A worker would inherit flags such as --input-type, which it cannot take.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", hear).on("error", (error) => fail(error.message));
  return {
    send: (request) => worker.postMessage(request),
    hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
